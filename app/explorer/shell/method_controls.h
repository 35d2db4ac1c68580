#pragma once

#include <QWidget>

class QComboBox;
class QDoubleSpinBox;
class QLabel;
class QLineEdit;
class QSpinBox;

namespace ligar {

class Document;

/// The number of samples, the method, the coverage and the clip limits.
class MethodControls : public QWidget {
  Q_OBJECT

 public:
  explicit MethodControls(Document& document, QWidget* parent = nullptr);

  /// Whether any departs from its default.
  bool isUnusual() const { return unusual_; }

 signals:
  void becameUnusual();

 private:
  void chooseSampleLimit(int count);
  void chooseMethod(int choice);
  void readClip();
  void showParameters();

  Document& document_;
  bool unusual_ = false;
  QSpinBox* sampleLimit_;
  QComboBox* method_;
  QDoubleSpinBox* coverage_;
  QLineEdit* clip_;
  QLabel* complaint_;
};

}  // namespace ligar
