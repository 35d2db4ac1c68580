#include "app/explorer/shell/verdict_box.h"

#include <QBoxLayout>
#include <QEvent>
#include <QLabel>
#include <QScrollArea>

#include "app/explorer/pages/page_tabs.h"
#include "app/explorer/shell/advice_list.h"
#include "widgets/controls/panel_parts.h"
#include "widgets/plot/colors.h"

namespace ligar {

VerdictBox::VerdictBox(Workspace& workspace, const PageTabs& pages, QWidget* parent)
    : QFrame(parent),
      pages_(pages),
      headline_(verdictLabel("standing", this)),
      cost_(verdictLabel("cost", this)),
      text_(verdictLabel("verdict", this)),
      advice_(new AdviceList(workspace, this)) {
  setObjectName("verdictBox");
  setAccessibleName(tr("Verdict"));
  styleAsCard(*this);
  cost_->setToolTip(
      tr("Levels are the multiplications in a row that the activations take, on the longest path. "
         "The total degree is the paper's estimate: the sum of C/ε over all neurons."));
  text_->setToolTip(
      tr("ε is the error that one activation may make. A stable neuron is linear on its range and "
         "costs nothing. Multiplications and bootstraps assume that each layer fits in one "
         "ciphertext."));

  auto* content = new QVBoxLayout(new QWidget);
  content->setContentsMargins({});
  content->addWidget(text_);
  content->addWidget(advice_);
  content->addStretch();
  auto* scroller = new QScrollArea(this);
  scroller->setAccessibleName(tr("Verdict"));
  scroller->setFrameShape(NoFrame);
  scroller->setBackgroundRole(QPalette::Base);
  scroller->setWidgetResizable(true);
  scroller->setMinimumHeight(fontMetrics().height());
  scroller->setWidget(content->parentWidget());
  scroller->widget()->setBackgroundRole(QPalette::Base);

  auto* layout = new QVBoxLayout(this);
  layout->addWidget(headline_);
  layout->addWidget(cost_);
  layout->addWidget(scroller, 1);
  layout->setContentsMargins(8, 4, 4, 4);
  layout->setSpacing(2);

  // Never coalesced: a guarantee must not outlast its parameters. This job signals after every
  // change of the design and of the analysis too.
  connect(&workspace.encryption, &EncryptionJob::changed, this, &VerdictBox::refresh);
  connect(&pages, &PageTabs::verdictChanged, this, &VerdictBox::refresh);
  refresh();
}

void VerdictBox::setCompact(bool compact) {
  compact_ = compact;
  refresh();
}

void VerdictBox::changeEvent(QEvent* event) {
  QFrame::changeEvent(event);
  if (event->type() == QEvent::PaletteChange) refresh();
}

void VerdictBox::refresh() {
  VerdictText verdict = pages_.current().verdict();
  headline_->setText(
      headlineText(verdict.headline.toHtmlEscaped(), standingColor(verdict.tone, palette())));
  cost_->setText(verdict.cost);
  // The text below must not jump as the levels come and go.
  cost_->setMinimumHeight(verdict.cost.isEmpty() ? 0 : qRound(1.5 * fontMetrics().height()));
  cost_->setVisible(!verdict.cost.isEmpty());
  verdict.paragraphs.removeAll(QString());
  const QString opening = "<p style='margin:0 0 5px 0'>";
  text_->setText(opening + verdict.paragraphs.join("</p>" + opening) + "</p>");
  advice_->setVisible(verdict.advises && !compact_);
}

}  // namespace ligar
