#pragma once

#include "app/explorer/pages/page_tabs.h"

namespace ligar {

/// Where the cost lies: by layer, by neuron and by sample.
class NetworkPage : public PageGroup {
  Q_OBJECT

 public:
  explicit NetworkPage(Workspace& workspace);
};

}  // namespace ligar
