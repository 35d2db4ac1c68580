#include "app/explorer/model/open_request.h"

#include <QObject>
#include <algorithm>
#include <map>

#include "core/import/file_kind.h"
#include "core/study/examples.h"
#include "widgets/wording.h"

namespace ligar {
namespace {

using Path = std::filesystem::path;

QString nameOf(const Path& path) {
  return QString::fromStdString(path.filename().string());
}

std::map<FileKind, Path> sortByKind(const std::vector<Path>& paths) {
  std::map<FileKind, Path> files;
  for (const Path& path : paths) {
    const Path& first = files.emplace(classifyFile(path), path).first->second;
    if (first == path) continue;
    refuseInWords(QObject::tr("%1 and %2 are of the same kind: open at most one network, one "
                              "file of samples and one of labels")
                      .arg(nameOf(first), nameOf(path)));
  }
  return files;
}

Path sourcePath(const Path& path) {
  return isFolder(path) ? canonical(path) / "" : absolute(path);
}

/// Reads the user's samples or test set again, since the network settles how; closes any that do
/// not fit it, and an example's.
void refit(Inputs& inputs, InputRole role) {
  auto& samples = role == InputRole::Samples ? inputs.samples : inputs.holdout;
  if (samples && !inputs.sources.parts.at(role).isFromExample()) {
    try {
      Inputs attempt = inputs;
      readInput(attempt, role);
      inputs = std::move(attempt);
      return;
    } catch (const InputError&) {
      // The file may be gone, which is no reason to lose what was read from it.
      if (samples->values.columns() == inputs.network->inputSize()) return;
    }
  }
  samples.reset();
  inputs.sources.remove(role);
}

void replaceNetwork(Inputs& inputs, const Path& path, const Normalisation& normalisation) {
  inputs.sources.example.clear();
  inputs.sources.parts[InputRole::Network] = {.path = absolute(path),
                                              .normalisation = normalisation};
  inputs.warnings.clear();
  inputs.wholeBox.reset();
  readInput(inputs, InputRole::Network);
  refit(inputs, InputRole::Samples);
  refit(inputs, InputRole::Holdout);
}

/// Reads the samples and labels among the files, as the samples proper or as the test set.
void replaceSamples(Inputs& inputs, const std::map<FileKind, Path>& files, SampleOptions options,
                    InputRole role) {
  auto& parts = inputs.sources.parts;
  if (options.labels) options.labels = absolute(*options.labels);
  if (files.contains(FileKind::Samples))
    inputs.sources.setFile(role, sourcePath(files.at(FileKind::Samples)), options);
  if (files.contains(FileKind::Labels)) {
    if (!parts.contains(role) || parts.at(role).path.empty()) {
      refuseInWords(QObject::tr("%1 holds labels: open it with or after a file of samples")
                        .arg(nameOf(files.at(FileKind::Labels))));
    }
    parts[labelsOf(role)] = {.path = absolute(files.at(FileKind::Labels))};
  }
  if (files.contains(FileKind::Samples) || files.contains(FileKind::Labels))
    readInput(inputs, role);
}

}  // namespace

Loaded readFiles(const LaunchRequest& request, const Inputs& open) {
  const std::map<FileKind, Path> files = sortByKind(request.files);
  Inputs inputs = open;
  const bool hasNetwork = files.contains(FileKind::Network);
  if (request.box && files.size() > (hasNetwork ? 1U : 0U))
    refuseInWords(QObject::tr("A box stands in for samples and labels: give one or the other"));
  if (!hasNetwork && !request.normalisation.empty())
    refuseInWords(
        QObject::tr("--mean, --std and --normalised-units need a network: open it with them"));
  if (files.contains(FileKind::Samples)) inputs.samples.reset();
  if (hasNetwork) replaceNetwork(inputs, files.at(FileKind::Network), request.normalisation);
  if (request.box) {
    inputs.sources.setBox(*request.box);
    readInput(inputs, InputRole::Samples);
  }
  replaceSamples(inputs, files, request.sampleOptions, InputRole::Samples);
  // Adding labels reads the samples again, and their file may have changed meanwhile.
  const bool amends = files.size() == 1 && files.contains(FileKind::Labels) &&
                      inputs.samples->source.sha256 == open.samples->source.sha256;
  return {request, std::move(inputs), amends};
}

Loaded readHoldout(const std::vector<Path>& paths, Inputs inputs) {
  const std::map<FileKind, Path> files = sortByKind(paths);
  if (files.contains(FileKind::Network)) {
    refuseInWords(QObject::tr("%1 is a network, but a test set is samples and their labels")
                      .arg(nameOf(files.at(FileKind::Network))));
  }
  replaceSamples(inputs, files, inputs.sources.holdoutOptions(), InputRole::Holdout);
  if (files.empty()) {
    inputs.holdout.reset();
    inputs.sources.remove(InputRole::Holdout);
  }
  return {.inputs = std::move(inputs), .amends = true};
}

Loaded readExample(const LaunchRequest& request) {
  return {.request = request,
          .inputs = readAgain(InputSources::ofExample(request.example, request.sampleOptions.limit),
                              {.normalisation = request.normalisation, .box = request.box}),
          .options = exampleOptions(request.example),
          .everyInput = exampleIsForEveryInput(request.example)};
}

std::optional<StudyAt> readAnyStudy(const LaunchRequest& request) {
  const auto file = std::ranges::find_if(request.files, looksLikeStudy);
  if (file == request.files.end()) return std::nullopt;
  const SampleOptions& options = request.sampleOptions;
  if (request.files.size() > 1 || options.labels || options.limit || options.scale ||
      options.labelColumn || options.channelsLast || request.box ||
      !request.normalisation.empty()) {
    refuseInWords(QObject::tr("%1 is a study, which names its own inputs: open it by itself")
                      .arg(nameOf(*file)));
  }
  return StudyAt{readStudy(*file), absolute(*file)};
}

}  // namespace ligar
