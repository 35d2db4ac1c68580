#include "app/explorer/lesson/lesson_panel.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QPushButton>
#include <QTabWidget>

#include "app/explorer/lesson/lesson_highlight.h"
#include "app/explorer/pages/improve/improve_page.h"
#include "app/explorer/pages/parts/exchange_bar.h"
#include "widgets/controls/panel_parts.h"

namespace ligar {

LessonPanel::LessonPanel(Workspace& workspace, const LessonStage& stage, QWidget* parent)
    : QFrame(parent),
      workspace_(workspace),
      stage_(stage),
      list_(new QComboBox(this)),
      text_(new QLabel(this)),
      highlight_(new LessonHighlight(parent)) {
  setObjectName("lessonPanel");
  setAccessibleName(tr("Guided lesson"));
  styleAsCard(*this);
  hide();
  QFont bold;
  bold.setBold(true);
  list_->setFont(bold);
  list_->setObjectName("lessonSteps");
  list_->setAccessibleName(tr("Step of the lesson"));
  for (const LessonStep& step : steps_)
    list_->addItem(QString("%1/%2  %3").arg(list_->count() + 1).arg(steps_.size()).arg(step.title));
  list_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
  text_->setObjectName("lessonText");
  text_->setTextFormat(Qt::RichText);
  text_->setWordWrap(true);
  auto* row = new QHBoxLayout;
  row->addWidget(list_, 1);
  back_ = pushButton("lessonBack", tr("Back"), {}, this);
  next_ = pushButton("lessonNext", tr("Next"), {}, this);
  QPushButton* close = pushButton("lessonClose", tr("Close"), {}, this);
  for (QPushButton* button : {back_, next_, close}) row->addWidget(button);
  auto* layout = new QVBoxLayout(this);
  layout->addLayout(row);
  layout->addWidget(text_);
  connect(close, &QPushButton::clicked, this, &LessonPanel::end);
  connect(back_, &QPushButton::clicked, this, [this] { turn(-1); });
  connect(next_, &QPushButton::clicked, this, [this] { turn(1); });
  connect(list_, &QComboBox::activated, this, [this](int index) {
    list_->setCurrentIndex(static_cast<int>(index_));  // The user may yet cancel.
    goTo(index);
  });
  connect(&workspace.loader, &Loader::loaded, this, &LessonPanel::take);
  connect(&workspace.loader, &Loader::busyChanged, this, [this] {
    if (!workspace_.loader.busy()) wanted_ = index_;
  });
  connect(&workspace, &Workspace::redrawDue, this, &LessonPanel::showText);
  connect(&workspace.design, &DesignJob::changed, this, &LessonPanel::showText);
  connect(&workspace.tuner, &TuneJob::changed, this, &LessonPanel::showText);
  connect(&workspace.encryption, &EncryptionJob::changed, this, &LessonPanel::showText);
  connect(&workspace.analysis, &Analysis::changed, this, &LessonPanel::showFirstIteration);
}

void LessonPanel::goTo(std::size_t index) {
  if (index >= steps_.size()) return;
  wanted_ = index;
  workspace_.loader.open({.example = steps_[index].example, .lessonStep = index});
}

void LessonPanel::walk(int direction) {
  const LessonStep::Walk walk = steps_[index_].walk;
  if (walk == LessonStep::Walk::None) return turn(direction);
  if (walk == LessonStep::Walk::Exchanges) return stage_.overview.fit().exchanges().turn(direction);
  stage_.overview.iterations().turn(direction);
}

void LessonPanel::take(const Loaded& loaded) {
  if (!loaded.request.lessonStep) {
    // The lesson does not speak of other inputs.
    if (!loaded.amends && !isHidden()) end();
    return;
  }
  setDocument(steps_[*loaded.request.lessonStep]);
  showStep(*loaded.request.lessonStep);
  TuneJob& tuner = workspace_.tuner;
  if (steps_[index_].tunes && !tuner.busy() && !tuner.isCurrent() && !tuner.hasUnsavedModel())
    tuner.tune();
}

void LessonPanel::showStep(std::size_t index) {
  index_ = index;
  const LessonStep& step = steps_[index_];
  setOverview(step);
  QWidget& target = showTarget(step);
  list_->setCurrentIndex(static_cast<int>(index_));
  back_->setEnabled(index_ > 0);
  next_->setEnabled(index_ + 1 < steps_.size());
  show();
  showText();
  highlight_->pointAt(&target);
  parentWidget()->setFocus();
  emit changed();
}

// Opening the example has already cleared the selection and the chosen iteration.
void LessonPanel::setDocument(const LessonStep& step) {
  Document& document = workspace_.document;
  document.setParameters(step.parameters);
  document.setDesign(step.design);
  document.setFitDegree(step.degree);
  document.undoStack().clear();
  awaitsIterations_ = step.walk == LessonStep::Walk::Iterations;
}

void LessonPanel::setOverview(const LessonStep& step) {
  stage_.overview.showOnly(step.plots);
  stage_.overview.fit().resetViews(step.walk == LessonStep::Walk::Exchanges);
}

QWidget& LessonPanel::showTarget(const LessonStep& step) {
  QWidget& target = widgetOf(step.target, stage_.pages);
  stage_.layersAsBoxes.setChecked(false);
  stage_.improve.theory().resetSliders();
  // The inner tabs come first, since a page that is shown in passing may start training.
  for (QWidget* part = &target; part != &stage_.pages; part = part->parentWidget()) {
    if (auto* page = qobject_cast<Page*>(part)) page->resetPlots();
    if (auto* tabs = qobject_cast<QTabWidget*>(part->parentWidget()->parentWidget()))
      tabs->setCurrentWidget(part);
  }
  return target;
}

void LessonPanel::showFirstIteration() {
  if (!awaitsIterations_ || !workspace_.analysis.budgetIsCurrent()) return;
  awaitsIterations_ = false;
  workspace_.analysis.viewIteration(0);
}

void LessonPanel::showText() {
  if (isHidden()) return;
  const LessonStep& step = steps_[index_];
  text_->setText(step.liveText(workspace_) + "<div style='margin-top: 4px'>" +
                 tr("<b>Try:</b> %1").arg(step.exercise) + "</div>");
}

void LessonPanel::end() {
  hide();
  awaitsIterations_ = false;
  highlight_->pointAt(nullptr);
  workspace_.document.setFitDegree(std::nullopt);
  setOverview({});
  parentWidget()->setFocus();
  emit changed();
}

}  // namespace ligar
