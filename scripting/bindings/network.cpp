// What scripting/lib/network builds its servers and clients on.
#include "scripting/bindings/network.hpp"

#include "scripting/bindings/host.hpp"

namespace wisp::vm {

template <>
struct Choices<NetEvent::Kind> {
  static constexpr std::string_view what = "event";
  static constexpr std::array<std::string_view, 5> names{"listening", "opened", "message", "closed", "ended"};
};

void bind_network(Interpreter& ruby) {
  constexpr int last_port = 65'535;
  constexpr int most_peers = 1000;
  constexpr int highest_rate = 100'000;
  Module library = native(ruby);
  library
      .function("listen_on_port", "",
                {key("port").range(0, last_port), key("address"), key("max_peers").range(1, most_peers),
                 key("max_message").range(1, Network::longest_message), key("max_rate").range(1, highest_rate),
                 key("origins")},
                [](Host& host, int port, const std::string& address, int peers, int bytes, int rate,
                   const Some<std::string>& origins) {
                  return std::int64_t{
                      host.network.listen({address, port, peers, bytes, rate, {origins.begin(), origins.end()}})};
                })
      .changes_game = true;
  library
      .function("connect", "", {arg("url")},
                [](Host& host, const std::string& url) { return std::int64_t{host.network.connect(url)}; })
      .changes_game = true;
  library
      .function("send_text", "", {arg("connection").range(0), arg("text")},
                [](Host& host, int connection, const std::string& text) {
                  if (!host.muted) host.network.send(static_cast<ConnectionId>(connection), text);
                })
      .changes_game = true;
  library
      .function("close_connection", "", {arg("connection").range(0), arg("reason")},
                [](Host& host, int connection, const std::string& reason) {
                  host.network.close(static_cast<ConnectionId>(connection), reason);
                })
      .changes_game = true;
  library
      .function("end_socket", "", {arg("socket").range(0)},
                [](Host& host, int socket) { host.network.end(static_cast<SocketId>(socket)); })
      .changes_game = true;
  library.function("network_events", "", {}, [](Call& call, Host& host) {
    const mrb_value events = mrb_ary_new(call.mrb);
    for (const NetEvent& event : host.input.record().network) {
      mrb_ary_push(call.mrb, events,
                   list(call.mrb, std::int64_t{event.socket}, event.kind, std::int64_t{event.number}, event.text));
    }
    return events;
  });
}

} // namespace wisp::vm
