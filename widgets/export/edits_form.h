#pragma once

#include <QWidget>

#include "widgets/export/figure_edits.h"

class QFormLayout;
class QLineEdit;

namespace ligar {

/// The fields for one figure's texts, limits and legend.
class EditsForm : public QWidget {
  Q_OBJECT

 public:
  /// It writes each edit into the choices, which must outlive it.
  EditsForm(const ExportSource& source, ExportChoices& choices);

  /// Names a limit that is no number, or is empty.
  QString problem() const;
  /// Takes up the series' names, which another form may have changed.
  void showNames();

 signals:
  void changed();

 private:
  void addAxis(const QString& caption, const QString& objectName, const Axis& axis, Interval range,
               AxisEdits FigureEdits::*member);
  void addNote(const QString& note);
  void addLegend();
  void addNames(const Figure& shown, const Figure& english);
  QLineEdit* addText(const QString& caption, const QString& objectName, const QString& text);
  void edit(const std::function<void(FigureEdits&)>& change);

  struct NameField {
    QLineEdit* field;
    std::string original;
    QString shown;  ///< The original, in the export's language.
  };

  std::string name_;
  ExportChoices& choices_;
  QFormLayout* form_;
  std::vector<QLineEdit*> limits_;
  std::vector<NameField> names_;
};

}  // namespace ligar
