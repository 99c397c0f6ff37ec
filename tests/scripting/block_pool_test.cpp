#include "scripting/vm/block_pool.hpp"

#include <algorithm>
#include <random>
#include <span>
#include <utility>
#include <vector>

#include "tests/support/catch.hpp"

using wisp::vm::BlockPool;

namespace {

std::span<unsigned char> take(BlockPool& pool, std::size_t size) {
  return {static_cast<unsigned char*>(pool.take(size)), size};
}

void fill_and_empty(BlockPool& pool, std::size_t size, std::size_t bytes) {
  std::vector<void*> blocks(bytes / size);
  for (void*& block : blocks) block = pool.take(size);
  for (void* block : blocks) pool.release(block);
}

} // namespace

TEST_CASE("the pool knows its blocks from malloc's, and their sizes") {
  BlockPool pool;
  for (std::size_t size = 1; size <= BlockPool::largest; ++size) {
    const void* block = pool.take(size);
    REQUIRE(BlockPool::owns(block));
    REQUIRE(BlockPool::size_of(block) >= size);
    REQUIRE(BlockPool::size_of(block) < size + BlockPool::step);
    REQUIRE_FALSE(BlockPool::owns(std::vector<char>(size + BlockPool::step).data()));
  }
}

TEST_CASE("a block keeps its bytes while others come and go") {
  BlockPool pool;
  std::mt19937 random(1); // NOLINT(cert-*): the test must repeat
  std::vector<std::pair<std::span<unsigned char>, unsigned char>> held;
  for (const std::size_t goal : {20'000, 100, 20'000, 0}) {
    while (held.size() != goal) {
      const bool toward_goal = random() % 3 != 0;
      if (held.empty() || toward_goal == (held.size() < goal)) {
        const auto& [block, mark] = held.emplace_back(take(pool, 1 + random() % BlockPool::largest), random());
        std::ranges::fill(block, mark);
        continue;
      }
      std::swap(held[random() % held.size()], held.back());
      const auto [block, mark] = held.back();
      REQUIRE(std::cmp_equal(std::count(block.begin(), block.end(), mark), block.size()));
      pool.release(block.data());
      held.pop_back();
    }
  }
}

TEST_CASE("the room that one size has left serves another") {
  constexpr std::size_t bytes = std::size_t{8} << 20;
  BlockPool pool;
  for (const std::size_t size : {16, 48, 128, 256, 512}) fill_and_empty(pool, size, bytes);
  CHECK(pool.bytes() >= bytes);
  CHECK(pool.bytes() <= bytes + bytes / 4);
}
