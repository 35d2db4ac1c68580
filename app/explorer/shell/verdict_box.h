#pragma once

#include <QFrame>

class QLabel;

namespace ligar {

class AdviceList;
class PageTabs;
class Workspace;

/// The one verdict, which is that of the page in view, and the advice that goes with it.
class VerdictBox : public QFrame {
  Q_OBJECT

 public:
  VerdictBox(Workspace& workspace, const PageTabs& pages, QWidget* parent);

  /// Leaves the advice out, for an audience.
  void setCompact(bool compact);

 protected:
  void changeEvent(QEvent* event) override;

 private:
  void refresh();

  const PageTabs& pages_;
  QLabel* headline_;
  QLabel* cost_;
  QLabel* text_;
  AdviceList* advice_;
  bool compact_ = false;
};

}  // namespace ligar
