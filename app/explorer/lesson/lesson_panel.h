#pragma once

#include <QFrame>

#include "app/explorer/lesson/lesson_steps.h"

class QComboBox;
class QLabel;
class QPushButton;
class QTabWidget;

namespace ligar {

class LessonHighlight;
class ImprovePage;

/// The parts of the window that the lesson works.
struct LessonStage {
  QTabWidget& pages;
  OverviewPage& overview;
  ImprovePage& improve;
  QAction& layersAsBoxes;
};

/// The guided lesson, which works the window's real controls. It is hidden while closed.
class LessonPanel : public QFrame {
  Q_OBJECT

 public:
  /// The parent must hold every widget of the stage.
  LessonPanel(Workspace& workspace, const LessonStage& stage, QWidget* parent);

  /// Opens the step's example like any other, so the user is asked about unsaved work, and nothing
  /// happens if they cancel. A step that does not exist is ignored.
  void goTo(std::size_t index);
  /// Shows a step whose example and parameters are open already.
  void resume(std::size_t index) { showStep(wanted_ = index); }
  /// Empty while it is closed.
  std::optional<std::size_t> step() const {
    return isHidden() ? std::nullopt : std::optional(index_);
  }
  void turn(int direction) { goTo(wanted_ + direction); }
  /// Moves through the step's exchanges or iterations, or else through the steps.
  void walk(int direction);

 signals:
  /// It has opened, closed or shown another step.
  void changed();

 private:
  void take(const Loaded& loaded);
  void showStep(std::size_t index);
  void setDocument(const LessonStep& step);
  /// Turns to the step's page, and returns what it points at.
  QWidget& showTarget(const LessonStep& step);
  void setOverview(const LessonStep& step);
  void showFirstIteration();
  void showText();
  void end();

  Workspace& workspace_;
  LessonStage stage_;
  const std::vector<LessonStep> steps_ = lessonSteps();
  std::size_t index_ = 0;
  std::size_t wanted_ = 0;  ///< Runs ahead of the step shown while an example loads.
  bool awaitsIterations_ = false;
  QComboBox* list_;
  QLabel* text_;
  QPushButton* back_ = nullptr;
  QPushButton* next_ = nullptr;
  LessonHighlight* highlight_;
};

}  // namespace ligar
