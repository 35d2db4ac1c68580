#include "core/training/operators/tensor_product.h"

#include <algorithm>
#include <cblas.h>
#include <dlfcn.h>
#include <stdexcept>
#include <string>

#include "core/numeric/parallel.h"

namespace ligar::training {
namespace {

/// Tiles depend on the shapes alone, so every thread count adds in the same order.
constexpr std::size_t kTileSide = 128;
/// Fewer multiplications than this take less time than waking a thread.
constexpr std::size_t kLeastParallelWork = 1 << 20;

using Sgemm = decltype(&cblas_sgemm);

// OpenBLAS starts spinning threads as it loads. Linking it would charge every command for them.
Sgemm loadSgemm() {
  void* library = dlopen("libopenblas.so.0", RTLD_LAZY | RTLD_LOCAL);
  if (library == nullptr)
    throw std::runtime_error(std::string("Training needs OpenBLAS: ") + dlerror());
  using SetThreads = decltype(&openblas_set_num_threads);
  reinterpret_cast<SetThreads>(dlsym(library, "openblas_set_num_threads"))(1);
  return reinterpret_cast<Sgemm>(dlsym(library, "cblas_sgemm"));
}

CBLAS_TRANSPOSE orientation(Factor factor) {
  return factor.transposed ? CblasTrans : CblasNoTrans;
}

std::size_t tileCount(std::size_t size) {
  return (size + kTileSide - 1) / kTileSide;
}

}  // namespace

void multiplyHere(Factor left, Factor right, Destination product) {
  static const Sgemm sgemm = loadSgemm();
  sgemm(CblasRowMajor, orientation(left), orientation(right), left.rows, right.columns,
        left.columns, product.scale, left.data, left.stride, right.data, right.stride, product.keep,
        product.data, product.stride);
}

void multiply(Factor left, Factor right, Tensor& product) {
  product.resize(left.rows, right.columns);
  const std::size_t tilesAcross = tileCount(product.columns);
  const auto multiplyTile = [&](std::size_t tile, std::size_t /*worker*/) {
    const std::size_t row = tile / tilesAcross * kTileSide;
    const std::size_t column = tile % tilesAcross * kTileSide;
    Factor rows = left;
    rows.data = left.entry(row, 0);
    rows.rows = std::min(kTileSide, product.rows - row);
    Factor columns = right;
    columns.data = right.entry(0, column);
    columns.columns = std::min(kTileSide, product.columns - column);
    multiplyHere(rows, columns, {product.row(row).data() + column, product.columns});
  };
  const bool small = product.values.size() * left.columns < kLeastParallelWork;
  parallelFor(tileCount(product.rows) * tilesAcross, multiplyTile, small ? 1 : threadCount());
}

}  // namespace ligar::training
