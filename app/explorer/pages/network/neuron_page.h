#pragma once

#include <vector>

#include "app/explorer/pages/page.h"

class QLabel;
class QLayout;
class QTableView;

namespace ligar {

class Activation;
class NeuronModel;

/// Every neuron in a sortable table, beside the selected one's numbers and fit.
class NeuronPage : public Page {
  Q_OBJECT

 public:
  explicit NeuronPage(Workspace& workspace);

 private:
  void setUpTable();
  QLayout* addFacts();
  void redraw() override;
  void showSelection();
  void captionFor(const Activation& activation);

  NeuronModel* model_;
  QLabel* heading_;
  QTableView* table_;
  std::vector<QLabel*> captions_;
  std::vector<QLabel*> facts_;
  bool following_ = false;  ///< The table's selection is changing, but not by the user.
};

}  // namespace ligar
