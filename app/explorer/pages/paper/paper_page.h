#pragma once

#include "app/explorer/pages/page_tabs.h"

namespace ligar {

/// The paper's figures and tables, for the open network.
class PaperPage : public PageGroup {
  Q_OBJECT

 public:
  explicit PaperPage(Workspace& workspace);
};

}  // namespace ligar
