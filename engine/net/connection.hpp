// One WebSocket, from its handshake to its end. Only network.cpp includes this, since Beast is slow to compile.
#pragma once

// Asio 1.74 uses std::exchange without including this.
#include <utility>
// The rest.
#include <boost/asio/ip/tcp.hpp>
#include <boost/beast/core.hpp>
#include <boost/beast/http.hpp>
#include <boost/beast/websocket.hpp>
#include <chrono>
#include <deque>
#include <functional>
#include <optional>

#include "engine/net/network.hpp"
#include "engine/net/url.hpp"

namespace wisp::net {

namespace asio = boost::asio;
namespace beast = boost::beast;
namespace http = beast::http;
namespace websocket = beast::websocket;
using Tcp = asio::ip::tcp;
using Clock = std::chrono::steady_clock;

/// Each pending operation keeps it alive.
class Connection : public std::enable_shared_from_this<Connection> {
public:
  /// Hears `opened` if the handshake works, then messages, and always `closed` once.
  using Report = std::function<void(NetEvent::Kind, std::string)>;

  Connection(Tcp::socket socket, Report report) : stream_(std::move(socket)), report_(std::move(report)) {}

  bool was_opened() const { return opened_; }

  /// With a `refusal`, the other side is told that and no more.
  void accept(const ListenOptions& options, std::string refusal) {
    stream_.read_message_max(static_cast<std::size_t>(options.longest_message));
    allowance_ = rate_ = options.messages_a_second;
    request_.body_limit(0);
    stream_.next_layer().expires_after(handshake_time);
    http::async_read(stream_.next_layer(), buffer_, request_,
                     then([origins = options.origins, refusal = std::move(refusal)](Connection& self) {
                       const std::string origin(self.request_.get()[http::field::origin]);
                       // Any web page can aim a browser at this machine's own ports.
                       if (!origin.empty() && std::ranges::count(origins, origin) == 0)
                         return self.refuse(http::status::forbidden, "this web page may not connect");
                       if (!refusal.empty()) return self.refuse(http::status::service_unavailable, refusal);
                       self.prepare_handshake();
                       self.stream_.async_accept(self.request_.get(), self.then(&Connection::begin));
                     }));
  }

  void connect(const WebSocketUrl& url) {
    stream_.read_message_max(Network::longest_message);
    resolver_.async_resolve(url.host, url.port, [self = shared_from_this(), url](auto problem, const auto& places) {
      if (problem || self->finished_) return self->finish("there is no computer called " + url.host);
      self->stream_.next_layer().expires_after(handshake_time);
      self->stream_.next_layer().async_connect(places, self->then([url](Connection& it) { it.shake_hands(url); }));
    });
  }

  void send(std::string text) {
    if (!opened_ || closing_ || finished_) return;
    unsent_bytes_ += text.size() + sizeof(std::string);
    if (unsent_bytes_ > Network::most_unsent_bytes) return finish("the other side stopped reading");
    unsent_.push_back(std::move(text));
    if (unsent_.size() == 1) write_next();
  }

  void close(websocket::close_code code, const std::string& reason) {
    if (closing_ || finished_) return;
    if (!opened_) return finish(reason);
    closing_ = websocket::close_reason(code, reason);
    deadline_.expires_after(handshake_time);
    deadline_.async_wait([self = shared_from_this(), reason](auto /*cancelled*/) { self->finish(reason); });
    if (unsent_.empty()) write_next();
  }

private:
  static constexpr std::chrono::seconds handshake_time{10};
  /// Silence for half of this brings a ping.
  static constexpr std::chrono::seconds idle_time{60};

  /// A handler that goes on to `next`, unless the operation failed.
  struct Step {
    std::shared_ptr<Connection> self;
    std::function<void(Connection&)> next;

    template <class... Results>
    void operator()(beast::error_code problem, const Results&... /*unused*/) const {
      if (problem) return self->finish(self->explain(problem));
      if (!self->finished_) next(*self);
    }
  };

  Step then(std::function<void(Connection&)> next) { return {shared_from_this(), std::move(next)}; }

  void prepare_handshake() {
    beast::error_code ignored;
    buffer_.clear();
    stream_.next_layer().expires_never();
    stream_.next_layer().socket().set_option(Tcp::no_delay(true), ignored);
    stream_.set_option(websocket::stream_base::timeout{handshake_time, idle_time, true});
    stream_.auto_fragment(false);
  }

  void shake_hands(const WebSocketUrl& url) {
    prepare_handshake();
    const std::string host = url.host.find(':') == std::string::npos ? url.host : "[" + url.host + "]";
    stream_.async_handshake(response_, host + ":" + url.port, url.path, then(&Connection::begin));
  }

  void refuse(http::status status, const std::string& why) {
    response_ = {status, request_.get().version(), why};
    response_.prepare_payload();
    http::async_write(stream_.next_layer(), response_, then([why](Connection& self) { self.finish(why); }));
  }

  void begin() {
    opened_ = true;
    report_(NetEvent::Kind::opened, "");
    read_next();
  }

  // Reading goes on while closing, since the other side's answer comes that way.
  void read_next() { stream_.async_read(buffer_, then(&Connection::take_message)); }

  void take_message() {
    if (!stream_.got_text()) close(websocket::close_code::unknown_data, "messages must be text");
    if (!spend_allowance()) close(websocket::close_code::policy_error, "too many messages a second");
    if (!closing_) report_(NetEvent::Kind::message, beast::buffers_to_string(buffer_.data()));
    buffer_.clear();
    read_next();
  }

  bool spend_allowance() {
    if (rate_ == 0) return true;
    const Clock::time_point now = Clock::now();
    const std::chrono::duration<double> passed = now - std::exchange(last_message_, now);
    allowance_ = std::min(rate_, allowance_ + passed.count() * rate_) - 1;
    return allowance_ >= 0;
  }

  void write_next() {
    if (unsent_.empty()) {
      if (closing_) stream_.async_close(*closing_, then([](Connection& self) { self.finish(self.explain({})); }));
      return;
    }
    stream_.async_write(asio::buffer(unsent_.front()), then([](Connection& self) {
                          self.unsent_bytes_ -= self.unsent_.front().size() + sizeof(std::string);
                          self.unsent_.pop_front();
                          self.write_next();
                        }));
  }

  std::string explain(beast::error_code problem) const {
    if (closing_) return {closing_->reason.data(), closing_->reason.size()};
    if (problem == websocket::error::message_too_big || stream_.reason().code == websocket::close_code::too_big)
      return "a message was too long";
    if (stream_.reason().code != websocket::close_code::none) {
      const auto& given = stream_.reason().reason;
      return given.empty() ? "closed" : std::string(given.data(), given.size());
    }
    if (problem == websocket::error::upgrade_declined && response_.result() == http::status::service_unavailable)
      return "the server is full";
    if (problem == asio::error::connection_refused) return "no game is listening there";
    if (problem == beast::error::timeout) return "there was no answer";
    if (problem.category() == websocket::make_error_code(websocket::error::closed).category()) return problem.message();
    return opened_ ? "the connection was lost" : problem.message();
  }

  void finish(const std::string& reason) {
    if (std::exchange(finished_, true)) return;
    deadline_.cancel();
    stream_.next_layer().close();
    report_(NetEvent::Kind::closed, reason);
  }

  websocket::stream<beast::tcp_stream, false> stream_;
  Tcp::resolver resolver_{stream_.get_executor()};
  asio::steady_timer deadline_{stream_.get_executor()};
  Report report_;
  beast::flat_buffer buffer_;
  http::request_parser<http::string_body> request_;
  websocket::response_type response_;
  std::deque<std::string> unsent_; ///< the first is being written
  std::size_t unsent_bytes_ = 0;
  std::optional<websocket::close_reason> closing_;
  double rate_ = 0; ///< 0 for no limit
  double allowance_ = 0;
  Clock::time_point last_message_ = Clock::now();
  bool opened_ = false;
  bool finished_ = false;
};

} // namespace wisp::net
