#pragma once

#include "app/explorer/pages/page_tabs.h"

namespace ligar {

/// The polynomial network, under the choices that only it has.
class PolynomialsPage : public PageGroup {
  Q_OBJECT

 public:
  explicit PolynomialsPage(Workspace& workspace);

  VerdictText verdict() const override;
};

}  // namespace ligar
