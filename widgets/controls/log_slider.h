#pragma once

#include <QWidget>

class QLabel;
class QLineEdit;
class QSlider;

namespace ligar {

/// A logarithmic slider with a caption and a field. The field also takes values beyond its ends.
class LogSlider : public QWidget {
  Q_OBJECT

 public:
  struct Options {
    QString caption;  ///< Rich text.
    int lowestExponent = -6;
    int highestExponent = 0;
    bool reachesZero = false;
  };

  explicit LogSlider(const Options& options, QWidget* parent = nullptr);

  void setValue(double value);
  /// Sizes it for the present font, and if compact lets the caption wrap.
  void setCompact(bool compact);
  /// Focuses the field and selects its text.
  void editText();

 signals:
  /// The user chose another value.
  void valueEdited(double value);

 private:
  double valueAt(int position) const;
  void acceptText();
  void choose(double value);
  void showValue();

  Options options_;
  double value_ = 0;
  QLabel* caption_;
  QSlider* slider_;
  QLineEdit* field_;
  QLabel* complaint_;
};

}  // namespace ligar
