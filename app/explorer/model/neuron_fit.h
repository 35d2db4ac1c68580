#pragma once

#include "app/explorer/model/analysis.h"
#include "core/polynomial/fitting_composite.h"
#include "core/polynomial/remez.h"

namespace ligar {

/// Keeps a polynomial computed for the selected neuron, on a worker of its own: one that meets its
/// ε, or a minimax fit of the user's degree.
class NeuronFit : public QObject {
  Q_OBJECT

 public:
  /// The neuron as the shown iteration has it, and the degree to fit.
  struct Subject {
    NeuronId id;
    ActivationPtr activation;
    Interval range;
    double epsilon = 0;
    double neededDegree = 0;  ///< The estimate C/ε.
    int degree = 0;
    bool followsEpsilon = false;  ///< Then the degree is only the first to try.
    CompositeOptions composite;

    bool stable() const { return activation->isLinearOn(range); }
    /// False where the bounds overflowed.
    bool bounded() const { return Axis().shows(range.magnitude()); }
    bool beyondRemez() const { return !(neededDegree <= kMaxRemezDegree); }
  };

  NeuronFit(const Document& document, const Analysis& analysis);

  /// The user's selection, or else the costliest neuron of the chosen layer or of all.
  /// Empty while there is no budget.
  const std::optional<Subject>& subject() const { return subject_; }
  /// The latest fit for this neuron, or null. While busy(), it is of an earlier range or degree.
  const MinimaxFit* fit() const { return fit_.get(); }
  /// In place of that, where a single polynomial would need a high degree.
  const ScaledComposite* composite() const { return composite_.get(); }
  bool busy() const { return runner_.busy(); }

 signals:
  void changed();
  void failed(const QString& message);

 private:
  std::optional<Subject> chooseSubject() const;
  void update();
  void forget();
  void start();

  const Document& document_;
  const Analysis& analysis_;
  std::optional<Subject> subject_;
  std::shared_ptr<const MinimaxFit> fit_;
  std::shared_ptr<const ScaledComposite> composite_;
  JobRunner runner_;
};

}  // namespace ligar
