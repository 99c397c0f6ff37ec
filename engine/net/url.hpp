#pragma once

#include <string>
#include <string_view>

namespace wisp {

struct WebSocketUrl {
  std::string host; ///< an IPv6 address without its brackets
  std::string port;
  std::string path;

  /// From "ws://host:port/path", where only the host is needed. Throws with what is wrong.
  static WebSocketUrl parse(std::string_view url);
};

} // namespace wisp
