#include "scripting/bindings/binding.hpp"
#include "scripting/bindings/host.hpp"

namespace wisp::vm {
namespace {

EventName name_in(const Argument& given) {
  if (!mrb_symbol_p(given.value)) given.reject("a symbol");
  return mrb_symbol(given.value);
}

[[noreturn]] void reject_endless(mrb_state* mrb, const Bus& bus, EventName name) {
  const auto latest = std::find(bus.chain().rbegin(), bus.chain().rend(), name);
  std::string loop;
  for (const EventName outer :
       std::span(latest == bus.chain().rend() ? bus.chain().begin() : latest.base() - 1, bus.chain().end())) {
    loop += fmt::format(":{} → ", mrb_sym_name(mrb, outer));
  }
  loop += fmt::format(":{}", mrb_sym_name(mrb, name));
  fail(Fault::limit, "events are emitting each other without end: {}. To emit later, use `after`", loop);
}

} // namespace

void bind_bus(Interpreter& ruby) {
  Module library = native(ruby);
  library.function("on", "", {arg("name"), arg("channels"), arg("from")},
                   [](Call& call, Host& host, mrb_value /*name*/, const std::vector<Channel>& channels, Sender from) {
                     return host.bus.subscribe(name_in(call.argument(0)), channels, from);
                   });
  library.function("unsubscribe", "", {arg("number")},
                   [](Host& host, Subscription number) { host.bus.cancel(number); });
  library.function("subscriptions", "", {}, [](Host& host) { return host.bus.size(); });
  library
      .function("emit", "", {arg("name"), arg("channel"), arg("sender")},
                [](Call& call, Host& host, mrb_value /*name*/, Channel channel, Sender sender, Block deliver) {
                  if (!mrb_proc_p(deliver.value)) fail(Fault::type, "this needs a block");
                  const EventName name = name_in(call.argument(0));
                  const int arena = mrb_gc_arena_save(call.mrb);
                  const bool sent = host.muted || host.bus.emit(name, channel, sender, [&](Subscription number) {
                    mrb_yield(call.mrb, deliver.value, write(call.mrb, number));
                    mrb_gc_arena_restore(call.mrb, arena);
                  });
                  if (!sent) reject_endless(call.mrb, host.bus, name);
                })
      .changes_game = true;
}

} // namespace wisp::vm
