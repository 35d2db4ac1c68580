#pragma once

#include <QFrame>

class QLabel;

namespace ligar {

/// A strip that reports a problem without blocking the window. It is hidden while there is none.
class MessageBar : public QFrame {
  Q_OBJECT

 public:
  explicit MessageBar(QWidget* parent = nullptr);

  void showMessage(const QString& plainText);

 private:
  QLabel* label_;
};

}  // namespace ligar
