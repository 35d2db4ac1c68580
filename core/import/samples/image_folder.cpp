#include <map>

#include "core/import/file_kind.h"
#include "core/import/samples/image_format.h"
#include "core/import/text/text_content.h"
#include "core/support/digest.h"
#include "core/support/files.h"
#include "core/support/limits.h"
#include "core/support/refusal.h"

namespace ligar {
namespace {

namespace fs = std::filesystem;

/// Sorts without regard to case, and numbers by value: the length of each goes before its digits.
std::string naturalKey(const fs::path& path) {
  const std::string name = lowerCase(path.string());
  std::string key;
  for (std::size_t at = 0; at < name.size();) {
    const std::size_t end = std::min(name.find_first_not_of("0123456789", at), name.size());
    if (end == at) {
      key += name[at++];
      continue;
    }
    at = std::min(name.find_first_not_of('0', at), end);
    key += fmt::format("{:03}{}", end - at, name.substr(at, end - at));
    at = end;
  }
  return key + '\0' + path.string();
}

bool isImageName(const fs::path& path) {
  const std::string extension = lowerCase(path.extension().string());
  const auto known = {".png", ".jpg", ".jpeg", ".bmp", ".pgm", ".ppm"};
  return std::ranges::count(known, extension) > 0;
}

struct Listing {
  std::map<std::string, fs::path> images;  ///< Within the folder, by their natural keys.
  std::vector<std::string> skipped;
  std::size_t entries = 0;
};

void list(const fs::path& root, const fs::path& subfolder, Listing& listing) {
  for (const fs::directory_entry& entry : fs::directory_iterator(root / subfolder)) {
    if (++listing.entries > limits::kFolderEntries) {
      refuse("the folder exceeds the limit of {} entries", limits::kFolderEntries);
    }
    const std::string name = entry.path().filename().string();
    const fs::path path = subfolder / name;
    const bool hidden = name.starts_with('.') || name == "__MACOSX";
    if (!hidden && subfolder.empty() && entry.is_directory()) {
      list(root, path, listing);
    } else if (!hidden && isImageName(path) && entry.is_regular_file()) {
      listing.images[naturalKey(path)] = path;
    } else {
      listing.skipped.push_back(path.string());
    }
  }
}

Listing listImages(const fs::path& folder) {
  Listing listing;
  try {
    list(folder, {}, listing);
  } catch (const fs::filesystem_error& error) {
    refuse("{} cannot be read: {}", error.path1().string(), error.code().message());
  }
  if (listing.images.empty()) {
    refuse("there are no PNG, JPEG, BMP or PGM images in the folder or its direct subfolders");
  }
  return listing;
}

/// Subfolders named by numbers are those classes. Others are numbered as torchvision and Keras do.
void labelBySubfolder(StoredSamples& stored, const std::vector<fs::path>& images,
                      const SampleOptions& options) {
  std::map<std::string, int> classes;
  for (const fs::path& image : images) classes[image.parent_path().string()] = 0;
  const bool numbered = std::ranges::all_of(classes, [](const auto& entry) {
    return isClassNumber(parseNumber(entry.first).value_or(-1));
  });
  if (classes.size() == 1 && !numbered &&
      std::ranges::count(options.classes, classes.begin()->first) == 0)
    return;
  if (classes.contains("")) {
    stored.note("Some images are outside the subfolders, so these give no labels.");
    return;
  }
  int next = 0;
  for (auto& [name, label] : classes) {
    label = numbered ? static_cast<int>(parseNumber(name).value_or(0)) : next++;
    if (!numbered) stored.samples.classes.push_back(name);
  }
  for (const fs::path& image : images) {
    stored.samples.labels.push_back(classes[image.parent_path().string()]);
  }
  stored.note("The subfolders' names are the labels.");
}

}  // namespace

StoredSamples folderSamples(const fs::path& folder, const SampleRequest& request) {
  const Listing listing = listImages(folder);
  std::vector<fs::path> images;
  std::vector<ImageSize> sizes;
  std::string digests;
  for (const auto& entry : listing.images) {
    const fs::path& image = images.emplace_back(entry.second);
    const std::string bytes = readBytes(folder / image);
    if (sizes.size() < request.kept(listing.images.size()))
      sizes.push_back(withContext(image.string(), [&] { return imageSize(bytes); }));
    digests += digest(bytes) + "  " + image.string() + "\n";
  }
  StoredSamples stored = prepareImages(sizes, images.size(), request);
  stored.samples.source.sha256 = digest(digests);
  for (std::size_t row = 0; row < sizes.size(); ++row) {
    const std::string bytes = readBytes(folder / images[row]);
    withContext(images[row].string(), [&] { decodeImage(bytes, stored, row); });
  }
  if (!request.options.labels) labelBySubfolder(stored, images, request.options);
  if (!listing.skipped.empty()) {
    stored.note(fmt::format("Entries skipped as hidden or not images: {}, such as {}.",
                            listing.skipped.size(), cited(std::ranges::min(listing.skipped))));
  }
  return stored;
}

}  // namespace ligar
