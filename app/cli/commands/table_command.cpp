#include <fmt/core.h>

#include "app/cli/flags/run_flags.h"
#include "core/export/reports/table_latex.h"
#include "core/ligar/failure.h"
#include "core/study/run_tables.h"
#include "core/support/files.h"
#include "widgets/export/export_file.h"
#include "widgets/export/page_size.h"

namespace ligar::cli {
namespace {

class TableCommand final : public Command {
 public:
  void declare(Flags& flags) override {
    flags
        .choice("TABLE", kind_, {"stable", "accuracy", "budget", "cost"},
                "The paper's Table 1, its Table 2, the certified errors, or the levels of each run")
        .required();
    runs_.declare(flags);
    runs_.declareHoldout(flags);
    flags
        .choice("--per", {"layer", "neuron"}, "What a row of the budget is",
                [this](std::size_t index) { detail_ = static_cast<BudgetDetail>(index); })
        .byDefault("layer");
    flags
        .custom("--size", "SIZE", "As for plot. LaTeX fits its width.",
                [this](const std::string& text) {
                  latex_.millimetres = parsePageSize(QString::fromStdString(text)).width;
                })
        .byDefault("one-column");
    flags.outputPath("--out", out_, "A .tex (booktabs), .csv or .json file").required();
  }

  ExitStatus run(Console& console) override {
    const TableFormat format = tableFormatOf(out_);
    std::optional<Sweep> usual;
    if (kind_ != "budget") usual = Sweep::usual(SweptParameter::InputRadius);
    RunParts parts{.budget = true, .trials = kind_ == "accuracy"};
    RunSet set = runs_.load(console, usual, parts);
    set.levelsSuffice = kind_ == "cost";
    parts.levels = set.levelsSuffice || (kind_ == "budget" && detail_ == BudgetDetail::Layers &&
                                         !proofOutOfReach(*set.inputs.network));
    const ExitStatus status = set.complete(parts, console);
    if (status != ExitStatus::Done) return status;
    const Table table = tableOf(set);
    writeFile(out_, format == TableFormat::Latex ? booktabsText(table, latex_)
                                                 : tableText(table, format));
    console.print(fmt::format("Wrote {}.", out_.string()));
    console.writeReport(tableText(table, TableFormat::Json));
    return ExitStatus::Done;
  }

 private:
  Table tableOf(const RunSet& set) const {
    const Network& network = *set.inputs.network;
    const Samples& samples = *set.inputs.samples;
    if (kind_ == "stable") return stableTable(network, samples, set.runs);
    if (kind_ == "cost") return costTable(network, samples, set.runs);
    if (kind_ == "accuracy")
      return accuracyTable(network, samples, set.inputs.holdout.get(), set.runs);
    return budgetTable(network, samples, set.runs, detail_);
  }

  std::string kind_;
  RunFlags runs_;
  LatexTableOptions latex_;
  BudgetDetail detail_ = BudgetDetail::Layers;
  std::filesystem::path out_;
};

}  // namespace

const CommandEntry kTable =
    entryOf<TableCommand>("table", "Export one of the paper's tables, or the certified budget",
                          "budget --example spirals --per neuron --out budget.csv");

}  // namespace ligar::cli
