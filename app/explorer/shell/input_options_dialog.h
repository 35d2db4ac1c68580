#pragma once

#include <QDialog>

#include "core/study/inputs.h"

class QCheckBox;
class QFormLayout;
class QLabel;
class QLineEdit;

namespace ligar {

/// Asks how to read the open inputs. It deletes itself when it is closed.
class InputOptionsDialog : public QDialog {
  Q_OBJECT

 public:
  InputOptionsDialog(const InputSources& sources, QWidget* parent);

  /// Stays open, and says why, while a field cannot be read.
  void accept() override;

 signals:
  void changed(const ligar::InputReading& reading);

 private:
  QLineEdit* addField(const char* name, const QString& caption, const QString& hint,
                      const QString& help);
  QCheckBox* addSwitch(const char* name, const QString& caption, const QString& help);
  /// These throw InputError, after giving the field the focus.
  InputReading typedReading() const;
  static std::vector<double> numbersIn(QLineEdit& field);

  InputReading before_;
  QFormLayout* form_;
  QLineEdit* scale_;
  QLineEdit* mean_;
  QLineEdit* deviation_;
  QLineEdit* labelColumn_;
  QLineEdit* box_;
  QCheckBox* channelsLast_;
  QCheckBox* normalisedUnits_;
  QLabel* complaint_;
};

}  // namespace ligar
