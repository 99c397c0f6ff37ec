// What the network tells a game. It travels in the input record, so a replay needs no network.
#pragma once

#include <cstdint>
#include <string>

namespace wisp {

struct NetEvent {
  enum class Kind : std::uint8_t {
    listening, ///< a server is ready: `number` is its port, and `text` its secrets, separated by spaces
    opened,    ///< `number` is the connection
    message,
    closed, ///< of a connection; `text` is the reason
    ended,  ///< of a whole server or client; `text` is the reason
  };

  Kind kind = Kind::message;
  std::uint32_t socket = 0; ///< the server or client, numbered from 1 in the order in which the game made them
  std::uint32_t number = 0;
  std::string text;

  friend bool operator==(const NetEvent&, const NetEvent&) = default;
};

} // namespace wisp
