#include "app/explorer/model/training_data.h"

#include <QObject>
#include <algorithm>
#include <numeric>
#include <random>

#include "core/import/sample_file.h"
#include "core/study/examples.h"
#include "widgets/wording.h"

namespace ligar {
namespace {

constexpr std::size_t kSplitParts = 5;

QString nameOf(const Samples& samples) {
  return QString::fromStdString(samples.source.name);
}

void requireLabels(const Samples& samples) {
  if (samples.labels.empty())
    refuseInWords(QObject::tr("%1 has no labels, and training needs a class for each sample.")
                      .arg(nameOf(samples)));
}

/// Always the same split, so that checkpoints fit it and seeds can be compared on it.
TrainingData split(const Samples& samples) {
  if (samples.size() < kSplitParts)
    refuseInWords(QObject::tr("%1 has too few samples to set a fifth aside for testing.")
                      .arg(nameOf(samples)));
  std::vector<std::size_t> order(samples.size());
  std::iota(order.begin(), order.end(), 0);
  std::shuffle(order.begin(), order.end(), std::mt19937_64(samples.size()));
  const std::size_t tested = samples.size() / kSplitParts;
  TrainingData data{samples.select(std::span(order).subspan(tested)),
                    samples.select(std::span(order).first(tested))};
  data.training.source.notes.emplace_back("A random fifth is set aside for testing.");
  data.test.source.notes.emplace_back("This is the fifth that is set aside.");
  return data;
}

TrainingData readFiles(const TrainingFiles& files, const DataChoice& choice) {
  const auto read = [&](const std::filesystem::path& path, const std::filesystem::path& labels,
                        const std::vector<std::string>& classes) {
    SampleOptions options{
        .scale = choice.scale, .channelsLast = choice.channelsLast, .classes = classes};
    if (!labels.empty()) options.labels = labels;
    if (!files.labelColumn.empty()) options.labelColumn = files.labelColumn;
    if (choice.network) return readSamplesFor(*choice.network, path, options);
    Samples samples = readSamples(path, options);
    requireLabels(samples);
    return samples;
  };
  Samples samples = read(files.samples, files.labels, {});
  if (files.testSamples.empty()) return split(samples);
  Samples test = read(files.testSamples, files.testLabels, samples.classes);
  return {std::move(samples), std::move(test)};
}

}  // namespace

TrainingFiles fullFashionFiles() {
  const std::filesystem::path folder = "/usr/share/datasets/fashion-mnist";
  return {folder / "train-images-idx3-ubyte.gz", folder / "train-labels-idx1-ubyte.gz",
          folder / "t10k-images-idx3-ubyte.gz", folder / "t10k-labels-idx1-ubyte.gz"};
}

TrainingData loadTrainingData(const DataChoice& choice) {
  if (choice.source == DataSource::FullFashion) return readFiles(fullFashionFiles(), choice);
  if (choice.source == DataSource::Files) return readFiles(choice.files, choice);
  if (choice.source == DataSource::Study) {
    if (!choice.study) refuseInWords(QObject::tr("No samples are open."));
    if (!choice.network) requireLabels(*choice.study);
    if (!choice.study->radii.empty())
      refuseInWords(QObject::tr("A box holds no samples to learn from. Choose other data."));
    if (choice.studyTest) return {*choice.study, *choice.studyTest};
    return split(*choice.study);
  }
  Example example = loadExample(choice.source == DataSource::Fashion ? "fashion" : "spirals");
  // A new model has seen neither part, so it learns from the larger.
  if (example.holdout.size() > example.samples.size()) std::swap(example.samples, example.holdout);
  return {std::move(example.samples), std::move(example.holdout)};
}

training::TrainingOptions withSuitableShape(training::TrainingOptions options, DataSource source) {
  options.model.width.reset();
  options.model.depth.reset();
  if (options.model.name.ends_with("mlp") && source != DataSource::FullFashion)
    options.model.width = 64;
  options.model = options.model.withDefaults();
  return options;
}

training::TrainingOptions withSuitableSchedule(training::TrainingOptions options,
                                               DataSource source) {
  const training::TrainingOptions usual;
  const bool large = source == DataSource::FullFashion;
  options.epochs = large ? usual.epochs : source == DataSource::Spirals ? 100 : 15;
  options.batchSize = large ? usual.batchSize : 32;
  return options;
}

}  // namespace ligar
