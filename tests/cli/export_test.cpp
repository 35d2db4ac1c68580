#include "core/study/study_file.h"
#include "core/support/files.h"
#include "tests/cli/cli_test.h"
#include "tests/support/onnx_writer.h"
#include "tests/support/random_network.h"

namespace ligar::test {
namespace {

using testing::ContainsRegex;
using testing::HasSubstr;
using testing::Not;

class ExportTest : public CliTest {
 protected:
  /// Runs the command on the small network, and returns the file's content.
  std::string exported(const Arguments& command, const std::string& name,
                       const Arguments& flags = {}) {
    const Outcome outcome =
        runLigar(command + Arguments{networkFile_, samplesFile_, "--out", folder_ / name} + flags);
    EXPECT_EQ(outcome.status, 0) << outcome.err;
    return fileText(folder_ / name);
  }

  /// Runs a checking tool in the scratch folder, and returns what it prints.
  std::string tool(const std::string& command) {
    const int status = std::system(
        ("cd '" + (folder_ / "").string() + "' && " + command + " >tool.log 2>&1").c_str());
    std::string output = fileText(folder_ / "tool.log");
    EXPECT_EQ(status, 0) << command << '\n' << output;
    return output;
  }

  void compile(const std::string& name) {
    tool("pdflatex -interaction=nonstopmode -halt-on-error " + name);
  }
};

TEST_F(ExportTest, OneColumnPdfIsVectorWithEmbeddedFontsAtTrueSize) {
  exported({"plot", "5a"}, "f.PDF");
  const std::string info = tool("pdfinfo f.PDF");
  EXPECT_THAT(info, HasSubstr("241 x 176 pts"));
  EXPECT_THAT(info, HasSubstr(network_.source.sha256));
  const std::string fonts = tool("pdffonts f.PDF");
  EXPECT_THAT(fonts, ContainsRegex("Identity-H +yes"));
  EXPECT_THAT(fonts, Not(ContainsRegex("Identity-H +no")));
  EXPECT_EQ(std::ranges::count(tool("pdfimages -list f.PDF"), '\n'), 2) << "only the heading";
  EXPECT_THAT(tool("pdftotext f.PDF -"), HasSubstr("Layer"));
  EXPECT_THAT(tool("pdftohtml -xml -zoom 1 -stdout f.PDF"), HasSubstr("id=\"0\" size=\"8\""));
}

TEST_F(ExportTest, EveryPgfplotsFigureCompiles) {
  for (const char* figure : {"3a", "3b", "4a", "4b", "5a", "5b"}) {
    exported({"plot", figure}, "f.tex", {"--style", figure[1] == 'a' ? "boxes" : "neurons"});
    compile("f.tex");
  }
}

TEST_F(ExportTest, EverythingFitsATwoColumnArticle) {
  std::string paper =
      R"(\documentclass[twocolumn]{article}\usepackage{booktabs,pgfplots}\begin{document})";
  int count = 0;
  const auto place = [&](const std::string& environment, const Arguments& command) {
    const std::string name = "part" + std::to_string(++count);
    const std::string text = exported(command, name + ".tex");
    const std::size_t start = text.find("\\caption{");
    paper += "\\begin{" + environment + "}\\centering\\input{" + name + "}" +
             text.substr(start, text.find('\n', start) - start) + "\\end{" + environment + "}\n";
    if (count % 6 == 0) paper += "\\clearpage\n";
  };
  for (const char* figure : {"3a", "3b", "4a", "5b", "cost"}) place("figure", {"plot", figure});
  place("figure", {"plot", "4b", "--style=neurons", "--legend=bottom-right", "--font=sans"});
  place("figure", {"plot", "5a", "--y-limits=0.00100:0.00101", "--series-name",
                   std::string(30, 'w') + " and a long name that goes on and on"});
  place("figure", {"plot", "5", "--size=one-column"});
  for (const char* pair : {"3", "4", "5"}) place("figure*", {"plot", pair});
  place("table", {"table", "budget", "--per=neuron"});
  Random random(1);
  // The paper's Table 1 has six layers, and other networks have many more.
  for (const std::size_t layers : {6, 19}) {
    std::vector<std::size_t> widths(layers + 2, 4);
    widths.front() = network_.inputSize();
    networkFile_ = write("deep.onnx", toOnnx(randomNetwork(random, {.widths = widths})));
    for (const char* table : {"stable", "accuracy", "budget", "cost"})
      place("table", {"table", table});
    place("table*", {"table", "stable", "--size=two-columns"});
  }
  write("paper.tex", paper + "\\end{document}");
  compile("paper.tex");
  EXPECT_THAT(fileText(folder_ / "paper.log"), Not(HasSubstr("Overfull")));
}

TEST_F(ExportTest, FlagsEditAPairInTurn) {
  exported({"plot", "4"}, "f.pdf",
           {"--y-label=Breadth", "--y-label=Slope", "--x-label=Stratum", "--font=serif",
            "--series-name=exact", "--y-limits=1e-9:"});
  const std::string text = tool("pdftotext f.pdf -");
  for (const char* word :
       {"(a)", "(b)", "Breadth", "Slope", "Stratum", "exact", "one pass at", "10⁻"})
    EXPECT_THAT(text, HasSubstr(word));
  EXPECT_THAT(text, Not(HasSubstr("Layer")));
  EXPECT_THAT(tool("pdffonts f.pdf"), HasSubstr("DejaVuSerif"));
  EXPECT_THAT(tool("pdfinfo f.pdf"), HasSubstr("505 x 213 pts"));
  const std::string rows = exported({"plot", "5"}, "f.csv", {"--series=delta-y=0.5,0.7"});
  EXPECT_THAT(rows, testing::AllOf(HasSubstr("\na,δx = 0.1,"), HasSubstr("\nb,δy = 0.7,")));
}

TEST_F(ExportTest, AStudysEditsApplyUnlessFlagsOverruleThem) {
  Study study;
  study.sources = readInputs({.sources = InputSources::ofExample("spirals")}).sources;
  study.exports = {
      .typeface = Typeface::Serif,
      .names = {{"degree 5", "quintic"}},
      .figures = {
          {.figure = "figure3b", .x = {"Share"}, .y = {"Loss"}, .size = PageSize{100, 50, 7}}}};
  const std::string file = write("s.ligar", studyText(study, folder_ / "s.ligar"));
  const Outcome outcome =
      runLigar({"plot", "3b", "--study", file, "--y-label=Gap", "--out", folder_ / "f.svg"});
  ASSERT_EQ(outcome.status, 0) << outcome.err;
  EXPECT_THAT(fileText(folder_ / "f.svg"),
              testing::AllOf(HasSubstr("quintic"), HasSubstr("Share"), HasSubstr("Gap"),
                             Not(HasSubstr("Loss")), HasSubstr("DejaVu Serif"),
                             HasSubstr("width=\"100mm\"")));
  std::string text = fileText(file);
  write("s.ligar", text.replace(text.find("100.0"), 5, "1e9"));
  expectRefusal({"plot", "3b", "--study", file, "--out", folder_ / "f.svg"},
                {"figure3b", "500 mm"});
}

TEST_F(ExportTest, TheCaptionSaysWhatThePictureLeavesOut) {
  const Outcome outcome = runLigar({"plot", "5a", "--example=spirals", "--series=delta-x=0,0.01",
                                    "--y-limits=1e-9:1e-8", "--out", folder_ / "f.pdf"});
  EXPECT_THAT(outcome.out,
              ContainsRegex(
                  "Caption: .*400 samples.*δy = 0.01.*left out: [0-9]+, [0-9]+.*beyond the axes"));
  EXPECT_THAT(tool("pdftotext f.pdf -"), Not(HasSubstr("left out")));
}

TEST_F(ExportTest, ASeriesKeepsItsColour) {
  const auto colourOf = [&](const char* figure, const Arguments& flags, const std::string& name) {
    const std::string text = exported({"plot", figure}, "f.tex", flags);
    const std::size_t start = text.rfind("color={", text.find(name + "}}\n"));
    return text.substr(start, text.find('}', start) - start);
  };
  const std::string colour = colourOf("4a", {}, "= 0.01");
  EXPECT_EQ(colourOf("5a", {"--series=delta-x=0.01,0.1"}, "= 0.01"), colour);
  EXPECT_NE(colourOf("5a", {"--series=delta-x=0.01,0.1"}, "= 0.1"), colour);
  EXPECT_EQ(colourOf("4b", {"--series=delta-x=0,0.02"}, "= 0.02"),
            colourOf("5a", {"--series=delta-x=0.02,0.1"}, "= 0.02"));
  EXPECT_EQ(colourOf("3a", {}, "degree 5"), colourOf("3b", {}, "degree 5"));
}

TEST_F(ExportTest, UsersTextStaysText) {
  networkFile_ = write("a_b&c%<i>é网\n.onnx", fileText(networkFile_));
  samplesFile_ = write("=1+1.npy", fileText(samplesFile_));
  for (const std::string table : {"stable", "accuracy", "budget"})
    exported({"table", table}, table + ".tex");
  exported({"plot", "4a"}, "f.tex", {"--x-label", "$1 & 5%<i>", "--series-name", "}\\relax]"});
  write("paper.tex", R"(\documentclass{article}\usepackage{booktabs,pgfplots}\begin{document}
\input{stable}\input{accuracy}\input{budget}\input{f} The end.\end{document})");
  compile("paper.tex");
  EXPECT_THAT(
      tool("pdftotext paper.pdf -"),
      testing::AllOf(HasSubstr("$1 & 5%<i>"), Not(HasSubstr(".onnx")), HasSubstr("The end.")));
  EXPECT_THAT(fileText(folder_ / "stable.tex"), HasSubstr("\n% network: a_b&c%<i>é网 .onnx\n"));
  compile("budget.tex");
  EXPECT_THAT(exported({"table", "budget"}, "t.csv"), HasSubstr("# samples,'=1+1.npy\n"));
  EXPECT_THAT(exported({"plot", "4b"}, "f.svg"),
              testing::AllOf(HasSubstr("a_b&amp;c%&lt;i&gt;é网"), HasSubstr("clip-path")));
  tool("rsvg-convert f.svg -o f.png");
  EXPECT_THAT(fileText(folder_ / "f.svg"), HasSubstr(">10")) << "the tick labels";
}

TEST_F(ExportTest, BudgetHoldsTheCertifiedNumbers) {
  const auto report = runForJson({"allocate", networkFile_, samplesFile_});
  const auto rows =
      nlohmann::json::parse(exported({"table", "budget"}, "t.json", {"--per", "neuron"}))["rows"];
  ASSERT_EQ(rows.size(), network_.neuronCount());
  for (const auto& row : rows)
    EXPECT_EQ(row["epsilon"],
              report["layers"][row["layer"].get<int>()]["epsilon"][row["neuron"].get<int>()]);
}

TEST_F(ExportTest, AccuracyTableTakesATestSet) {
  const auto rows = nlohmann::json::parse(
      exported({"table", "accuracy"}, "t.json",
               {"--series", "delta-y=0.01,0.1", "--holdout", samplesFile_}))["rows"];
  ASSERT_EQ(rows.size(), 4);
  EXPECT_EQ(rows[1]["set"], "test");
  for (const auto& row : rows) EXPECT_LE(row["error_worst_found"], row["delta_y"]);
}

TEST_F(ExportTest, BadRequestsAreRefusedAndLoseNothing) {
  const std::string out = write("kept.pdf", "kept");
  expectRefusal({"plot", "3a", "--out", folder_ / "f.doc"}, {"f.doc", ".pdf"});
  expectRefusal({"plot", "3a", "--out", folder_ / "absent/f.pdf"}, {"folder does not exist"});
  expectRefusal({"plot", "3a", "--out", out, "--size", "85x60"}, {"--size", "unit"});
  expectRefusal({"plot", "3a", "--out", out, "--size", "3x3cm", "--font-size", "30"}, {"no room"});
  expectRefusal({"plot", "4a", "--out", out, "--series", "delta-z=1"}, {"--series", "delta-x"});
  expectRefusal({"plot", "3a", "--out", out, "--x-limits", "2:1"}, {"--x-limits", "below"});
  expectRefusal({"plot", "3a", "--out", out, "--x-limits", "2:"}, {"Potential z", "from 2"});
  expectRefusal({"plot", "4a", "--example=spirals", "--out", out, "--y-limits", "0:1"},
                {"logarithmic"});
  expectRefusal({"plot", "3a", "--out", out, "--legend", "middle"}, {"--legend", "top-left"});
  EXPECT_EQ(fileText(out), "kept");
}

TEST_F(ExportTest, TheCostCurveHasTheLevelsOfTheDesigns) {
  const auto depthWith = [&](const Arguments& flags) {
    const Outcome outcome = runLigar(
        Arguments{"design", networkFile_, samplesFile_, "--form=best", "--json=-"} + flags);
    return nlohmann::json::parse(outcome.out).at("depth").dump();
  };
  const std::string byRadius = exported({"plot", "cost"}, "x.csv");
  EXPECT_THAT(byRadius, HasSubstr("\nsamples,Levels,0.1," + depthWith({"--delta-x=0.1"}) + ","));
  EXPECT_THAT(byRadius,
              ContainsRegex("\nwhole box,Levels,[^,]+," + depthWith({"--every-input"}) + ","));
  EXPECT_THAT(byRadius, HasSubstr("\nsamples,Total degree,0.1,"));
  EXPECT_THAT(exported({"plot", "cost"}, "y.csv", {"--against=delta-y", "--margin=9"}),
              HasSubstr("\nsamples,Levels,0.001," + depthWith({"--delta-y=0.001", "--margin=9"})));
  EXPECT_THAT(exported({"table", "cost"}, "t.csv", {"--series=delta-x=0.1"}),
              ContainsRegex("\n0.1,[0-9]+," + depthWith({"--delta-x=0.1"}) + ","));
  exported({"plot", "cost"}, "cost.tex");
  compile("cost.tex");
}

}  // namespace
}  // namespace ligar::test
