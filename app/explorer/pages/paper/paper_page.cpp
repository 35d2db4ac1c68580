#include "app/explorer/pages/paper/paper_page.h"

#include "app/explorer/pages/paper/figure_page.h"
#include "app/explorer/pages/paper/table_page.h"

namespace ligar {

PaperPage::PaperPage(Workspace& workspace)
    : PageGroup(workspace, "paperPage", tr("Paper"), tr("Figures and tables for a paper")) {
  for (const auto figure : {FigurePage::Fits, FigurePage::Bounds, FigurePage::Allocation})
    views().add<FigurePage>(figure);
  for (const auto table : {TablePage::Stable, TablePage::Accuracy, TablePage::Cost,
                           TablePage::Layers, TablePage::Neurons})
    views().add<TablePage>(table);
  views().setCurrentIndex(FigurePage::Bounds);
}

}  // namespace ligar
