#include "engine/net/url.hpp"

#include <algorithm>
#include <charconv>
#include <cstdint>

#include "engine/core/error.hpp"

namespace wisp {
namespace {

bool is_port(std::string_view text) {
  std::uint16_t port = 0;
  const auto [end, problem] = std::from_chars(text.begin(), text.end(), port);
  return problem == std::errc{} && end == text.end() && port > 0;
}

bool is_printable(char letter) { return letter > ' ' && letter <= '~'; }

} // namespace

WebSocketUrl WebSocketUrl::parse(std::string_view url) {
  constexpr std::string_view scheme = "ws://";
  constexpr std::size_t longest = 2000;
  if (url.starts_with("wss://")) fail(Fault::argument, "Wisp cannot encrypt a connection: use ws://, not wss://");
  std::string_view rest = url.starts_with(scheme) ? url.substr(scheme.size()) : url;

  const std::size_t slash = std::min(rest.find('/'), rest.size());
  WebSocketUrl parsed{.port = "80", .path = slash < rest.size() ? std::string(rest.substr(slash)) : "/"};
  rest = rest.substr(0, slash);
  if (const std::size_t colon = rest.rfind(':'); colon != std::string_view::npos && !rest.ends_with(']')) {
    parsed.port = rest.substr(colon + 1);
    rest = rest.substr(0, colon);
  }
  const bool bracketed = rest.starts_with('[') && rest.ends_with(']');
  parsed.host = bracketed ? rest.substr(1, rest.size() - 2) : rest;

  const bool plain_host = parsed.host.find_first_of(bracketed ? "@[]" : "@[]:") == std::string::npos;
  if (url.size() > longest || !std::ranges::all_of(url, is_printable) || parsed.host.empty() || !plain_host ||
      !is_port(parsed.port)) {
    fail(Fault::argument, R"("{:.80}" is not an address such as "ws://localhost:4000")", url);
  }
  return parsed;
}

} // namespace wisp
