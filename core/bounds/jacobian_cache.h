#pragma once

#include <string>
#include <unordered_map>
#include <vector>

namespace ligar {

/// A Jacobian row that took back-substitution.
struct CachedRow {
  std::vector<double> bounds;
  std::vector<bool> settled;  ///< The entries that more work would not tighten.
};

/// With piecewise-linear activations, a row depends only on its output and on which neurons are
/// dead, active or unstable. That pattern soon stops changing between passes.
class JacobianCache {
 public:
  using Additions = std::vector<std::pair<std::string, CachedRow>>;

  /// Threads may call this at once, between the calls below.
  const CachedRow* find(const std::string& key) const {
    for (const auto* rows : {&current_, &previous_}) {
      if (const auto found = rows->find(key); found != rows->end()) return &found->second;
    }
    return nullptr;
  }

  /// Keeps rows for the rest of this pass and for the next, as far as memory allows.
  void add(Additions& additions) {
    for (auto& [key, row] : additions) {
      bytes_ += key.size() + row.bounds.size() * sizeof(double);
      if (bytes_ <= kBytesPerPass) current_.insert_or_assign(std::move(key), std::move(row));
    }
    additions.clear();
  }

  void startPass() {
    previous_ = std::move(current_);
    current_.clear();
    bytes_ = 0;
  }

 private:
  static constexpr std::size_t kBytesPerPass = 64 << 20;

  std::unordered_map<std::string, CachedRow> current_;
  std::unordered_map<std::string, CachedRow> previous_;
  std::size_t bytes_ = 0;
};

}  // namespace ligar
