#include "app/explorer/pages/network/network_page.h"

#include "app/explorer/pages/network/layers_page.h"
#include "app/explorer/pages/network/neuron_page.h"
#include "app/explorer/pages/network/samples_page.h"

namespace ligar {

NetworkPage::NetworkPage(Workspace& workspace)
    : PageGroup(workspace, "networkPage", tr("Network"), tr("Where does the cost lie?")) {
  addHeader(addNetworkMap());
  views().add<LayersPage>();
  views().add<NeuronPage>();
  views().add<SamplesPage>();
}

}  // namespace ligar
