#include "core/kernels/registers.hpp"

#include <atomic>

namespace posterior::fast {
namespace {

std::atomic<bool> avx2_allowed = true;

}  // namespace

void allow_avx2(bool allowed) { avx2_allowed = allowed; }

bool uses_avx2() {
#ifdef __x86_64__
  return avx2_allowed && __builtin_cpu_supports("avx2");
#else
  return false;
#endif
}

}  // namespace posterior::fast
