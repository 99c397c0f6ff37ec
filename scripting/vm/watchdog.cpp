#include "scripting/vm/watchdog.hpp"

#include <fmt/core.h>

#include <chrono>
#include <cstdlib>
#include <cstring>

#include "scripting/vm/interpreter.hpp"

namespace wisp::vm {
namespace {

constexpr std::size_t mebibyte = std::size_t{1} << 20;
#ifdef WISP_SANITIZE
constexpr double slowdown = 5;
constexpr std::size_t largest_pooled = 0; // the pool would hide a block's use after it is freed
#else
constexpr double slowdown = 1;
constexpr std::size_t largest_pooled = BlockPool::largest;
#endif

/// Precedes each block from malloc, since mruby does not say how large a block was when it frees it.
struct alignas(std::max_align_t) Header {
  std::size_t size;
};

Header* header_of(void* block) { return static_cast<Header*>(block) - 1; }
std::size_t size_of(void* block) { return BlockPool::owns(block) ? BlockPool::size_of(block) : header_of(block)->size; }

} // namespace

Watchdog::~Watchdog() { watch(nullptr); }

void Watchdog::watch(mrb_state* mrb) {
  if (timer_.joinable()) {
    {
      const std::lock_guard lock(mutex_);
      closing_ = true;
    }
    wake_.notify_one();
    timer_.join();
  }
  if (mrb_ != nullptr) set_hook(false);
  mrb_ = mrb;
  if (mrb != nullptr) timer_ = std::thread([this] { keep_time(); });
}

void* Watchdog::allocate(mrb_state* /*mrb*/, void* old, std::size_t size, void* watchdog) {
  auto& self = *static_cast<Watchdog*>(watchdog);
  const std::size_t old_size = old != nullptr ? size_of(old) : 0;
  const std::size_t others = self.bytes_ - old_size;
  if (size == 0) {
    self.bytes_ = others;
    if (old != nullptr) self.release(old);
    return nullptr;
  }
  const bool is_over = size > self.most_bytes_ || others + size > self.most_bytes_;
  if (is_over && !self.allows(size, others)) [[unlikely]]
    return nullptr;
  void* block = old == nullptr && size <= largest_pooled ? self.pool_.take(size) : self.resize(old, old_size, size);
  if (block != nullptr) self.bytes_ = others + size_of(block);
  return block;
}

/// Between the limit and twice that, the hook raises at the next instruction, with a whole backtrace.
bool Watchdog::allows(std::size_t size, std::size_t others) {
  if (mrb_ == nullptr) return true;
  if (size > most_bytes_ || others + size > 2 * most_bytes_) {
    const SourceLine line = game_line(mrb_);
    refused_file_ = line.file;
    refused_line_ = line.line;
    return false;
  }
  crowded_ = true;
  set_hook(true);
  return true;
}

// NOLINTBEGIN(*-no-malloc): mruby's allocator has the contract of realloc
void* Watchdog::resize(void* old, std::size_t old_size, std::size_t size) {
  if (!BlockPool::owns(old)) {
    auto* header = static_cast<Header*>(std::realloc(old != nullptr ? header_of(old) : nullptr, sizeof(Header) + size));
    if (header == nullptr) return nullptr;
    header->size = size;
    return header + 1;
  }
  if (size <= old_size) return old;
  void* block = size <= largest_pooled ? pool_.take(size) : resize(nullptr, 0, size);
  if (block == nullptr) return nullptr;
  std::memcpy(block, old, old_size);
  pool_.release(old);
  return block;
}

void Watchdog::release(void* block) { BlockPool::owns(block) ? pool_.release(block) : std::free(header_of(block)); }
// NOLINTEND(*-no-malloc)

void Watchdog::add_bytes(std::size_t bytes) {
  // mruby collects by the number of objects, which says nothing of how large they are.
  constexpr std::size_t collection_interval = 64 * mebibyte;
  bytes_ += bytes;
  bytes_since_collection_ += bytes;
  if (bytes_since_collection_ < collection_interval && bytes_ <= most_bytes_) return;
  crowded_ = true;
  set_hook(true);
}

void Watchdog::set_hook(bool on) { std::atomic_ref(mrb_->code_fetch_hook).store(on ? &interrupt : nullptr); }

void Watchdog::interrupt(mrb_state* mrb, const mrb_irep* /*code*/, const mrb_code* instruction,
                         mrb_value* /*registers*/) {
  Interpreter& interpreter = Interpreter::of(mrb);
  Watchdog& self = interpreter.watchdog();
  if (!self.overrun_) {
    if (self.crowded_) mrb_full_gc(mrb);
    self.crowded_ = false;
    self.bytes_since_collection_ = 0;
    self.set_hook(self.overrun_);
    if (self.bytes_ <= self.most_bytes_) return;
  }
  // The backtrace and the search for a rescue clause both read the byte before this.
  mrb->c->ci->pc = instruction + 1;
  const std::string message =
      self.overrun_
          ? fmt::format("this has run for {:g} seconds without finishing. Is it an endless loop?", self.seconds())
          : fmt::format("the game is using more than {} MB of memory. Does something grow without end?",
                        self.most_bytes_ / mebibyte);
  // Making the error runs no Ruby, and the hook stays set, so no rescue clause can carry on.
  self.set_hook(self.overrun_);
  const mrb_value error =
      mrb_exc_new(mrb, interpreter.overrun_class(), message.data(), static_cast<mrb_int>(message.size()));
  self.crowded_ = false;
  self.set_hook(self.overrun_);
  if (!self.overrun_) mrb_exc_raise(mrb, error);
  interpreter.raise_first_overrun(error);
}

void Watchdog::enter() {
  ++depth_;
  running_call_ = ++calls_;
}

void Watchdog::leave() {
  running_call_ = --depth_ > 0 ? ++calls_ : 0;
  if (!overrun_) return;
  const std::lock_guard lock(mutex_);
  overrun_ = false;
  set_hook(false);
}

void Watchdog::keep_time() {
  // Counting wake-ups, not reading a clock, means that a suspended process is not taken for a stuck one.
  constexpr std::chrono::duration<double> interval{0.05};
  std::uint64_t watched = 0;
  double elapsed = 0;
  std::unique_lock lock(mutex_);
  while (!wake_.wait_for(lock, interval, [this] { return closing_; })) {
    const std::uint64_t running = running_call_;
    elapsed = running != 0 && running == watched ? elapsed + interval.count() : 0;
    watched = running;
    if (seconds_ > 0 && elapsed >= seconds_ * slowdown) {
      overrun_ = true;
      set_hook(true);
    }
  }
}

} // namespace wisp::vm
