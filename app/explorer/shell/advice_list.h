#pragma once

#include <QWidget>

#include "app/explorer/shell/advice.h"

class QGridLayout;

namespace ligar {

/// The advice on the current design, each piece with the button that follows it.
class AdviceList : public QWidget {
  Q_OBJECT

 public:
  AdviceList(Workspace& workspace, QWidget* parent);

 private:
  void refresh();

  Workspace& workspace_;
  QGridLayout* rows_;
  std::vector<Advice> shown_;
};

}  // namespace ligar
