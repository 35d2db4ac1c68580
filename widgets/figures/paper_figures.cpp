#include "widgets/figures/paper_figures.h"

#include <QLocale>
#include <QObject>

#include "core/numeric/input_error.h"
#include "widgets/english.h"
#include "widgets/figures/fit_figures.h"
#include "widgets/figures/run_styles.h"
#include "widgets/wording.h"

namespace ligar {
namespace {

constexpr int kSlopeSteps = 50;

LayerValues valuesOf(PaperFigure which, const Run& run) {
  if (partsFor(which).budget)
    return run.budget && run.budget->certified() ? run.budget->bestIteration().epsilon
                                                 : LayerValues();
  if (!run.pass) return {};
  return which == PaperFigure::Ranges ? rangeWidths(*run.pass) : run.pass->lipschitz;
}

/// Empty if the runs differ in it. There must be a run.
auto sharedBy(std::span<const Run> runs, const auto& valueOf) {
  const auto first = valueOf(runs.front());
  const bool shared =
      std::ranges::all_of(runs, [&](const Run& run) { return valueOf(run) == first; });
  return shared ? std::make_optional(first) : std::nullopt;
}

/// What the series' names leave unsaid: the inputs that are covered, and the other parameters.
QString sharedSettings(std::span<const Run> runs, bool allocation) {
  QStringList settings;
  const Run& first = runs.front();
  if (sharedBy(runs, [](const Run& run) { return std::pair(run.box, run.sampleCount); })) {
    settings << (first.box ? QObject::tr("the whole box")
                 : first.sampleCount == 1
                     ? QObject::tr("one sample")
                     : QObject::tr("%1 samples").arg(formatCount(first.sampleCount)));
  }
  const auto add = [&](const char* name, const auto& valueOf) {
    if (const auto value = sharedBy(runs, valueOf))
      settings << richLabel(name) + " = " + formatExactly(*value);
  };
  if (!first.box) add("δx", [](const Run& run) { return run.options.region.radius; });
  add("δε", [](const Run& run) { return run.options.errorLimit; });
  if (allocation) add("δy", [](const Run& run) { return run.options.outputTolerance; });
  const auto clip =
      sharedBy(runs, [](const Run& run) { return run.options.region.clip; }).value_or(std::nullopt);
  if (!clip) return settings.join(", ");
  return QObject::tr("%1, clipped to [%2, %3]")
      .arg(settings.join(", "), formatExactly(clip->lower), formatExactly(clip->upper));
}

Interval rangeAtSlope(const FitOptions& options, double slope) {
  return {(slope - 1) * options.range.width(), slope * options.range.width()};
}

/// The same in both figures. The first style's solid line would hide ReLU's.
std::size_t degreeStyle(std::size_t index) {
  return index + 1;
}

QString degreeName(int degree) {
  return QObject::tr("degree %1").arg(degree);
}

std::string exactText(double value) {
  return QString::number(value, 'g', QLocale::FloatingPointShortest).toStdString();
}

ExportParameters describeFits(const FitOptions& options, ExportParameters range) {
  std::string degrees;
  for (const int degree : options.degrees)
    degrees += (degrees.empty() ? "" : " ") + std::to_string(degree);
  range.insert(range.end(), {{"activation", "relu"}, {"degrees", degrees}});
  return range;
}

}  // namespace

RunParts partsFor(PaperFigure which) {
  return {.budget = which == PaperFigure::AllocationByRadius ||
                    which == PaperFigure::AllocationByTolerance,
          .pass = which == PaperFigure::Ranges || which == PaperFigure::Lipschitz};
}

Sweep usualSweep(PaperFigure which) {
  return Sweep::usual(which == PaperFigure::AllocationByTolerance ? SweptParameter::OutputTolerance
                                                                  : SweptParameter::InputRadius);
}

std::string figureName(PaperFigure which) {
  return std::string("figure") + kPaperFigureNumbers.at(static_cast<std::size_t>(which));
}

Figure paperFigure(PaperFigure which, std::span<const Run> runs, LayerStyle style) {
  const bool allocation = partsFor(which).budget;
  const std::vector<std::string> labels = runLabels(runs);
  const std::vector<std::size_t> styles = runStyles(runs);
  std::vector<LayerSeries> series;
  QStringList exceptions;
  for (std::size_t index = 0; index < runs.size(); ++index) {
    const Run& run = runs[index];
    QString name = richLabel(labels[index]);
    if (run.name.empty()) name.replace('.', numberLocale().decimalPoint());
    if (allocation && run.budget && !run.budget->certified()) {
      exceptions << (name = QObject::tr("%1 (not certified)").arg(name));
    } else if (allocation && run.budget && run.budget->covered.size() < run.sampleCount) {
      exceptions << (name = QObject::tr("%1 (%2 of %3 samples)")
                                .arg(name, formatCount(run.budget->covered.size()),
                                     formatCount(run.sampleCount)));
    }
    series.push_back({name, valuesOf(which, run), styles[index]});
  }
  Figure figure = allocation                     ? allocationFigure(series, style)
                  : which == PaperFigure::Ranges ? rangeFigure(series, style)
                                                 : lipschitzFigure(series, style);
  if (runs.empty()) return figure;
  // The author may rename a series, so the caption keeps what its name warns of.
  if (!exceptions.empty())
    figure.caption.prepend(QObject::tr("Exceptions: %1.").arg(exceptions.join("; ")));
  if (const QString shared = sharedSettings(runs, allocation); !shared.isEmpty())
    figure.caption.prepend(QObject::tr("All series: %1.").arg(shared));
  const auto errorLimit = sharedBy(runs, [](const Run& run) { return run.options.errorLimit; });
  if (!allocation && errorLimit) {
    const QString pass =
        QObject::tr("one pass at δ<sub>ε</sub> = %1").arg(formatExactly(*errorLimit));
    figure.note = figure.note.isEmpty() ? pass : pass + " · " + figure.note;
  }
  return figure;
}

bool fitOnRange(Fits& fits, const JobControl& control) {
  for (const int degree : fits.options.degrees) {
    fits.onRange.push_back(fitMinimax(*relu(), fits.options.range, degree, control));
    if (fits.onRange.back().stopped) return false;
  }
  return true;
}

bool fitAtEverySlope(Fits& fits, const JobControl& control) {
  for (const int degree : fits.options.degrees) {
    if (degree < 1) throw InputError("The estimate C/d needs a degree of 1 or more.");
    std::vector<DataPoint>& errors = fits.errorBySlope.emplace_back();
    for (int step = 0; step <= kSlopeSteps; ++step) {
      const double slope = static_cast<double>(step) / kSlopeSteps;
      const MinimaxFit fit =
          fitMinimax(*relu(), rangeAtSlope(fits.options, slope), degree, control);
      if (fit.stopped) return false;
      errors.push_back({slope, fit.errorUpper});
    }
  }
  return true;
}

Figure fitsFigure(const Fits& fits) {
  const Interval range = fits.options.range;
  Figure figure = fitFigure(*relu(), range, nullptr);
  figure.title = QObject::tr("Minimax polynomials");
  figure.caption = {QObject::tr("They fit ReLU from %1 to %2. Below are their errors, with markers "
                                "at the alternation points.")
                        .arg(formatNumber(range.lower).replace('-', u'−'),
                             formatNumber(range.upper).replace('-', u'−'))};
  figure.series.front().name = "ReLU";
  figure.series.front().style = kInkStyle;
  figure.x.range = Interval{range.lower - 0.02 * range.width(), range.upper + 0.02 * range.width()};
  figure.parameters = describeFits(
      fits.options, {{"lower", exactText(range.lower)}, {"upper", exactText(range.upper)}});
  Figure errors{.remark = QObject::tr("Markers: alternation points"),
                .x = figure.x,
                .y = {QObject::tr("Error")}};
  for (std::size_t index = 0; index < fits.onRange.size(); ++index) {
    const MinimaxFit& fit = fits.onRange[index];
    const int degree = fits.options.degrees[index];
    Series polynomial = fitFigure(*relu(), range, &fit).series.back();
    polynomial.name = degreeName(degree);
    polynomial.style = degreeStyle(index);
    for (Series part : fitErrorFigure(*relu(), fit, std::nullopt).series) {
      part.name.clear();
      part.style = polynomial.style;
      errors.series.push_back(std::move(part));
    }
    figure.series.push_back(std::move(polynomial));
    figure.parameters.emplace_back("error_upper_" + std::to_string(degree),
                                   exactText(fit.errorUpper));
  }
  figure.below = {errors};
  return figure;
}

Figure errorBySlopeFigure(const Fits& fits) {
  const double width = fits.options.range.width();
  Figure figure{.title = QObject::tr("Minimax error"),
                .caption = {QObject::tr("Markers are proven bounds on ranges of width %1, and "
                                        "lines the estimate <i>C</i>/<i>d</i> for degree <i>d</i>.")
                                .arg(formatNumber(width))},
                .x = {QObject::tr("Chord slope <i>u</i> / (<i>u</i> − <i>l</i>)"), Scale::Linear,
                      Interval{0, 1}},
                .y = {QObject::tr("Minimax error")},
                .parameters = describeFits(fits.options, {{"width", exactText(width)}})};
  for (std::size_t index = 0; index < fits.errorBySlope.size(); ++index) {
    const int degree = fits.options.degrees[index];
    const Series error{.name = degreeName(degree),
                       .kind = SeriesKind::Dots,
                       .style = degreeStyle(index),
                       .points = fits.errorBySlope[index]};
    Series estimate{.name = QObject::tr("estimate <i>C</i>/%1").arg(degree), .style = error.style};
    for (const DataPoint& point : error.points)
      estimate.points.push_back(
          {point.x, relu()->cost(rangeAtSlope(fits.options, point.x)) / degree});
    figure.series.insert(figure.series.end(), {error, estimate});
  }
  return figure;
}

}  // namespace ligar
