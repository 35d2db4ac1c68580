#pragma once

#include "app/explorer/pages/improve/uld_theory_pane.h"
#include "app/explorer/pages/page_tabs.h"

namespace ligar {

/// Cheaper networks: the open one after tuning, and those that are polynomial from the start.
class ImprovePage : public PageGroup {
  Q_OBJECT

 public:
  enum View { Tuning, Training };

  explicit ImprovePage(Workspace& workspace);

  UldTheoryPane& theory() const { return *theory_; }

 private:
  UldTheoryPane* theory_;
};

}  // namespace ligar
