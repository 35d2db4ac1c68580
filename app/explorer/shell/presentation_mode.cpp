#include "app/explorer/shell/presentation_mode.h"

#include <QApplication>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLabel>
#include <QLayout>
#include <QMainWindow>
#include <QMenuBar>
#include <QStatusBar>
#include <QTabWidget>
#include <QTableView>

#include "app/explorer/lesson/lesson_panel.h"
#include "app/explorer/shell/side_panel.h"
#include "widgets/plot/plot_widget.h"

namespace ligar {
namespace {

/// The largest type is such that the screen is this many times its size.
constexpr QSize kScreenInType(60, 40);
/// Likewise, the room that a plot needs to be read.
constexpr QSize kPlotInType(20, 13);
constexpr int kLeastPixelSize = 9;

/// Tabs are as large as their largest page, unless the pages out of view are ignored.
void sizeForPageInView(const QTabWidget& tabs, bool onlyInView) {
  for (int index = 0; index < tabs.count(); ++index) {
    const auto policy =
        onlyInView && index != tabs.currentIndex() ? QSizePolicy::Ignored : QSizePolicy::Preferred;
    tabs.widget(index)->setSizePolicy(policy, policy);
  }
}

}  // namespace

PresentationMode::PresentationMode(QMainWindow& window, QTabWidget& pages, SidePanel& sidePanel,
                                   const LessonPanel& lesson)
    : QObject(&window),
      window_(window),
      pages_(pages),
      sidePanel_(sidePanel),
      lesson_(lesson),
      action_(new QAction(tr("Presentation &Mode"), this)) {
  action_->setObjectName("presentationMode");
  action_->setShortcut(Qt::Key_F11);
  action_->setCheckable(true);
  fitTimer_.setSingleShot(true);
  connect(action_, &QAction::toggled, this, &PresentationMode::present);
  connect(&fitTimer_, &QTimer::timeout, this, &PresentationMode::fit);
  connect(&lesson, &LessonPanel::changed, this, &PresentationMode::fit);
  for (const QTabWidget* tabs : window.findChildren<QTabWidget*>())
    connect(tabs, &QTabWidget::currentChanged, this, &PresentationMode::fitSoon);
  window.installEventFilter(this);
}

bool PresentationMode::eventFilter(QObject*, QEvent* event) {
  if (!action_->isChecked()) return false;
  if (event->type() == QEvent::Resize) fitSoon();
  if (event->type() != QEvent::ShortcutOverride && event->type() != QEvent::KeyPress) return false;
  if (static_cast<QKeyEvent*>(event)->key() != Qt::Key_Escape) return false;
  // Accepting the override keeps Esc from stopping the run.
  event->accept();
  if (event->type() == QEvent::KeyPress) action_->setChecked(false);
  return true;
}

void PresentationMode::present(bool presenting) {
  // A hidden menu bar would lose its shortcuts.
  window_.menuBar()->setMaximumHeight(presenting ? 0 : QWIDGETSIZE_MAX);
  window_.statusBar()->setVisible(!presenting);
  sidePanel_.setCompact(presenting);
  window_.centralWidget()->setFocus();
  if (presenting) {
    for (const QTableView* table : window_.findChildren<QTableView*>())
      rowHeights_[table->verticalHeader()] = table->verticalHeader()->defaultSectionSize();
    stateBefore_ = window_.windowState();
    sizeBefore_ = window_.size();
    // While it has a minimum of its own, its content cannot push the window beyond the screen.
    window_.setMinimumSize(1, 1);
    window_.setWindowState(stateBefore_ | Qt::WindowFullScreen);
    return fitSoon();
  }
  fit();
  setFont(QFont());
  rowHeights_.clear();
  window_.setWindowState(stateBefore_);
  // Or else the layout's minimum would be applied to the size of the screen.
  if (stateBefore_ == Qt::WindowNoState) window_.resize(sizeBefore_);
  window_.setMinimumSize(0, 0);
  window_.layout()->invalidate();
}

void PresentationMode::fit() {
  const bool presenting = action_->isChecked();
  for (const QTabWidget* tabs : window_.findChildren<QTabWidget*>())
    sizeForPageInView(*tabs, presenting || !lesson_.isHidden());
  if (!presenting) return;
  const int usual = QFontInfo(QApplication::font()).pixelSize();
  const int largest = std::max(usual, std::min(window_.width() / kScreenInType.width(),
                                               window_.height() / kScreenInType.height()));
  // An audience reads the lesson's text, so that gives way less to a page's small plots.
  const int kept = lesson_.isHidden() ? usual : (usual + largest) / 2;
  for (int size = largest; size >= kLeastPixelSize; --size) {
    // Plots follow the size in points.
    QFont font;
    font.setPointSizeF(size * 72.0 / window_.logicalDpiY());
    setFont(font);
    if (nothingIsClipped() && (size <= kept || plotsHaveRoom())) break;
  }
}

void PresentationMode::setFont(const QFont& font) {
  window_.setFont(font);
  for (auto rows = rowHeights_.cbegin(); rows != rowHeights_.cend(); ++rows) {
    const int extra = window_.fontMetrics().height() - QFontMetrics(QApplication::font()).height();
    rows.key()->setDefaultSectionSize(rows.value() + extra);
  }
  // Each round carries the new sizes one level of layouts up.
  for (int round = 0; round < 8; ++round)
    QApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
}

bool PresentationMode::nothingIsClipped() const {
  const QWidget& content = *window_.centralWidget();
  const auto isClipped = [](const QLabel* label) {
    return label->isVisible() && label->wordWrap() &&
           label->heightForWidth(label->width()) > label->height();
  };
  return content.minimumSizeHint().expandedTo(window_.size()) == window_.size() &&
         std::ranges::none_of(content.findChildren<QLabel*>(), isClipped);
}

bool PresentationMode::plotsHaveRoom() const {
  const QSize room = kPlotInType * window_.fontInfo().pixelSize();
  return std::ranges::all_of(pages_.findChildren<PlotWidget*>(), [room](const PlotWidget* plot) {
    return !plot->isVisible() || plot->size().expandedTo(room) == plot->size();
  });
}

}  // namespace ligar
