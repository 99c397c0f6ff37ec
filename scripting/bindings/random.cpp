
#include "scripting/bindings/binding.hpp"
#include "scripting/bindings/host.hpp"

namespace wisp::vm {

WISP_WRAPS(Random, "Random");

namespace {

/// What `rand` picks from.
struct Limit {
  Argument given;
};

} // namespace

template <>
struct Convert<Limit> {
  static std::string type() { return "Integer, Float, Range"; }
  static Limit from(const Argument& given) { return {given}; }
};

namespace {

Random& game_random(const Call& call) {
  Host& host = host_of(call.mrb);
  return call.interpreter().drawing ? host.drawing_random : host.random;
}

mrb_value pick_in_range(Random& random, const Argument& given) {
  const RRange* range = mrb_range_ptr(given.mrb, given.value);
  const mrb_value first = RANGE_BEG(range);
  const mrb_value last = RANGE_END(range);
  if (mrb_integer_p(first) && mrb_integer_p(last)) {
    const bool open = RANGE_EXCL(range);
    const auto low = static_cast<std::uint64_t>(mrb_integer(first));
    const std::uint64_t count = static_cast<std::uint64_t>(mrb_integer(last)) - low + (open ? 0 : 1);
    if (mrb_integer(last) < mrb_integer(first) || (count == 0 && open))
      given.reject("a range with numbers in it", Fault::argument);
    return write(given.mrb, static_cast<std::int64_t>(low + (count == 0 ? random.next() : random.below(count))));
  }
  const auto low = read<double>(given.part(first));
  const auto high = read<double>(given.part(last));
  if (high < low) given.reject("a range with numbers in it", Fault::argument);
  return write(given.mrb, low + (high - low) * random.unit());
}

mrb_value pick(mrb_state* mrb, Random& random, const std::optional<Limit>& limit) {
  if (!limit) return write(mrb, random.unit());
  const Argument& given = limit->given;
  if (mrb_range_p(given.value)) return pick_in_range(random, given);
  if (mrb_integer_p(given.value) && mrb_integer(given.value) > 0) {
    return write(mrb, static_cast<std::int64_t>(random.below(static_cast<std::uint64_t>(mrb_integer(given.value)))));
  }
  const auto most = read<double>(given);
  if (most <= 0) given.reject("above 0", Fault::argument);
  return write(mrb, random.unit() * most);
}

} // namespace

void bind_random(Interpreter& ruby) {
  Class<Random> random(ruby, "A generator of its own, apart from the game's. The same seed gives the same numbers.");
  random.method("initialize", "Without a seed, it takes one from the game's generator.", {arg("seed")},
                [](Call& call, std::optional<std::int64_t> seed) {
                  fill(call.mrb, call.self,
                       Random(seed ? static_cast<std::uint64_t>(*seed) : game_random(call).next()));
                });
  random.method("initialize_copy", "", {arg("other")},
                [](Call& call, Random& other) { fill(call.mrb, call.self, other); });
  random.method(
      "rand", "As the game's `rand`.", {arg("limit")},
      [](Random& self, Call& call, const std::optional<Limit>& limit) { return pick(call.mrb, self, limit); });
  random.method("state", "All that it remembers.", {},
                [](Random& self) { return static_cast<std::int64_t>(self.state()); });
  random.method("state=", "Goes back to a state.", {arg("state")},
                [](Random& self, std::int64_t state) { self.set_state(static_cast<std::uint64_t>(state)); });

  Module kernel(ruby, "Kernel", "");
  kernel.method("rand", "A fraction below 1, a number below the limit, or one in the range. It follows the seed.",
                {arg("limit")},
                [](Call& call, const std::optional<Limit>& limit) { return pick(call.mrb, game_random(call), limit); });
  kernel.command("srand", "Starts the game's generator again from a seed.", {arg("seed")},
                 [](Host& host, std::int64_t seed) { host.random = Random(static_cast<std::uint64_t>(seed)); });

  Module library = native(ruby);
  library.function("random_state", "", {}, [](Host& host) { return static_cast<std::int64_t>(host.random.state()); });
  library.function("set_random_state", "", {arg("state")},
                   [](Host& host, std::int64_t state) { host.random.set_state(static_cast<std::uint64_t>(state)); });
}

} // namespace wisp::vm
