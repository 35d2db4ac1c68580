#pragma once

#include <QAction>
#include <QCheckBox>

#include "app/explorer/model/job_runner.h"
#include "core/polynomial/remez.h"

class QLabel;

namespace ligar {

class NeuronFit;

/// Steps through the Remez exchanges that lead to the selected neuron's fit.
class ExchangeBar : public QWidget {
  Q_OBJECT

 public:
  ExchangeBar(const NeuronFit& fit, QWidget* parent);

  void setShown(bool shown) { enabled_->setChecked(shown); }
  void turn(int direction) { (direction > 0 ? next_ : previous_)->trigger(); }
  /// The exchange to draw, or null for the finished fit.
  const RemezStep* step() const { return index_ < steps_.size() ? &steps_[index_] : nullptr; }
  /// Such as "exchange 2 of 5".
  QString position() const;

 signals:
  void changed();
  /// The user has turned the exchanges on or off.
  void asked(bool shown);

 private:
  /// Runs the exchange again, since a fit does not keep its steps.
  void record();
  void showStep(std::size_t index);

  const NeuronFit& fit_;
  QCheckBox* enabled_;
  QLabel* position_;
  QAction* previous_ = nullptr;
  QAction* next_ = nullptr;
  std::vector<double> recorded_;  ///< The coefficients of the fit that the steps lead to.
  std::vector<RemezStep> steps_;
  std::size_t index_ = 0;
  JobRunner runner_;
};

}  // namespace ligar
