#pragma once

#include "app/explorer/model/loader.h"
#include "widgets/controls/file_dialogs.h"

namespace ligar {

class Workspace;

/// Saves studies, and asks what only the user can decide. No question blocks the event loop.
class StudyDialogs : public QObject {
  Q_OBJECT

 public:
  /// Told whether the study was saved.
  using AfterSave = std::function<void(bool)>;

  StudyDialogs(Workspace& workspace, QWidget* window);

  void save(const AfterSave& then = [](bool) {});
  void saveAs(const AfterSave& then = [](bool) {});
  /// Offers to save. A save that fails or is called off counts as Cancel.
  void askAboutUnsavedWork(const std::function<void(Loader::Answer)>& then);

  static QString studyFilter() { return tr("LiGAR studies (*.ligar)"); }

 signals:
  void saved();
  void failed(const QString& message);

 private:
  /// Asks first if the file is that of `known` and has changed since.
  void write(const std::filesystem::path& file, const StudyOrigin& known, const AfterSave& then);
  void askAboutChangedFile(const StudyOrigin& found, const AfterSave& then);
  /// The pins of this window and of the file together, if they are on the same inputs.
  std::optional<Pins> pinsWithThoseOf(const std::filesystem::path& file) const;
  void askAboutInput(const Loaded& attempt, const InputProblem& problem);
  void locate(const Loaded& attempt, InputRole role);

  Workspace& workspace_;
  QWidget* window_;
};

}  // namespace ligar
