#pragma once

#include <QMenu>
#include <filesystem>

namespace ligar {

class StudyDialogs;
class Workspace;

/// Opening, saving, exporting and quitting.
class FileMenu : public QMenu {
  Q_OBJECT

 public:
  FileMenu(Workspace& workspace, StudyDialogs& dialogs, QWidget* window);

  void openUrls(const QList<QUrl>& urls);
  QMenu* exportMenu() const { return exports_; }

 private:
  using Paths = std::vector<std::filesystem::path>;

  void addOpening();
  void addInputOptions();
  void addHoldout();
  void chooseImageFolder();
  void addSaving(StudyDialogs& dialogs);
  void chooseFiles(const QString& title, const QString& purpose, const QStringList& filters,
                   const std::function<void(Paths)>& use);
  void noteRecent();
  void listRecent(QMenu* menu);
  void listExports(QMenu* menu);

  Workspace& workspace_;
  QMenu* exports_ = nullptr;
};

}  // namespace ligar
