#pragma once

#include <QWidget>
#include <functional>
#include <optional>

class QBoxLayout;
class QProgressBar;
class QPushButton;

namespace ligar {

class UldControls;
class UldJob;

/// Asks whether a trained model may be lost.
void askAboutUnsavedModel(QWidget* window, const std::function<void(bool discard)>& then);

QProgressBar* newTrainingBar(const char* name, QWidget* parent);
/// `share` is what is done of the training. Without it, the bar only shows that work goes on.
void showTrainingProgress(QProgressBar& bar, bool busy, std::optional<double> share);

/// Start, stop and save the training.
class UldButtons : public QWidget {
  Q_OBJECT

 public:
  UldButtons(UldJob& job, UldControls& controls, QWidget* parent = nullptr);

  void refresh();

 private:
  QPushButton* addButton(const char* name, const QString& label, const QString& help,
                         void (UldButtons::*action)());
  /// First asks, if a model that took long to train would be lost.
  void replaceModel(const std::function<void()>& replace);
  void train();
  void stop();
  void resume();
  void saveModel();
  void saveCheckpoint();
  void openCheckpoint();

  UldJob& job_;
  UldControls& controls_;
  QBoxLayout* row_;
  QProgressBar* bar_;
  QPushButton* train_;
  QPushButton* stop_;
  QPushButton* resume_;
  QPushButton* saveModel_;
  QPushButton* saveCheckpoint_;
  QPushButton* openCheckpoint_;
};

}  // namespace ligar
