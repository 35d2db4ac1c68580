// NPZ: a ZIP archive with an NPY file for each named array.
#include <functional>
#include <memory>
#include <zip.h>

#include "core/import/samples/labels.h"
#include "core/import/text/text_content.h"
#include "core/support/limits.h"
#include "core/support/refusal.h"

namespace ligar {
namespace {

struct ArrayNames {
  std::string_view samples;
  std::string_view labels;
};

/// In order of preference.
constexpr auto kNames = std::to_array<ArrayNames>({{"x", "y"},
                                                   {"images", "labels"},
                                                   {"inputs", "targets"},
                                                   {"data", "target"},
                                                   {"samples", "label"},
                                                   {"features", "labels"},
                                                   {"x_train", "y_train"},
                                                   {"train_images", "train_labels"},
                                                   {"x_test", "y_test"},
                                                   {"test_images", "test_labels"},
                                                   {"arr_0", "arr_1"}});
/// The first few belong to no split, so they go with each other.
constexpr std::size_t kPlainNames = 6;

class Archive {
 public:
  struct Entry {
    std::string name;
    zip_stat_t stored;
  };

  explicit Archive(std::string_view bytes) : size_(bytes.size()) {
    zip_source_t* source = zip_source_buffer_create(bytes.data(), bytes.size(), 0, nullptr);
    zip_.reset(zip_open_from_source(source, ZIP_RDONLY, nullptr));
    if (!zip_) {
      zip_source_free(source);
      refuse("the ZIP archive is truncated or damaged");
    }
    const auto count = static_cast<std::size_t>(zip_get_num_entries(zip_.get(), 0));
    for (std::size_t index = 0; index < count; ++index) {
      zip_stat_t stored;
      if (zip_stat_index(zip_.get(), index, 0, &stored) != 0) refuse("the ZIP archive is damaged");
      const std::string_view name = stored.name;
      if (name.ends_with(".npy")) {
        arrays_.push_back({std::string(name.substr(0, name.size() - 4)), stored});
      }
    }
  }

  bool empty() const { return arrays_.empty(); }
  std::size_t size() const { return arrays_.size(); }

  const Entry* find(std::string_view name) const {
    const auto found = std::ranges::find_if(
        arrays_, [&](const Entry& entry) { return lowerCase(entry.name) == name; });
    return found == arrays_.end() ? nullptr : &*found;
  }

  const Entry* findFirst(std::span<const ArrayNames> names,
                         std::string_view ArrayNames::*role) const {
    for (const ArrayNames& pair : names) {
      if (const Entry* entry = find(pair.*role)) return entry;
    }
    return nullptr;
  }

  /// The array that is named for this role, or the only one.
  const Entry& choose(std::string_view ArrayNames::*role) const {
    constexpr std::size_t kMostListed = 20;
    if (empty()) refuse("is a ZIP archive without NPY arrays; unpack it first");
    if (const Entry* entry = findFirst(kNames, role)) return *entry;
    if (arrays_.size() == 1) return arrays_[0];
    std::string list;
    for (const Entry& entry : std::span(arrays_).first(std::min(arrays_.size(), kMostListed))) {
      list += (list.empty() ? "" : ", ") + cited(entry.name);
    }
    refuse("holds the arrays {}; name the samples x and their labels y", list);
  }

  /// Gives the array to `use`, while its bytes are unpacked.
  template <typename Use>
  auto read(const Entry& entry, const Use& use) const {
    return withContext(cited(entry.name), [&] {
      const std::string bytes = unpack(entry.stored);
      const auto array = findArray(bytes);
      if (!array) refuse("is not an NPY array");
      return std::invoke(use, *array);
    });
  }

 private:
  std::string unpack(const zip_stat_t& stored) const {
    constexpr std::size_t kBestDeflateRatio = 1032;
    if (stored.size > limits::kUnpackedBytes) {
      refuse("unpacks to {} bytes; the limit is {} MiB", stored.size,
             limits::kUnpackedBytes / limits::kMebibyte);
    }
    if (stored.size > size_ * kBestDeflateRatio) refuse("claims more data than the archive holds");
    const std::unique_ptr<zip_file_t, int (*)(zip_file_t*)> file(
        zip_fopen_index(zip_.get(), stored.index, 0), zip_fclose);
    if (!file) refuse("cannot be unpacked: {}", zip_strerror(zip_.get()));
    std::string bytes(stored.size, '\0');
    char beyond = 0;  // Reading past the end compares the checksum.
    if (zip_fread(file.get(), bytes.data(), bytes.size()) != std::ssize(bytes) ||
        zip_fread(file.get(), &beyond, 1) != 0) {
      refuse("the packed data is damaged");
    }
    return bytes;
  }

  std::size_t size_;
  std::unique_ptr<zip_t, void (*)(zip_t*)> zip_{nullptr, zip_discard};
  std::vector<Entry> arrays_;
};

const Archive::Entry* findLabels(const Archive& archive, const std::string& samples) {
  const auto split = std::span(kNames).subspan(kPlainNames);
  const auto pair = std::ranges::find(split, lowerCase(samples), &ArrayNames::samples);
  if (pair != split.end() && archive.find(pair->labels) != nullptr) {
    return archive.find(pair->labels);
  }
  return archive.findFirst(std::span(kNames).first(kPlainNames), &ArrayNames::labels);
}

}  // namespace

bool startsLikeZip(std::string_view bytes) {
  return bytes.starts_with("PK\3\4") || bytes.starts_with("PK\5\6");
}

bool isNpz(std::string_view bytes) {
  return startsLikeZip(bytes) && !Archive(bytes).empty();
}

StoredSamples npzSamples(std::string_view bytes, const SampleRequest& request) {
  const Archive archive(bytes);
  const auto& samples = archive.choose(&ArrayNames::samples);
  StoredSamples stored =
      archive.read(samples, [&](const StoredArray& array) { return arraySamples(array, request); });
  // np.savez(f, x, y) numbers the arrays, so only their order tells what they are.
  const bool isSettled = samples.name != kNames.back().samples || archive.size() == 1;
  stored.note(fmt::format("The array {} holds the samples.", cited(samples.name)), isSettled);
  const auto* labels = findLabels(archive, samples.name);
  if (labels == nullptr || labels == &samples || request.options.labels ||
      request.options.labelColumn) {
    return stored;
  }
  try {
    std::vector<int> classes = labelsOf(archive.read(*labels, &StoredArray::allRows));
    if (classes.size() != stored.count) {
      refuse("it has {} labels for {} samples", classes.size(), stored.count);
    }
    stored.samples.labels = std::move(classes);
    stored.note(fmt::format("The array {} holds the labels.", cited(labels->name)), isSettled);
  } catch (const InputError& error) {  // The targets of a regression are no reason to refuse.
    stored.note(fmt::format("The array {} is left out: {}.", cited(labels->name), error.what()));
  }
  return stored;
}

Matrix npzLabels(std::string_view bytes) {
  const Archive archive(bytes);
  return archive.read(archive.choose(&ArrayNames::labels), &StoredArray::allRows);
}

}  // namespace ligar
