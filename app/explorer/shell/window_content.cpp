#include "app/explorer/shell/window_content.h"

#include <QAbstractSpinBox>
#include <QBoxLayout>
#include <QKeyEvent>
#include <QLineEdit>
#include <QMainWindow>
#include <QMenuBar>
#include <QMessageBox>
#include <QSlider>
#include <QStatusBar>

#include "app/explorer/lesson/lesson_panel.h"
#include "app/explorer/pages/encrypt/encrypt_page.h"
#include "app/explorer/pages/improve/improve_page.h"
#include "app/explorer/pages/network/network_page.h"
#include "app/explorer/pages/overview/overview_page.h"
#include "app/explorer/pages/paper/paper_page.h"
#include "app/explorer/pages/polynomials/polynomials_page.h"
#include "app/explorer/pages/what_if/what_if_page.h"
#include "app/explorer/shell/file_menu.h"
#include "app/explorer/shell/language.h"
#include "app/explorer/shell/manual_window.h"
#include "app/explorer/shell/presentation_keys.h"
#include "app/explorer/shell/presentation_mode.h"
#include "app/explorer/shell/progress_strip.h"
#include "app/explorer/shell/side_panel.h"
#include "app/explorer/shell/theme.h"
#include "widgets/controls/message_bar.h"
#include "widgets/export/export_settings.h"

namespace ligar {
namespace {

class StudyExportSettings : public ExportSettings {
 public:
  StudyExportSettings(Document& document, QObject* parent)
      : ExportSettings(parent), document_(document) {}

  ExportChoices choices() const override { return document_.choices().exports; }
  void keep(const ExportChoices& choices) override { document_.setExports(choices); }

 private:
  Document& document_;
};

}  // namespace

WindowContent::WindowContent(QMainWindow& window, Workspace& workspace, StudyDialogs& dialogs)
    : window_(window),
      workspace_(workspace),
      messages_(new MessageBar(&window)),
      pages_(new PageTabs(workspace, &window)),
      fileMenu_(new FileMenu(workspace, dialogs, &window)),
      exportSettings_(std::make_unique<StudyExportSettings>(workspace.document, &window)) {
  pages_->setObjectName("pages");
  auto& overview = pages_->add<OverviewPage>();
  pages_->add<NetworkPage>();
  pages_->add<PolynomialsPage>();
  auto& whatIf = pages_->add<WhatIfPage>();
  auto& improve = pages_->add<ImprovePage>();
  improve_ = &improve;
  pages_->add<EncryptPage>();
  pages_->add<PaperPage>();
  auto* sidePanel = new SidePanel(workspace, *pages_);

  auto* central = new QWidget(&window);
  window.setCentralWidget(central);
  auto* stage = new QVBoxLayout;
  stage->addWidget(pages_, 1);
  auto* columns = new QHBoxLayout;
  columns->setSpacing(10);
  columns->addWidget(sidePanel);
  columns->addLayout(stage, 1);
  auto* rows = new QVBoxLayout(central);
  rows->setContentsMargins(10, 6, 6, 0);
  rows->addWidget(messages_);
  rows->addLayout(columns, 1);

  auto* boxes = new QAction(tr("Layers as &Boxes"), central);
  lesson_ = new LessonPanel(workspace, {*pages_, overview, improve, *boxes}, central);
  stage->insertWidget(0, lesson_);
  presentation_ = new PresentationMode(window, *pages_, *sidePanel, *lesson_);
  presentationKeys_ = new PresentationKeys(window, *pages_, *lesson_, *presentation_->action());

  auto* progress = new ProgressStrip(workspace);
  window.statusBar()->addPermanentWidget(progress, 1);
  window.menuBar()->addMenu(fileMenu_);
  addEditMenu();
  addViewMenu(&overview, boxes);
  window.menuBar()
      ->addMenu(tr("&Analysis"))
      ->addActions(progress->actions() << sidePanel->pinAction());
  addHelpMenu();
  groupDragsForUndo();

  connect(sidePanel->exportAction(), &QAction::triggered, this, [this, sidePanel] {
    fileMenu_->exportMenu()->popup(sidePanel->mapToGlobal(sidePanel->rect().bottomRight()));
  });
  connect(&workspace.tuner, &TuneJob::wanted, this, [this] {
    showPage({pages_->indexOf(improve_), ImprovePage::Tuning});
  });
  connect(&workspace.loader, &Loader::loaded, this, [this, &whatIf](const Loaded& loaded) {
    // That page lists the pins.
    if (loaded.isTuned) pages_->setCurrentWidget(&whatIf);
  });
  central->setFocus();
}

WindowContent::~WindowContent() {
  delete presentationKeys_;
  delete presentation_;
  // No page may come into view as the others go.
  window_.centralWidget()->hide();
  pages_->disconnect();
  delete window_.takeCentralWidget();
  delete window_.statusBar();
  delete fileMenu_;
  delete window_.menuBar();
}

void WindowContent::stopPresenting() {
  presentation_->action()->setChecked(false);
}

QPoint WindowContent::pageInView() const {
  const auto* group = qobject_cast<const PageGroup*>(&pages_->current());
  return {pages_->currentIndex(), group != nullptr ? group->views().currentIndex() : 0};
}

void WindowContent::showPage(QPoint place) {
  const auto* group = qobject_cast<const PageGroup*>(pages_->widget(place.x()));
  if (group != nullptr && group->views().isTabEnabled(place.y()))
    group->views().setCurrentIndex(place.y());
  pages_->setCurrentIndex(place.x());
}

void WindowContent::showUnsavedModel() {
  showPage({pages_->indexOf(improve_),
            workspace_.tuner.hasUnsavedModel() ? ImprovePage::Tuning : ImprovePage::Training});
}

void WindowContent::addEditMenu() {
  QMenu* menu = window_.menuBar()->addMenu(tr("&Edit"));
  QAction* undo = workspace_.document.undoStack().createUndoAction(menu, tr("&Undo"));
  undo->setObjectName("undo");
  undo->setShortcuts(QKeySequence::Undo);
  QAction* redo = workspace_.document.undoStack().createRedoAction(menu, tr("&Redo"));
  redo->setObjectName("redo");
  redo->setShortcuts(QKeySequence::Redo);
  menu->addActions({undo, redo});
  for (QWidget* widget : window_.centralWidget()->findChildren<QWidget*>()) {
    if (qobject_cast<QLineEdit*>(widget) || qobject_cast<QAbstractSpinBox*>(widget))
      widget->installEventFilter(this);
  }
}

// Fields claim the keys of undo and redo. They keep them only while they hold unfinished typing.
bool WindowContent::eventFilter(QObject* watched, QEvent* event) {
  if (event->type() != QEvent::ShortcutOverride) return false;
  const auto* key = static_cast<QKeyEvent*>(event);
  const auto* field = qobject_cast<QLineEdit*>(watched);
  return (key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo)) &&
         (field == nullptr || !field->isModified());
}

void WindowContent::groupDragsForUndo() {
  for (const QSlider* slider : window_.findChildren<QSlider*>()) {
    connect(slider, &QSlider::sliderPressed, &workspace_.document, &Document::beginDrag);
    connect(slider, &QSlider::sliderReleased, &workspace_.document, &Document::endDrag);
  }
}

void WindowContent::addViewMenu(OverviewPage* overview, QAction* boxes) {
  QMenu* menu = window_.menuBar()->addMenu(tr("&View"));
  menu->addAction(boxes);
  boxes->setShortcut(tr("Ctrl+B"));
  boxes->setObjectName("boxes");
  boxes->setCheckable(true);
  QAction* reset = menu->addAction(tr("&Reset All Plots"), tr("Ctrl+0"));
  for (Page* page : pages_->findChildren<Page*>()) {
    connect(reset, &QAction::triggered, page, &Page::resetPlots);
    connect(boxes, &QAction::toggled, page, [page](bool checked) {
      page->setLayerStyle(checked ? LayerStyle::Boxes : LayerStyle::Neurons);
    });
  }
  QAction* enlarge =
      menu->addAction(tr("&Enlarge Plot"), Qt::Key_F9, overview, &OverviewPage::toggleEnlarged);
  enlarge->setObjectName("enlargePlot");
  connect(pages_, &QTabWidget::currentChanged, enlarge,
          [=, this] { enlarge->setEnabled(pages_->currentWidget() == overview); });
  connect(enlarge, &QAction::triggered, presentation_, &PresentationMode::fitSoon);
  menu->addAction(presentation_->action());
  menu->addSeparator();
  menu->addAction(tr("&Next Page"), this, [this] { pages_->turn(1); })
      ->setShortcuts(QKeySequence::NextChild);
  menu->addAction(tr("Pre&vious Page"), this, [this] { pages_->turn(-1); })
      ->setShortcuts(QKeySequence::PreviousChild);
  menu->addSeparator();
  addPaletteMenu(*menu);
  addLanguageMenu(*menu, [this] { emit languageChosen(); });
}

void WindowContent::showManual() {
  if (manual_.isNull()) manual_ = newManual(window_);
  manual_->show();
  manual_->raise();
  manual_->activateWindow();
}

void WindowContent::addHelpMenu() {
  QMenu* menu = window_.menuBar()->addMenu(tr("&Help"));
  menu->addAction(tr("&Manual"), Qt::SHIFT | Qt::Key_F1, this, &WindowContent::showManual)
      ->setObjectName("openManual");
  menu->addAction(tr("&Guided Lesson"), Qt::Key_F1, lesson_,
                  [this] {
                    if (lesson_->isHidden()) lesson_->goTo(0);
                  })
      ->setObjectName("guidedLesson");
  menu->addAction(tr("&About LiGAR Explorer"), this, [this] {
    QMessageBox::about(
        &window_, tr("About LiGAR Explorer"),
        tr("<h3>LiGAR Explorer %1</h3><p>Finds how far each activation of a network may err, so "
           "that polynomials can replace them while the outputs provably stay close.</p>"
           "<p>Free software under the GNU GPL, version 3 or later. The example “fashion” uses "
           "Fashion-MNIST by Zalando Research (MIT licence).</p>")
            .arg(LIGAR_VERSION));
  });
}

}  // namespace ligar
