#pragma once

#include "app/cli/flags/flags.h"
#include "widgets/export/figure_edits.h"

namespace ligar::cli {

/// The flags of `plot` that do what the export dialog does.
class LookFlags {
 public:
  void declare(Flags flags);
  /// Overrules a study's choices for these figures. Throws InputError.
  ExportChoices applyTo(ExportChoices choices, std::span<const ExportSource> sources) const;

 private:
  using Edit = std::function<void(FigureEdits&)>;

  /// Given once, the flag edits each figure. Given twice, it edits a pair's two in turn.
  void declareEdit(Flags& flags, const std::string& name, const std::string& valueName,
                   const std::string& help, const std::function<Edit(const std::string&)>& read);
  void declareAxis(Flags& flags, const std::string& name, const std::string& which,
                   AxisEdits FigureEdits::*axis);
  void rename(ExportChoices& choices, std::span<const ExportSource> sources) const;

  std::optional<QString> size_;
  std::optional<double> fontPoints_;
  std::optional<Typeface> typeface_;
  bool title_ = false;
  std::map<std::string, std::vector<Edit>> edits_;  ///< By flag.
  std::vector<std::string> seriesNames_;
};

}  // namespace ligar::cli
