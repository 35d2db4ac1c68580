#include <QApplication>
#include <QLoggingCategory>
#include <fmt/core.h>

#include "app/cli/flags/look_flags.h"
#include "app/cli/flags/run_flags.h"
#include "core/polynomial/remez.h"
#include "core/support/files.h"
#include "core/support/refusal.h"
#include "widgets/export/figure_table.h"
#include "widgets/figures/cost_figure.h"
#include "widgets/figures/paper_figures.h"
#include "widgets/wording.h"

namespace ligar::cli {
namespace {

class PlotCommand final : public Command {
 public:
  void declare(Flags& flags) override {
    std::vector<std::string> names(kPaperFigureNumbers.begin(), kPaperFigureNumbers.end());
    names.insert(names.end(), {"3", "4", "5", "cost"});
    flags
        .choice(
            "FIGURE", names,
            "Its number in the paper (without a letter, the pair), or the cost against δx or δy",
            [this, names](std::size_t index) {
              for (std::size_t figure = 0; figure < kPaperFigureNumbers.size(); ++figure)
                if (names[figure].starts_with(names[index]))
                  which_.push_back(static_cast<PaperFigure>(figure));
            })
        .required();
    runs_.declare(flags);
    flags.outputPath("--out", out_, "A .pdf, .svg, .png, .tex (pgfplots) or .csv file").required();
    flags.under("Look")
        .choice("--style", {"neurons", "boxes"}, "How a layer's values are drawn",
                [this](std::size_t index) { style_ = static_cast<LayerStyle>(index); })
        .byDefault("boxes");
    look_.declare(flags.under("Look"));
    declareFits(flags.under("Figure 3"));
    flags.under("Cost")
        .choice("--against", {"delta-x", "delta-y"}, "What the cost is drawn against",
                [this](std::size_t index) {
                  if (index == 1) against_ = SweptParameter::OutputTolerance;
                })
        .byDefault("delta-x");
  }

  ExitStatus run(Console& console) override {
    const FigureFormat format = figureFormatOf(out_);
    if (fit_.range.lower >= fit_.range.upper) refuse("--lower must be below --upper.");
    // Drawing needs an application, whatever display there may be.
    qputenv("QT_QPA_PLATFORM", "offscreen");
    // Qt warns of desktop settings that a server lacks and that drawing does not need.
    QLoggingCategory::setFilterRules("default.warning=false");
    int count = 1;
    std::string name = "ligar";
    std::array<char*, 2> arguments{name.data(), nullptr};
    const QApplication application(count, arguments.data());
    QLocale::setDefault(QLocale::c());

    ExitStatus status = which_.empty() ? addCost(console) : ExitStatus::Done;
    for (const PaperFigure which : which_) {
      const bool isFit = which == PaperFigure::Fits || which == PaperFigure::ErrorBySlope;
      if (status == ExitStatus::Done)
        status = isFit ? addFits(which, console) : addLayers(which, console);
    }
    if (status != ExitStatus::Done) return status;
    const auto [figure, options] =
        applyEdits(sources_, look_.applyTo(runs_.exportChoices(), sources_));
    writeFile(out_, exportFigure(figure, format, options));
    console.print(fmt::format("Wrote {}.", out_.string()));
    console.print("Caption: " + plainText(captionOf(figure, options)).toStdString());
    console.writeReport(tableText(figureTable(figure), TableFormat::Json));
    return ExitStatus::Done;
  }

 private:
  ExitStatus addCost(Console& console) {
    std::tie(set_, against_) = runs_.loadCostCurve(console, against_);
    if (set_.runs.empty()) return ExitStatus::Interrupted;
    const ExitStatus status = set_.complete({.budget = true}, console);
    if (status == ExitStatus::Done)
      addOfRuns(costFigureName(against_), costFigure(set_.runs, against_));
    return status;
  }

  ExitStatus addFits(PaperFigure which, Console& console) {
    const bool onRange = which == PaperFigure::Fits;
    Fits fits{fit_};
    if (!(onRange ? fitOnRange : fitAtEverySlope)(fits, console.control("Remez")))
      return ExitStatus::Interrupted;
    sources_.push_back({figureName(which), onRange ? fitsFigure(fits) : errorBySlopeFigure(fits)});
    return ExitStatus::Done;
  }

  ExitStatus addLayers(PaperFigure which, Console& console) {
    // Figure 4b has the runs of 4a.
    if (which != PaperFigure::Lipschitz || sources_.empty())
      set_ = runs_.load(console, usualSweep(which), partsFor(which),
                        which_.size() > 1 && partsFor(which).budget);
    const ExitStatus status = set_.complete(partsFor(which), console);
    if (status == ExitStatus::Done)
      addOfRuns(figureName(which), paperFigure(which, set_.runs, style_));
    return status;
  }

  void addOfRuns(std::string name, Figure figure) {
    figure.parameters = describeRuns(*set_.inputs.network, *set_.inputs.samples, set_.runs);
    figure.placeholder = figure.noteAndRemark();
    sources_.push_back({std::move(name), std::move(figure)});
  }

  void declareFits(Flags flags) {
    flags.number("--lower", fit_.range.lower, Sign::Any, "The range's lower end");
    flags.number("--upper", fit_.range.upper, Sign::Any, "The range's upper end");
    flags
        .custom(
            "--degrees", "D,D", "The polynomials' degrees",
            [this](const std::string& text) {
              fit_.degrees.clear();
              for (const std::string& degree : splitAtCommas(text))
                fit_.degrees.push_back(static_cast<int>(parseInteger(degree, 1, kMaxRemezDegree)));
            })
        .byDefault("1,5");
  }

  std::vector<PaperFigure> which_;  ///< None for the cost, and two for a pair.
  SweptParameter against_ = SweptParameter::InputRadius;
  RunFlags runs_;
  FitOptions fit_;
  LayerStyle style_ = LayerStyle::Boxes;
  LookFlags look_;
  RunSet set_;
  std::vector<ExportSource> sources_;
  std::filesystem::path out_;
};

}  // namespace

const CommandEntry kPlot =
    entryOf<PlotCommand>("plot", "Export one of the paper's figures, or the cost",
                         "5a --example spirals --series delta-x=0,0.001 --out allocation.pdf");

}  // namespace ligar::cli
