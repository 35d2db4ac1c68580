#pragma once

#include <string>
#include <string_view>

#include "core/network/provenance.h"

namespace ligar {

/// What a file holds: its bytes, which must outlive this, or what they unpack to if gzipped.
class FileContent {
 public:
  /// Refuses an empty file.
  explicit FileContent(std::string_view stored);

  std::string_view bytes() const { return unpacked_.empty() ? stored_ : unpacked_; }
  Provenance provenance(const std::string& name) const;

 private:
  std::string_view stored_;
  std::string unpacked_;
};

}  // namespace ligar
