// Ruby's small blocks of memory. The collector frees thousands at once, long after they have left the cache, which is
// malloc's worst case. Here freeing does not touch a block, and blocks are given out in the order of their addresses.
#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <vector>

namespace wisp::vm {

/// Blocks of one size share a page, and pages are cut from slabs. An empty page serves any size next. Slabs are kept
/// until the pool ends.
class BlockPool {
public:
  static constexpr std::size_t largest = 512;
  static constexpr std::size_t step = 16;
  /// A block lies halfway between two steps, where malloc never puts one. So it needs no header to be recognised.
  static constexpr std::size_t alignment = step / 2;
  static_assert(alignof(std::max_align_t) >= step);

  static bool owns(const void* block) { return address_of(block) % step == alignment; }
  /// What was asked for, rounded up to a step.
  static std::size_t size_of(const void* block) { return page_of(block).block_size; }

  /// `size` is from 1 to `largest`. Null if there is no memory.
  void* take(std::size_t size) {
    const std::size_t kind = (size - 1) / step;
    Page* page = roomy_[kind] != nullptr ? roomy_[kind] : open_page(kind);
    if (page == nullptr) return nullptr;
    const int word = std::countr_zero(page->words_with_room);
    std::uint64_t& bits = page->free[word];
    std::byte* block = page->start + (word * word_bits + std::countr_zero(bits)) * step;
    bits &= bits - 1;
    if (bits == 0) page->words_with_room &= page->words_with_room - 1;
    if (page->words_with_room == 0) unlink(*page, roomy_[kind]);
    ++page->taken;
    __builtin_prefetch(block + largest, 1);
    return block;
  }

  void release(void* block) {
    Page& page = page_of(block);
    Page*& roomy = roomy_[page.block_size / step - 1];
    if (page.words_with_room == 0) link(page, roomy);
    page.mark_free(address_of(block) % page_size / step);
    // The only page with room stays, or one block that comes and goes would have it laid out again each time.
    if (--page.taken > 0 || (&page == roomy && page.next == nullptr)) return;
    unlink(page, roomy);
    link(page, empty_);
  }

  /// All that it has taken from the system.
  std::size_t bytes() const { return slabs_.size() * slab_size; }

private:
  static constexpr std::size_t page_size = std::size_t{16} << 10;
  static constexpr std::size_t slab_size = std::size_t{1} << 20;
  static constexpr std::size_t word_bits = 64;

  struct Page {
    std::byte* start = nullptr;
    Page* previous = nullptr;
    Page* next = nullptr;
    std::uint16_t block_size = 0;
    std::uint16_t taken = 0;
    std::uint32_t words_with_room = 0;                              ///< a bit for each word of `free`
    std::array<std::uint64_t, page_size / step / word_bits> free{}; ///< a bit for each step where a free block begins

    void mark_free(std::size_t place) {
      free[place / word_bits] |= std::uint64_t{1} << (place % word_bits);
      words_with_room |= std::uint32_t{1} << (place / word_bits);
    }
  };

  /// It is aligned to its size, so a block's address leads to its page. The table fills the room of the first page.
  struct alignas(slab_size) Slab {
    std::array<Page, slab_size / page_size> pages;
  };
  static_assert(sizeof(Slab::pages) <= page_size);

  static std::uintptr_t address_of(const void* block) { return std::bit_cast<std::uintptr_t>(block); }
  static Page& page_of(const void* block) {
    const std::uintptr_t within = address_of(block) % slab_size;
    return std::bit_cast<Slab*>(address_of(block) - within)->pages[within / page_size];
  }

  static void link(Page& page, Page*& first);
  static void unlink(Page& page, Page*& first);
  Page* open_page(std::size_t kind);
  void add_slab();

  std::array<Page*, largest / step> roomy_{}; ///< for each size, the pages that have a free block
  Page* empty_ = nullptr;
  std::vector<std::unique_ptr<Slab>> slabs_;
};

} // namespace wisp::vm
