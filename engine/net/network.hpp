// WebSocket servers and clients that exchange text. Nothing blocks, and nothing happens outside `poll`.
//
//   const SocketId server = network.listen({.port = 4000});
//   for (const NetEvent& event : network.poll()) ...
//
// Whatever depends on the world outside comes as an event and is never thrown, so that it can be recorded.
#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "engine/core/net_event.hpp"

namespace wisp {

using SocketId = std::uint32_t;
using ConnectionId = std::uint32_t;

struct ListenOptions {
  std::string address = "127.0.0.1";
  int port = 0; ///< 0 takes any that is free
  int most_connections = 32;
  int longest_message = 65'536;
  int messages_a_second = 200;        ///< from each connection; this many may also come at once
  std::vector<std::string> origins{}; ///< the web pages that may connect; other programs send none
};

class Network {
public:
  static constexpr std::size_t longest_message = std::size_t{16} << 20U;
  /// A connection that leaves more than this unread is closed.
  static constexpr std::size_t most_unsent_bytes = std::size_t{32} << 20U;
  static constexpr std::size_t most_sockets = 64;
  static constexpr int secret_count = 16;

  Network();
  ~Network();
  Network(const Network&) = delete;
  Network& operator=(const Network&) = delete;

  /// Until this, `listen` and `connect` throw.
  void allow() { allowed_ = true; }

  /// Offline, sockets are only numbers, and make no events. Going online again ends those that were made meanwhile.
  void set_online(bool online);

  /// These throw only for what is wrong wherever it runs.
  SocketId listen(const ListenOptions& options);
  SocketId connect(const std::string& url);

  /// These do nothing to what has already closed. `close` first sends what is waiting.
  void send(ConnectionId connection, std::string text);
  void close(ConnectionId connection, const std::string& reason);
  /// Closes a server or client with its connections, and makes no more events for it.
  void end(SocketId socket);

  bool in_use() const;

  /// Does the work that is ready. If nothing has happened, it waits for so long for something to.
  std::vector<NetEvent> poll(double seconds = 0);

private:
  class Sockets;

  SocketId add_socket();
  Sockets& sockets();

  std::unique_ptr<Sockets> sockets_; ///< made at the first use
  std::vector<SocketId> open_;
  std::vector<NetEvent> waiting_;
  SocketId last_socket_ = 0;
  bool online_ = true;
  bool allowed_ = false;
};

} // namespace wisp
