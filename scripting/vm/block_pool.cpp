#include "scripting/vm/block_pool.hpp"

#include <new>

namespace wisp::vm {

void BlockPool::link(Page& page, Page*& first) {
  page.previous = nullptr;
  page.next = first;
  if (first != nullptr) first->previous = &page;
  first = &page;
}

void BlockPool::unlink(Page& page, Page*& first) {
  (page.previous != nullptr ? page.previous->next : first) = page.next;
  if (page.next != nullptr) page.next->previous = page.previous;
}

BlockPool::Page* BlockPool::open_page(std::size_t kind) {
  try {
    if (empty_ == nullptr) add_slab();
  } catch (const std::bad_alloc&) {
    return nullptr;
  }
  Page& page = *empty_;
  unlink(page, empty_);
  const std::size_t size = (kind + 1) * step;
  page = {.start = page.start, .block_size = static_cast<std::uint16_t>(size)};
  for (std::size_t offset = 0; alignment + offset + size <= page_size; offset += size) page.mark_free(offset / step);
  link(page, roomy_[kind]);
  return &page;
}

void BlockPool::add_slab() {
  // The memory of a page is left untouched until it is used.
  Slab& slab = *slabs_.emplace_back(std::make_unique_for_overwrite<Slab>());
  for (std::size_t index = slab.pages.size() - 1; index > 0; --index) {
    slab.pages[index].start = std::bit_cast<std::byte*>(&slab) + index * page_size + alignment;
    link(slab.pages[index], empty_);
  }
}

} // namespace wisp::vm
