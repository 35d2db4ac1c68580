#pragma once

#include <utility>

namespace ligar {

/// The instructions that a kernel is compiled for. Each level includes the ones before it.
enum class VectorLevel { Baseline, Avx2, Avx512 };

inline VectorLevel bestVectorLevel() {
#ifdef __x86_64__
  __builtin_cpu_init();
  if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma")) {
    const bool wide = __builtin_cpu_supports("avx512vl") && __builtin_cpu_supports("avx512dq") &&
                      __builtin_cpu_supports("avx512bw");
    return wide ? VectorLevel::Avx512 : VectorLevel::Avx2;
  }
#endif
  return VectorLevel::Baseline;
}

/// The level at which kernels run. Only tests lower it, and only while no kernel runs.
inline VectorLevel vectorLevel = bestVectorLevel();

#ifdef __x86_64__
// Flattening compiles the kernel, and all that it calls, anew for the target.
template <auto Kernel, typename... Arguments>
[[gnu::target("avx2,fma"), gnu::flatten]] auto withAvx2(Arguments&&... arguments) {
  return Kernel(std::forward<Arguments>(arguments)...);
}

template <auto Kernel, typename... Arguments>
[[gnu::target("avx512vl,avx512dq,avx512bw,fma"), gnu::flatten]] auto withAvx512(
    Arguments&&... arguments) {
  return Kernel(std::forward<Arguments>(arguments)...);
}
#endif

/// Calls a function of the same source file, as compiled for vectorLevel.
template <auto Kernel, typename... Arguments>
auto vectorised(Arguments&&... arguments) {
#ifdef __x86_64__
  if (vectorLevel == VectorLevel::Avx512)
    return withAvx512<Kernel>(std::forward<Arguments>(arguments)...);
  if (vectorLevel == VectorLevel::Avx2)
    return withAvx2<Kernel>(std::forward<Arguments>(arguments)...);
#endif
  return Kernel(std::forward<Arguments>(arguments)...);
}

}  // namespace ligar
