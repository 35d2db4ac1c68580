#pragma once

#include <array>

#include "core/polynomial/remez.h"
#include "core/study/parameters.h"
#include "core/study/run_description.h"
#include "widgets/figures/budget_figures.h"

namespace ligar {

enum class PaperFigure {
  Fits,                   ///< 3a
  ErrorBySlope,           ///< 3b
  Ranges,                 ///< 4a
  Lipschitz,              ///< 4b
  AllocationByRadius,     ///< 5a
  AllocationByTolerance,  ///< 5b
};

/// The paper's numbers, in the order of the enum.
inline constexpr std::array kPaperFigureNumbers{"3a", "3b", "4a", "4b", "5a", "5b"};
/// Names its plot in the window, and its edits in a study.
std::string figureName(PaperFigure which);

/// What the figure needs of each run. Figure 3 needs no runs.
RunParts partsFor(PaperFigure which);
/// The paper's series for one of Figures 4a to 5b.
Sweep usualSweep(PaperFigure which);

/// One of Figures 4a to 5b, with a series for each run. A run that lacks its part, or whose budget
/// is not certified, has no points. The caller sets `parameters` from describeRuns().
Figure paperFigure(PaperFigure which, std::span<const Run> runs, LayerStyle style);

struct FitOptions {
  Interval range{-0.6, 0.4};  ///< Figure 3b takes only its width.
  std::vector<int> degrees{1, 5};

  bool operator==(const FitOptions&) const = default;
};

/// What Figures 3a and 3b show. It is apart from them, since they may be worded more than once.
struct Fits {
  FitOptions options;
  std::vector<MinimaxFit> onRange;  ///< One for each degree.
  std::vector<std::vector<DataPoint>> errorBySlope;
};

// These run Remez, so call them off the GUI thread. They are false if stopped, and throw
// InputError.
bool fitOnRange(Fits& fits, const JobControl& control);
bool fitAtEverySlope(Fits& fits, const JobControl& control);

/// Figure 3a: ReLU and its minimax polynomials, with their errors in a panel below.
Figure fitsFigure(const Fits& fits);
/// Figure 3b: the minimax error against the chord's slope, beside the estimate C/d.
Figure errorBySlopeFigure(const Fits& fits);

}  // namespace ligar
