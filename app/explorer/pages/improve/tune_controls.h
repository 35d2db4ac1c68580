#pragma once

#include "app/explorer/pages/improve/settings_panel.h"

namespace ligar {

struct TuneSettings;

/// The data, the levels and how the open network is tuned.
class TuneControls : public SettingsPanel {
  Q_OBJECT

 public:
  /// The settings must outlive it.
  TuneControls(TuneSettings& settings, QWidget* parent);
};

}  // namespace ligar
