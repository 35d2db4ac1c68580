#include "app/explorer/shell/side_panel.h"

#include <QAction>
#include <QBoxLayout>
#include <QEvent>
#include <QLabel>
#include <QShortcut>
#include <QToolButton>

#include "app/explorer/model/workspace.h"
#include "app/explorer/shell/method_controls.h"
#include "app/explorer/shell/scope_choice.h"
#include "app/explorer/shell/verdict_box.h"
#include "widgets/controls/panel_parts.h"

namespace ligar {
namespace {

constexpr int kWidthInCharacters = 42;
constexpr int kCompactWidthInCharacters = 26;
constexpr int kSectionGap = 3;

/// The name and a summary, with the notes from reading the file as a tooltip.
void showSource(QLabel& label, const Provenance& source, const QString& summary, int width) {
  const QString name = QString::fromStdString(source.name);
  const QString fitted = label.fontMetrics().elidedText(name, Qt::ElideMiddle, 4 * width / 5);
  label.setText("<b>" + fitted.toHtmlEscaped() + "</b> " + summary);
  QString tip = "<b>" + name.toHtmlEscaped() + "</b>";
  for (const std::string& note : source.notes)
    tip += "<br>" + QString::fromStdString(note).toHtmlEscaped();
  label.setToolTip(tip);
}

}  // namespace

SidePanel::SidePanel(Workspace& workspace, const PageTabs& pages)
    : document_(workspace.document),
      layout_(new QVBoxLayout(this)),
      network_(addSource("networkSummary")),
      samples_(addSource("samplesSummary")) {
  setObjectName("sidePanel");
  layout_->setContentsMargins({});
  layout_->setSpacing(2);
  layout_->addSpacing(kSectionGap);
  layout_->addWidget(new ScopeChoice(document_, this));
  addSlider("inputRadius", {tr("<b>δ<sub>x</sub></b> &nbsp;Input radius"), -5, 0, true},
            tr("How far each input value may stray from a sample."), tr("Ctrl+1"),
            [](BudgetOptions& options) -> double& { return options.region.radius; });
  addSlider("errorLimit", {tr("<b>δ<sub>ε</sub></b> &nbsp;Activation error limit"), -7, 1},
            tr("No activation may err by more. The refinement starts here."), tr("Ctrl+2"),
            [](BudgetOptions& options) -> double& { return options.errorLimit; });
  addSlider("outputTolerance", {tr("<b>δ<sub>y</sub></b> &nbsp;Output tolerance"), -5, 2},
            tr("No output may move by more."), tr("Ctrl+3"),
            [](BudgetOptions& options) -> double& { return options.outputTolerance; });
  addMore();
  layout_->addWidget(verdict_ = new VerdictBox(workspace, pages, this), 1);
  addButtons(workspace);
  fitToFont();

  connect(&document_, &Document::inputsChanged, this, &SidePanel::showInputs);
  connect(&document_, &Document::parametersChanged, this, &SidePanel::showParameters);
  showInputs();
}

void SidePanel::setCompact(bool compact) {
  compact_ = compact;
  for (QWidget* part : findChildren<QWidget*>(Qt::FindDirectChildrenOnly))
    part->setVisible(!compact || qobject_cast<LogSlider*>(part) || part == verdict_);
  verdict_->setCompact(compact);
  fitToFont();
}

void SidePanel::changeEvent(QEvent* event) {
  if (event->type() == QEvent::FontChange) fitToFont();
}

void SidePanel::fitToFont() {
  const int digit = fontMetrics().horizontalAdvance('0');
  int width = (compact_ ? kCompactWidthInCharacters : kWidthInCharacters) * digit;
  for (const auto& [slider, field] : sliders_) {
    slider->setCompact(compact_);
    width = std::max(width, slider->minimumSizeHint().width());
  }
  setFixedWidth(width);
}

QLabel* SidePanel::addSource(const QString& objectName) {
  QLabel* label = verdictLabel(objectName, this);
  layout_->addWidget(label);
  return label;
}

void SidePanel::addMore() {
  auto* column = new QVBoxLayout(new QWidget(this));
  column->setContentsMargins({});
  column->setSpacing(0);
  auto* controls = new MethodControls(document_, this);
  QToolButton* more = disclosure("moreParameters", *controls, this);
  more->setToolTip(tr("The number of samples, the method, the coverage and the clip limits"));
  column->addWidget(more);
  column->addWidget(controls);
  layout_->addWidget(column->parentWidget());
  // What departs from the usual must not come about unseen.
  connect(controls, &MethodControls::becameUnusual, more, [more] { more->setChecked(true); });
  more->setChecked(controls->isUnusual());
}

void SidePanel::addSlider(const QString& objectName, const LogSlider::Options& options,
                          const QString& explanation, const QKeySequence& shortcut,
                          const Field& field) {
  auto* slider = new LogSlider(options, this);
  slider->setObjectName(objectName);
  slider->setToolTip(tr("%1 (%2)").arg(explanation, shortcut.toString(QKeySequence::NativeText)));
  layout_->addSpacing(kSectionGap);
  layout_->addWidget(slider);
  sliders_.emplace_back(slider, field);
  connect(new QShortcut(shortcut, this), &QShortcut::activated, slider, &LogSlider::editText);
  connect(slider, &LogSlider::valueEdited, this, [this, field](double value) {
    Parameters parameters = document_.parameters();
    field(parameters.budget) = value;
    document_.setParameters(parameters);
  });
}

void SidePanel::addButtons(Workspace& workspace) {
  pin_ = new QAction(tr("Pin run"), this);
  pin_->setObjectName("pinRun");
  pin_->setShortcut(tr("Ctrl+D"));
  pin_->setToolTip(tr("Keep this certified run, to compare others with it"));
  export_ = new QAction(tr("Export…"), this);
  export_->setObjectName("exportRun");
  export_->setToolTip(tr("Save the certified budget, or a plot of this page"));
  auto* row = new QHBoxLayout;
  layout_->addLayout(row);
  for (QAction* action : {pin_, export_}) {
    auto* button = new QToolButton(this);
    button->setDefaultAction(action);
    button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    row->addWidget(button);
  }
  connect(pin_, &QAction::triggered, &workspace, &Workspace::pinCurrentRun);
  const auto enable = [this, &workspace] {
    pin_->setEnabled(workspace.canPin());
    export_->setEnabled(workspace.analysis.standing() == Standing::Certified);
  };
  connect(&workspace.design, &DesignJob::changed, this, enable);
  connect(&document_, &Document::pinsChanged, this, enable);
  enable();
}

void SidePanel::showInputs() {
  const Inputs& inputs = document_.inputs();
  network_->setText(tr("No network is open"));
  samples_->setText(tr("No samples are open"));
  for (QLabel* label : {network_, samples_}) label->setToolTip({});
  if (const Network* network = inputs.network.get()) {
    showSource(*network_, network->source, tr("· %1&nbsp;neurons").arg(network->neuronCount()),
               width());
  }
  if (const Samples* samples = inputs.samples.get()) {
    QString summary =
        samples->labels.empty() ? tr("· Count:&nbsp;%1") : tr("· Count:&nbsp;%1, labelled");
    if (!samples->radii.empty()) summary = tr("· Boxes:&nbsp;%1");
    Provenance source = samples->source;
    source.name = samplesNameOf(inputs);
    showSource(*samples_, source, summary.arg(samples->size()), width());
  }
  showParameters();
}

void SidePanel::showParameters() {
  BudgetOptions inForce = document_.request().options;
  for (const auto& [slider, field] : sliders_) slider->setValue(field(inForce));
  sliders_.front().first->setEnabled(document_.certifiedBox() == nullptr);
}

}  // namespace ligar
