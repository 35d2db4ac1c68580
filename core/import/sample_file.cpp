#include "core/import/sample_file.h"

#include <cmath>

#include "core/import/file_content.h"
#include "core/import/file_kind.h"
#include "core/import/samples/input_fit.h"
#include "core/import/samples/labels.h"
#include "core/import/text/text_content.h"
#include "core/network/network.h"
#include "core/support/files.h"
#include "core/support/refusal.h"

namespace ligar {
namespace {

std::string_view requireText(const TextContent& content) {
  if (startsLikeOnnx(content.text())) refuse("looks like a network, not samples or labels");
  if (content.isBinary()) refuse("is not an NPY, NPZ, IDX, image or text file");
  return content.text();
}

StoredSamples decode(std::string_view bytes, const SampleRequest& request) {
  if (const auto array = findArray(bytes)) return arraySamples(*array, request);
  if (startsLikeZip(bytes)) return npzSamples(bytes, request);
  if (startsLikeImage(bytes)) return imageSample(bytes, request);
  const TextContent content(bytes);
  const std::string_view text = requireText(content);
  return startsLikeVnnlib(text) ? vnnlibSamples(text, request) : tableSamples(text, request);
}

void applyScale(StoredSamples& stored, const SampleRequest& request) {
  const bool takesBytes = request.network != nullptr && request.network->takesBytes;
  const auto values = stored.samples.values.values();
  if (stored.white == kWhiteWord) stored.markRevised();
  if (const auto scale = request.options.scale) {
    for (double& value : values) value *= *scale;
    stored.note(fmt::format("The values are multiplied by {}.", *scale));
  } else if (takesBytes && stored.white == kWhiteByte) {
    stored.note("The values stay bytes, as the network takes them.");
    stored.markRevised();
  } else if (stored.white != 0) {
    const double divisor = stored.samples.divisor = stored.white / (takesBytes ? kWhiteByte : 1);
    for (double& value : values) value /= divisor;
    stored.note(fmt::format("The values are {}, so they are divided by {}.",
                            stored.white == kWhiteByte ? "bytes" : "16-bit pixels", divisor));
  } else if (takesBytes && !std::ranges::all_of(values, isByte)) {
    stored.guess("The network takes bytes, but not all values are whole numbers from 0 to 255.");
  }
  if (stored.white != 0)
    stored.samples.fullScale =
        stored.white * request.options.scale.value_or(1) / stored.samples.divisor;
}

void requireFinite(const Matrix& values) {
  for (std::size_t row = 0; row < values.rows(); ++row) {
    for (const double value : values.row(row)) {
      if (std::isfinite(value)) continue;
      refuse("sample {} holds {}", row, std::isnan(value) ? "NaN" : "an infinite value");
    }
  }
}

std::vector<int> readLabels(const std::filesystem::path& path, StoredSamples& stored) {
  const std::size_t expected = stored.count;
  const std::string name = path.filename().string();
  const std::string bytes = readBytes(path);
  std::vector<int> labels = parseLabels(bytes, name);
  // pandas heads a column without a name with 0.
  if (labels.size() == expected + 1 && labels.front() == 0 && bytes.starts_with('0')) {
    labels.erase(labels.begin());
    stored.guess(fmt::format("The first line of {}, 0, is taken as its header.", name));
  }
  if (labels.size() != expected) {
    refuse("has {} samples, but {} has {} labels", expected, name, labels.size());
  }
  return labels;
}

/// Runs a format's reader, and then does what all formats share.
Samples finish(const std::string& name, const SampleRequest& request,
               const std::function<StoredSamples()>& read) {
  return withContext(name, [&] {
    const SampleOptions& options = request.options;
    if (options.limit == 0) refuse("the limit on samples must be at least 1");
    if (!std::isfinite(options.scale.value_or(1))) refuse("the scale must be finite");
    StoredSamples stored = read();
    Samples& samples = stored.samples;
    samples.source.name = name;
    if (request.network != nullptr) matchAxes(stored, *request.network, options.channelsLast);
    applyScale(stored, request);
    requireFinite(samples.values);
    if (options.labels) {
      if (!samples.labels.empty()) stored.note("The labels file replaces these labels.");
      samples.labels = readLabels(*options.labels, stored);
      samples.classes.clear();
    }
    matchClasses(stored, request);
    if (!samples.labels.empty()) samples.labels.resize(samples.size());
    return std::move(samples);
  });
}

Samples decodeFile(std::string_view bytes, const std::string& name, const SampleRequest& request) {
  return finish(name, request, [&] {
    const FileContent content(bytes);
    StoredSamples stored = decode(content.bytes(), request);
    stored.samples.source.sha256 = content.provenance(name).sha256;
    return stored;
  });
}

Samples readPath(const std::filesystem::path& path, const SampleRequest& request) {
  if (!isFolder(path)) return decodeFile(readBytes(path), path.filename().string(), request);
  const auto name = (absolute(path) / "").lexically_normal().parent_path().filename();
  return finish(name.string(), request, [&] { return folderSamples(path, request); });
}

Interval parseSide(std::string_view pair) {
  const std::size_t colon = pair.find(':');
  const auto lower = encloseDecimal(trimmed(pair.substr(0, colon)));
  const auto upper = encloseDecimal(trimmed(pair.substr(colon + 1)));
  if (colon == std::string_view::npos || !lower || !upper) {
    refuse("--box: {} is not LO:HI, two finite numbers with decimal points{}", cited(pair),
           pair.find("inf") == std::string_view::npos
               ? ""
               : ". No polynomial holds on the unbounded range that layer 1 would have");
  }
  return {lower->lower, upper->upper};
}

}  // namespace

Samples readSamples(const std::filesystem::path& path, const SampleOptions& options) {
  return readPath(path, {options});
}

Samples readSamplesFor(const Network& network, const std::filesystem::path& path,
                       const SampleOptions& options) {
  if (options.labelColumn.value_or("none") == "none" || isFolder(path))
    return readPath(path, {options, &network});
  const std::string bytes = readBytes(path);
  const std::string name = path.filename().string();
  // A command's label column also reaches its other files, such as held-out samples, which may have
  // none. So a file that does not fit the network without that column is read whole.
  std::optional<Samples> labelled;
  std::exception_ptr refusal;
  try {
    labelled = decodeFile(bytes, name, {options, &network});
    if (labelled->values.columns() == network.inputSize()) return std::move(*labelled);
  } catch (const InputError&) {
    refusal = std::current_exception();
  }
  SampleOptions whole = options;
  whole.labelColumn = "none";
  Samples samples = decodeFile(bytes, name, {whole, &network});
  if (samples.values.columns() == network.inputSize()) {
    samples.source.noteGuess("It has no label column, since every column is an input.");
    return samples;
  }
  if (refusal) std::rethrow_exception(refusal);
  return std::move(*labelled);
}

Samples parseSamples(std::string_view bytes, const std::string& name) {
  return decodeFile(bytes, name, {});
}

Samples boxSamples(const Network& network, std::string_view text) {
  std::vector<Interval> box;
  for (std::size_t start = 0; start <= text.size();) {
    const std::size_t end = std::min(text.find(',', start), text.size());
    box.push_back(parseSide(text.substr(start, end - start)));
    start = end + 1;
  }
  if (box.size() == 1) box = std::vector(network.inputSize(), box[0]);
  if (box.size() != network.inputSize()) {
    refuse("--box: there are {} pairs, but {} takes {} inputs", box.size(), network.source.name,
           network.inputSize());
  }
  Samples samples = samplesFromBoxes({box}, FileContent(text).provenance("--box"));
  samples.shape = network.inputShape;
  return samples;
}

std::vector<int> parseLabels(std::string_view bytes, const std::string& name) {
  return withContext(name, [&] {
    const FileContent content(bytes);
    if (const auto array = findArray(content.bytes())) return labelsOf(array->allRows());
    if (startsLikeZip(content.bytes())) return labelsOf(npzLabels(content.bytes()));
    return labelsOf(tableLabels(requireText(TextContent(content.bytes()))));
  });
}

}  // namespace ligar
