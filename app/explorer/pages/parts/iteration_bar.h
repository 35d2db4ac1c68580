#pragma once

#include <QAction>
#include <QTimer>
#include <QWidget>

class QLabel;
class QSlider;

namespace ligar {

class Analysis;

/// Steps or plays through the budget's iterations.
class IterationBar : public QWidget {
  Q_OBJECT

 public:
  explicit IterationBar(Analysis& analysis, QWidget* parent = nullptr);

  void turn(int direction) { (direction > 0 ? next_ : previous_)->trigger(); }

 private:
  void play(bool playing);
  void advance();
  void refresh();

  Analysis& analysis_;
  QSlider* slider_;
  QLabel* position_;
  QAction* previous_ = nullptr;
  QAction* next_ = nullptr;
  QAction* play_ = nullptr;
  QAction* best_ = nullptr;
  QTimer player_;
};

}  // namespace ligar
