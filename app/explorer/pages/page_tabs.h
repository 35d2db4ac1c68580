#pragma once

#include <QTabWidget>

#include "app/explorer/pages/page.h"

namespace ligar {

/// A row of pages, each of which is offered only for inputs that it suits.
class PageTabs : public QTabWidget {
  Q_OBJECT

 public:
  PageTabs(Workspace& workspace, QWidget* parent);

  template <typename Kind, typename... Arguments>
  Kind& add(Arguments... arguments) {
    auto* page = new Kind(workspace_, arguments...);
    offer(*page);
    return *page;
  }

  Page& current() const;
  /// Goes round, past pages that are not on offer.
  void turn(int direction);

 signals:
  /// The page in view has changed, or what it would say.
  void verdictChanged();

 private:
  void offer(Page& page);

  Workspace& workspace_;
};

/// Pages that answer one question, under what they share.
class PageGroup : public Page {
  Q_OBJECT

 public:
  VerdictText verdict() const override { return views_->current().verdict(); }
  PageTabs& views() const { return *views_; }

 protected:
  PageGroup(Workspace& workspace, const char* objectName, const QString& title,
            const QString& hint);

  void addHeader(QWidget* header);

 private:
  /// Its pages draw themselves.
  void redraw() override {}

  PageTabs* views_;
};

}  // namespace ligar
