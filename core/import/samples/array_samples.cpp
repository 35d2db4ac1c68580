#include "core/import/samples/input_fit.h"
#include "core/import/samples/labels.h"
#include "core/support/refusal.h"

namespace ligar {
namespace {

std::vector<double> columnOf(const StoredArray& array, std::size_t column) {
  std::vector<double> values(array.shape[0]);
  for (std::size_t row = 0; row < values.size(); ++row) {
    values[row] = array.type.read(array.data, array.columnMajor ? column * array.shape[0] + row
                                                                : row * array.shape[1] + column);
  }
  return values;
}

void takeLabelColumn(StoredSamples& stored, const StoredArray& array,
                     const SampleRequest& request) {
  const std::size_t width = array.shape[1];
  const auto read = [&](std::size_t column) { return columnOf(array, column); };
  const auto label = findLabelColumn(width, read, request);
  if (!label) return;
  adoptLabels(stored, read(*label), *label == 0 ? "The first column" : "The last column",
              request.options.labelColumn.has_value());
  Matrix rest(stored.samples.size(), width - 1);
  for (std::size_t row = 0; row < rest.rows(); ++row) {
    std::ranges::copy(stored.samples.values.row(row).subspan(*label == 0 ? 1 : 0, width - 1),
                      rest.row(row).begin());
  }
  stored.samples.values = std::move(rest);
  stored.samples.shape = {width - 1};
}

}  // namespace

StoredSamples arraySamples(StoredArray array, const SampleRequest& request) {
  const bool areBytes = array.type.kind == ElementType::Kind::Unsigned && array.type.size == 1;
  StoredSamples stored{.white = areBytes ? kWhiteByte : 0};
  if (isOneSample(array.shape, request.network)) {
    stored.note(fmt::format("The array of shape {} is one sample.", describe(array.shape)));
    array.shape.insert(array.shape.begin(), 1);
  }
  stored.count = array.shape[0];
  stored.samples.values = array.rows(request.kept(stored.count));
  stored.samples.shape = array.shape.size() == 1 ? Shape{1} : array.rowShape();
  if (array.shape.size() == 2) {
    takeLabelColumn(stored, array, request);
  } else if (request.options.labelColumn.value_or("none") != "none") {
    refuse("an array of shape {} has no label column", describe(array.shape));
  }
  return stored;
}

}  // namespace ligar
