#pragma once

#include <cstddef>

#ifdef WISP_SANITIZE
#include <sanitizer/allocator_interface.h>
#else
#include <malloc.h>
#endif

namespace wisp {

/// What the whole process has allocated and not freed.
inline std::size_t heap_bytes() {
#ifdef WISP_SANITIZE
  return __sanitizer_get_current_allocated_bytes();
#else
  const auto heap = mallinfo2();
  return heap.uordblks + heap.hblkhd;
#endif
}

} // namespace wisp
