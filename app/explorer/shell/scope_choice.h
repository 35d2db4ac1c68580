#pragma once

#include <QWidget>

class QRadioButton;

namespace ligar {

class Document;

/// Chooses what is certified: the samples within δx, or every input.
class ScopeChoice : public QWidget {
  Q_OBJECT

 public:
  ScopeChoice(Document& document, QWidget* parent);

 private:
  void showChoice();

  Document& document_;
  QRadioButton* samples_;
  QRadioButton* everyInput_;
};

}  // namespace ligar
