#include "app/explorer/shell/main_window.h"

#include <QDropEvent>
#include <QMimeData>
#include <QSettings>

#include "app/explorer/lesson/lesson_panel.h"
#include "app/explorer/model/recovery.h"
#include "app/explorer/pages/improve/uld_buttons.h"
#include "app/explorer/pages/parts/sample_preview.h"
#include "app/explorer/shell/file_menu.h"
#include "app/explorer/shell/recovery_offer.h"
#include "app/explorer/shell/window_content.h"
#include "widgets/controls/file_dialogs.h"
#include "widgets/controls/message_bar.h"

namespace ligar {

MainWindow::MainWindow(std::unique_ptr<Translation> translation)
    : translation_(std::move(translation)) {
  setObjectName("mainWindow");
  setWindowIcon(QIcon(":/icons/ligar.svg"));
  setAcceptDrops(true);
  resize(1270, 690);
  fill();

  const auto hideMessage = [this] { content_->messages().hide(); };
  connect(&workspace_, &Workspace::failed, this, &MainWindow::showMessage);
  connect(&dialogs_, &StudyDialogs::failed, this, &MainWindow::showMessage);
  connect(&dialogs_, &StudyDialogs::saved, this, hideMessage);
  connect(&workspace_.loader, &Loader::started, this, hideMessage);
  connect(&workspace_.document, &Document::savedStateChanged, this, &MainWindow::showTitle);
  connect(&workspace_.document, &Document::inputsChanged, this, &MainWindow::showTitle);
  connect(&workspace_.document, &Document::inputsChanged, this, [this] {
    const QStringList warnings = SamplePreview::warnings(workspace_.document.inputs());
    if (!warnings.isEmpty()) showMessage(warnings.join('\n'));
  });
}

MainWindow::~MainWindow() = default;

void MainWindow::fill() {
  content_ = std::make_unique<WindowContent>(*this, workspace_, dialogs_);
  connect(content_.get(), &WindowContent::languageChosen, this, &MainWindow::changeLanguage,
          Qt::QueuedConnection);
  showTitle();
}

void MainWindow::changeLanguage() {
  const QPoint page = content_->pageInView();
  const std::optional<std::size_t> lessonStep = content_->lesson().step();
  content_->stopPresenting();
  content_.reset();
  translation_.reset();
  translation_ = std::make_unique<Translation>(chosenLanguage());
  fill();
  if (lessonStep) content_->lesson().resume(*lessonStep);
  content_->showPage(page);
}

void MainWindow::showMessage(const QString& message) {
  content_->messages().showMessage(message);
}

void MainWindow::open(const LaunchRequest& request) {
  if (request.lessonStep) return content_->lesson().goTo(*request.lessonStep);
  workspace_.loader.open(request);
}

void MainWindow::rememberLayout() {
  remembersLayout_ = true;
  const QSettings settings;
  restoreGeometry(settings.value("window/geometry").toByteArray());
  content_->showPage(settings.value("window/page").toPoint());
}

void MainWindow::keepRecoveryCopies(const std::filesystem::path& folder) {
  recovery_ = std::make_unique<Recovery>(workspace_, folder);
  connect(recovery_.get(), &Recovery::failed, this, &MainWindow::showMessage);
  offerRecovery(*recovery_, this);
}

bool MainWindow::askBeforeClosing() {
  const auto goOn = [this](bool& answer, bool agreed) {
    answer = agreed;
    if (agreed) {
      QMetaObject::invokeMethod(this, &QWidget::close, Qt::QueuedConnection);
    } else {
      mayLoseModel_ = false;
    }
  };
  if (!mayLoseModel_ &&
      (workspace_.trainer.hasUnsavedModel() || workspace_.tuner.hasUnsavedModel())) {
    content_->showUnsavedModel();
    askAboutUnsavedModel(this, [=, this](bool discard) { goOn(mayLoseModel_, discard); });
    return true;
  }
  if (std::exchange(mayLoseStudy_, false) || !workspace_.document.hasUnsavedWork()) return false;
  dialogs_.askAboutUnsavedWork(
      [=, this](Loader::Answer answer) { goOn(mayLoseStudy_, answer != Loader::Answer::Cancel); });
  return true;
}

void MainWindow::closeEvent(QCloseEvent* event) {
  if (askBeforeClosing()) return event->ignore();
  if (recovery_) recovery_->noteCleanClose();
  content_->stopPresenting();
  if (!remembersLayout_) return;
  QSettings settings;
  settings.setValue("window/geometry", saveGeometry());
  settings.setValue("window/page", content_->pageInView());
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
  if (!event->mimeData()->hasUrls()) return;
  event->setDropAction(Qt::CopyAction);
  event->accept();
}

void MainWindow::dropEvent(QDropEvent* event) {
  content_->fileMenu().openUrls(event->mimeData()->urls());
  // A move would tell the sender to delete its file.
  event->setDropAction(Qt::CopyAction);
  event->accept();
}

void MainWindow::showTitle() {
  const Document& document = workspace_.document;
  QString name = toText(document.studyFile().filename());
  if (name.isEmpty() && document.inputs().network)
    name = QString::fromStdString(document.inputs().network->source.name);
  // Qt puts the mark of unsaved work at [*], and shows a doubled one as text.
  name.replace("[*]", "[*][*]");
  setWindowTitle(name.isEmpty() ? tr("LiGAR Explorer")
                                : tr("%1 – LiGAR Explorer").arg(name + "[*]"));
  setWindowModified(document.hasUnsavedWork());
}

}  // namespace ligar
