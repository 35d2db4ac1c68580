#include "core/study/study_file.h"

#include <algorithm>
#include <bit>
#include <nlohmann/json.hpp>

#include "core/import/file_kind.h"
#include "core/ligar/coverage.h"
#include "core/study/study_fields.h"
#include "core/support/digest.h"
#include "core/support/files.h"
#include "core/support/limits.h"
#include "core/support/refusal.h"

namespace ligar {

void visitFields(StudyOrigin& value, const auto& field) {
  field("path", value.file);
  field("sha256", value.sha256);
}

namespace {

namespace fs = std::filesystem;
using Node = nlohmann::json;

constexpr const char* kOriginKey = "copy_of";

/// Spells out values so that layout, the order of keys and the spelling of numbers do not matter.
/// Names and paths are left out, since people may edit them.
void appendCanonical(std::string& bytes, const Node& node) {
  if (node.is_number()) {
    const auto bits = std::bit_cast<std::uint64_t>(node.get<double>() + 0.0);  // −0 counts as 0.
    bytes += '#';
    for (int shift = 0; shift < 64; shift += 8) bytes += static_cast<char>(bits >> shift);
  } else if (node.is_structured()) {
    bytes += '[';
    for (auto item = node.begin(); item != node.end(); ++item) {
      if (node.is_object() && (item.key() == "name" || item.key() == "path")) continue;
      if (node.is_object()) bytes += item.key();
      appendCanonical(bytes, *item);
    }
    bytes += ']';
  } else {
    bytes += node.dump();
  }
}

/// Ties the results to their inputs, so that a damaged number is never shown as certified.
std::string checksum(const Node& root) {
  std::string bytes;
  for (const char* key : {"inputs", "current", "pins", "others"})
    appendCanonical(bytes, root.at(key));
  if (const Node more = root.value("other_inputs", Node()); !more.empty())
    appendCanonical(bytes, more);
  return digest(bytes);
}

void requireSoundSources(const InputSources& sources) {
  const auto& parts = sources.parts;
  if (!parts.contains(InputRole::Network) || !parts.contains(InputRole::Samples))
    refuse("it names no network or no samples");
  for (const auto& [role, part] : parts) {
    const bool labels = role == InputRole::Labels || role == InputRole::HoldoutLabels;
    if (part.sha256.empty() || part.limit == 0 ||
        (part.isFromExample() && (labels || sources.example.empty())) ||
        (part.box && (role != InputRole::Samples || !part.path.empty())))
      refuse("the input \"{}\" is incomplete", optionName(role));
  }
}

std::vector<Run*> everyRun(Study& study) {
  std::vector<Run*> runs = study.runs();
  for (PinnedInputs& other : study.otherInputs) {
    for (Run& pin : other.pins) runs.push_back(&pin);
    for (Run& run : other.others) runs.push_back(&run);
  }
  return runs;
}

/// Those that name a file.
std::vector<fs::path*> everyPath(Study& study) {
  std::vector<fs::path*> paths;
  const auto add = [&](InputSources& sources) {
    for (auto& [role, part] : sources.parts)
      if (!part.path.empty()) paths.push_back(&part.path);
  };
  add(study.sources);
  for (PinnedInputs& other : study.otherInputs) add(other.sources);
  return paths;
}

void requireUsableParameters(Study& study) {
  study.parameters.budget.validate();
  if (study.parameters.sampleLimit == 0) refuse("the sample limit is 0");
  study.design.validate();
  study.exports.validate();
  std::vector<Sweep> sweeps = study.otherSweeps;
  sweeps.push_back(study.sweep);
  for (const Sweep& sweep : sweeps)
    for (const Run& run : sweep.around({.options = study.parameters.budget}))
      run.options.validate();
  for (const Run* run : everyRun(study)) {
    run->options.validate();
    run->design.validate();
  }
}

Study parseStudy(std::string_view text) {
  Node root = codec::parse(text, kStudyFormat);
  return withContext("is damaged", [&] {
    auto study = codec::decode<Study>(root, kStudyFormat);
    if (root["checksum"] != checksum(root)) refuse("its results do not match its checksum");
    requireSoundSources(study.sources);
    for (const PinnedInputs& other : study.otherInputs) {
      requireSoundSources(other.sources);
      for (const Run& pin : other.pins) requireConsistent(pin);
    }
    requireUsableParameters(study);
    // A study without these keys gets the designs that it had when it was saved.
    if (!root.contains(nlohmann::json::json_pointer("/design/form"))) {
      study.design.form = Form::Classic;
      study.design.scales = Scales::Neuron;
      study.design.margin = study.design.margin.value_or(kSampleMargin);
    }
    if (!root.contains(nlohmann::json::json_pointer("/current/design"))) {
      for (Run* run : study.runs()) run->design = study.design;
    }
    if (root.contains(kOriginKey))
      study.origin = codec::decode<StudyOrigin>(root[kOriginKey], kStudyFormat);
    return study;
  });
}

/// Links are resolved, so that ".." means the same here as to the file system.
fs::path realFolder(const fs::path& file) {
  return fs::weakly_canonical(fs::absolute(file).parent_path());
}

/// A study that is opened through a link finds its inputs from where it really is.
fs::path studyFolder(const fs::path& study) {
  return fs::weakly_canonical(fs::absolute(study)).parent_path();
}

Study studyOf(std::string_view text, const fs::path& path) {
  Study study = withContext(path.filename().string(), [&] { return parseStudy(text); });
  for (fs::path* input : everyPath(study)) *input = (studyFolder(path) / *input).lexically_normal();
  return study;
}

/// Of a large network's budgets, keeps only the iteration that is reported, and beside them only
/// the current pass.
void trimIfLarge(Study& study) {
  for (Run* run : everyRun(study)) {
    if (!run->budget || run->budget->iterations.empty()) continue;
    const Iteration& reported = reportedIteration(*run->budget);
    if (!isPacked(reported.epsilon)) continue;
    if (run != &study.current) run->pass.reset();
    Budget trimmed = *run->budget;
    trimmed.iterations = {reported};
    if (trimmed.best) trimmed.best = 0;
    run->budget = std::make_shared<const Budget>(std::move(trimmed));
  }
}

std::string keyLine(const char* key, const Node& value) {
  return fmt::format("\"{}\": {},\n", key,
                     value.dump(-1, ' ', false, Node::error_handler_t::replace));
}

}  // namespace

bool looksLikeStudy(const fs::path& path) {
  if (isFolder(path)) return false;
  if (path.extension() == ".ligar") return true;
  constexpr std::size_t kPeekedBytes = 64;
  const std::string start = readBytes(path, 0, std::min(kPeekedBytes, fileSize(path)));
  const std::size_t first = start.find_first_not_of("\xef\xbb\xbf \t\r\n");
  return first != std::string::npos && start[first] == '{';
}

Study readStudy(const fs::path& path) {
  const std::string text = readBytes(path, FileRole::Study);
  Study study = studyOf(text, path);
  study.origin = {fs::absolute(path), digest(text)};
  return study;
}

OpenedStudy openStudy(const fs::path& path) {
  Study study = readStudy(path);
  Inputs inputs = withContext(path.filename().string(), [&] { return loadStudyInputs(study); });
  return {std::move(study), std::move(inputs)};
}

std::string studyText(const Study& study, const fs::path& path) {
  Study stored = study;
  withContext(path.string() + ": cannot be written", [&] { requireUsableParameters(stored); });
  try {
    for (fs::path* input : everyPath(stored))
      *input = (realFolder(*input) / input->filename()).lexically_relative(studyFolder(path));
  } catch (const fs::filesystem_error& error) {
    refuse("{}: cannot be written: {}", path.string(), error.code().message());
  }
  trimIfLarge(stored);
  const Node root = codec::encode<Node>(stored, kStudyFormat);
  std::string text =
      fmt::format("{{\n\"format\": \"ligar-study\",\n\"version\": {},\n", kStudyFormat.version);
  visitFields(stored, [&](const char* key, const auto&) { text += keyLine(key, root[key]); });
  text += fmt::format("\"checksum\": \"{}\"\n}}\n", checksum(root));
  if (text.size() > limits::kFileBytes) {
    refuse("{}: cannot be written: a study may take {} MiB at most, so remove some pins",
           path.string(), limits::kFileBytes / limits::kMebibyte);
  }
  return text;
}

std::string storedStudyDigest(const fs::path& path) {
  std::error_code missing;
  return is_regular_file(path, missing) ? digest(readBytes(path, FileRole::Study)) : "";
}

std::string recoveryText(const Study& study, const fs::path& path) {
  StudyOrigin origin = study.origin;
  std::string text = studyText(study, path);
  return text.insert(text.find('\n') + 1,
                     keyLine(kOriginKey, codec::encode<Node>(origin, kStudyFormat)));
}

Study readRecoveryCopy(const fs::path& path) {
  Study study = studyOf(readBytes(path, FileRole::Study), path);
  study.isRecovered = true;
  return study;
}

}  // namespace ligar
