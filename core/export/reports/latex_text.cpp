#include "core/export/reports/latex_text.h"

#include <algorithm>
#include <boost/locale/utf.hpp>
#include <fmt/core.h>

namespace ligar {
namespace {

using Utf8 = boost::locale::utf::utf_traits<char>;

constexpr std::pair<std::string_view, std::string_view> kSpellings[] = {
    {"δx", "$\\delta_x$"},
    {"δy", "$\\delta_y$"},
    {"δε", "$\\delta_\\varepsilon$"},
    {"δ", "$\\delta$"},
    {"ε", "$\\varepsilon$"},
    {"σ", "$\\sigma$"},
    {"Σ", "$\\Sigma$"},
    {"α", "$\\alpha$"},
    {"β", "$\\beta$"},
    {"μ", "$\\mu$"},
    {"√", "$\\surd$"},
    {"−", "$-$"},
    {"≤", "$\\le$"},
    {"≥", "$\\ge$"},
    {"≈", "$\\approx$"},
    {"×", "$\\times$"},
    {"±", "$\\pm$"},
    {"∝", "$\\propto$"},
    {"’", "'"},
    {"\u00a0", "~"},
    {"\u200b", "\\penalty9000{}"},
    {"·", "$\\cdot$"},
    {"–", "--"},
    {"…", "\\dots{}"},
    {"\\", "\\textbackslash{}"},
    {"{", "\\{"},
    {"}", "\\}"},
    {"$", "\\$"},
    {"&", "\\&"},
    {"#", "\\#"},
    {"%", "\\%"},
    {"_", "\\_"},
    {"^", "\\textasciicircum{}"},
    {"~", "\\textasciitilde{}"},
    {"<", "\\textless{}"},
    {">", "\\textgreater{}"},
    {"|", "\\textbar{}"},
    {"\"", "\\texttt{\\char34}"},
    {"`", "\\textasciigrave{}"},
    {"[", "{[}"},
    {"]", "{]}"},
    {"*", "{*}"},
    {"--", "-{}-{}"}};

/// ASCII, and the letters of Latin-1 that LaTeX's default encoding can compose.
bool isInDefaultFonts(char32_t code) {
  return code < 0x80 || (code >= 0xc0 && code <= 0xff &&
                         std::u32string_view(U"ÐðÞþ").find(code) == std::u32string_view::npos);
}

}  // namespace

std::string oneLine(std::string_view text) {
  std::string line;
  for (auto next = text.begin(); next != text.end();) {
    char32_t code = Utf8::decode(next, text.end());
    if (code > 0x10ffff || code == 0xfffe || code == 0xffff) code = 0xfffd;
    Utf8::encode(code < 0x20 || code == 0x7f ? U' ' : code, std::back_inserter(line));
  }
  return line;
}

std::string latexText(std::string_view text) {
  const std::string line = oneLine(text);
  std::string latex;
  for (std::string_view rest = line; !rest.empty();) {
    const auto* spelling = std::ranges::find_if(
        kSpellings, [&](const auto& entry) { return rest.starts_with(entry.first); });
    if (spelling != std::end(kSpellings)) {
      latex += spelling->second;
      rest.remove_prefix(spelling->first.size());
      continue;
    }
    auto next = rest.begin();
    const std::uint32_t code = Utf8::decode(next, rest.end());
    const std::string character(rest.begin(), next);
    // Only XeTeX and LuaTeX have \Umathcode, and they take any character.
    latex +=
        isInDefaultFonts(code)
            ? character
            : fmt::format("{{\\ifdefined\\Umathcode {}\\else(U+{:04X})\\fi}}", character, code);
    rest.remove_prefix(character.size());
  }
  return latex;
}

std::string latexWidth(double millimetres) {
  return fmt::format(
      "\\edef\\LigarWidth{{\\ifdim\\linewidth<{0:.2f}mm\\the\\linewidth\\else{0:.2f}mm\\fi}}%\n",
      millimetres);
}

std::string latexFile(const std::string& package, const std::string& caption,
                      const ExportParameters& parameters, const std::string& body) {
  std::string comments = fmt::format("% \\caption{{{}}}\n", caption);
  for (const auto& [key, value] : parameters)
    comments += fmt::format("% {}: {}\n", key, oneLine(value));
  return fmt::format(R"(% Compile this file by itself, or \input it after \usepackage{{{0}}}.
{1}\expandafter\ifx\csname @nodocument\endcsname\relax
  \def\LigarBegin{{}}\def\LigarEnd{{}}%
\else
  \def\LigarBegin{{\documentclass{{article}}\usepackage[margin=15mm]{{geometry}}%
    \usepackage{{{0}}}\pagestyle{{empty}}\begin{{document}}\noindent}}%
  \def\LigarEnd{{\end{{document}}}}%
\fi
\LigarBegin
{2}\LigarEnd
)",
                     package, comments, body);
}

}  // namespace ligar
