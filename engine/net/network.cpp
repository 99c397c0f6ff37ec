#include "engine/net/network.hpp"

#include <map>
#include <random>

#include "engine/core/error.hpp"
#include "engine/net/connection.hpp"

namespace wisp {

using namespace net;

namespace {

/// From the system, since a game's own generator follows a seed that others may know.
std::string make_secrets() {
  std::random_device source;
  std::string secrets;
  for (int count = 0; count < Network::secret_count; ++count) {
    secrets += fmt::format("{:08x}{:08x}{:08x}{:08x} ", source(), source(), source(), source());
  }
  return secrets;
}

/// As much as a closing frame holds, in whole characters.
std::string short_reason(std::string reason) {
  constexpr std::size_t most_bytes = 123;
  std::size_t size = std::min(reason.size(), most_bytes);
  while (size > 0 && size < reason.size() && (static_cast<unsigned char>(reason[size]) & 0xC0U) == 0x80U) --size;
  reason.resize(size);
  return reason;
}

} // namespace

class Network::Sockets {
public:
  explicit Sockets(std::vector<NetEvent>& events) : events_(events) {}
  Sockets(const Sockets&) = delete;
  Sockets& operator=(const Sockets&) = delete;

  /// Gives last messages a moment to leave.
  ~Sockets() {
    try {
      servers_.clear();
      close_where([](const Link& /*link*/) { return true; });
      const auto give_up = Clock::now() + std::chrono::milliseconds(200);
      context_.restart();
      while (!links_.empty() && context_.run_one_until(give_up) > 0) {
      }
    } catch (const std::exception&) {
      return; // The other sides then learn of it as a lost connection.
    }
  }

  void listen(SocketId socket, const ListenOptions& options) {
    try {
      const Tcp::endpoint place(asio::ip::make_address(options.address), static_cast<std::uint16_t>(options.port));
      Server& server = servers_.try_emplace(socket, Server{Tcp::acceptor(context_, place), options}).first->second;
      events_.push_back({NetEvent::Kind::listening, socket, server.acceptor.local_endpoint().port(), make_secrets()});
      accept_next(socket);
    } catch (const boost::system::system_error& error) {
      const std::string cause =
          error.code() == asio::error::address_in_use ? "another program is using it" : error.code().message();
      events_.push_back(
          {NetEvent::Kind::ended, socket, 0, fmt::format("cannot open port {}: {}", options.port, cause)});
    }
  }

  void connect(SocketId socket, const WebSocketUrl& url) { add(socket, Tcp::socket(context_))->connect(url); }

  std::shared_ptr<Connection> find(ConnectionId id) const {
    const auto found = links_.find(id);
    return found == links_.end() ? nullptr : found->second.connection;
  }

  void end(SocketId socket) {
    servers_.erase(socket);
    close_where([&](const Link& link) { return link.socket == socket; });
  }

  void work(double seconds) {
    // A flood then waits in the system's buffers, and the frame goes on.
    constexpr int most_steps = 4096;
    const auto give_up = Clock::now() + std::chrono::ceil<Clock::duration>(std::chrono::duration<double>(seconds));
    context_.restart();
    while (seconds > 0 && events_.empty() && context_.run_one_until(give_up) > 0) {
    }
    for (int step = 0; step < most_steps && context_.poll_one() > 0; ++step) {
    }
    for (auto& [socket, server] : servers_) {
      if (std::exchange(server.stalled, false)) accept_next(socket);
    }
  }

private:
  struct Server {
    Tcp::acceptor acceptor;
    ListenOptions options;
    bool stalled = false; ///< accepting failed, perhaps for lack of file handles
  };

  struct Link {
    SocketId socket = 0;
    bool is_client = false;
    std::shared_ptr<Connection> connection;
  };

  void accept_next(SocketId socket) {
    servers_.at(socket).acceptor.async_accept([this, socket](beast::error_code problem, Tcp::socket arrived) {
      const auto server = servers_.find(socket);
      if (server == servers_.end()) return;
      server->second.stalled = problem.failed();
      if (problem) return;
      const ListenOptions& options = server->second.options;
      const auto taken = std::ranges::count(links_, socket, [](const auto& each) { return each.second.socket; });
      // A few more are let in, to be told why not.
      if (taken < options.most_connections * 2L) {
        add(socket, std::move(arrived))->accept(options, taken < options.most_connections ? "" : "the server is full");
      }
      accept_next(socket);
    });
  }

  std::shared_ptr<Connection> add(SocketId socket, Tcp::socket wire) {
    const ConnectionId id = ++last_connection_;
    auto made = std::make_shared<Connection>(
        std::move(wire), [this, id](NetEvent::Kind kind, std::string text) { report(id, kind, std::move(text)); });
    links_[id] = {socket, !servers_.contains(socket), made};
    return made;
  }

  void report(ConnectionId id, NetEvent::Kind kind, std::string text) {
    const Link link = links_.at(id);
    if (kind == NetEvent::Kind::closed) {
      links_.erase(id);
      if (link.is_client) kind = NetEvent::Kind::ended;
    }
    if (link.is_client || link.connection->was_opened()) events_.push_back({kind, link.socket, id, std::move(text)});
  }

  void close_where(const std::function<bool(const Link&)>& chosen) {
    // Closing may take one off the list.
    for (const auto& [id, link] : std::map(links_)) {
      if (chosen(link)) link.connection->close(websocket::close_code::going_away, "the other side left");
    }
  }

  std::vector<NetEvent>& events_;
  asio::io_context context_{1};
  std::map<SocketId, Server> servers_;
  std::map<ConnectionId, Link> links_;
  ConnectionId last_connection_ = 0;
};

Network::Network() = default;

Network::~Network() { sockets_.reset(); }

Network::Sockets& Network::sockets() {
  if (!sockets_) sockets_ = std::make_unique<Sockets>(waiting_);
  return *sockets_;
}

void Network::set_online(bool online) {
  if (std::exchange(online_, online) == online) return;
  sockets_.reset();
  waiting_.clear();
  if (!online) return;
  for (const SocketId socket : open_) waiting_.push_back({NetEvent::Kind::ended, socket, 0, "the game was rewound"});
}

SocketId Network::add_socket() {
  if (!allowed_)
    fail(Fault::state, "this game has not asked for the network. Add the line `network` to its game block");
  if (open_.size() >= most_sockets) fail(Fault::limit, "a game can have {} servers and clients open", most_sockets);
  return open_.emplace_back(++last_socket_);
}

SocketId Network::listen(const ListenOptions& options) {
  beast::error_code problem;
  asio::ip::make_address(options.address, problem);
  if (problem) {
    fail(Fault::argument, R"(a server's address is one such as "127.0.0.1" or "0.0.0.0", not "{:.80}")",
         options.address);
  }
  const SocketId socket = add_socket();
  if (online_) sockets().listen(socket, options);
  return socket;
}

SocketId Network::connect(const std::string& url) {
  const WebSocketUrl parsed = WebSocketUrl::parse(url);
  const SocketId socket = add_socket();
  if (online_) sockets().connect(socket, parsed);
  return socket;
}

void Network::send(ConnectionId connection, std::string text) {
  if (text.size() > longest_message) fail(Fault::limit, "a message can be at most {} bytes", longest_message);
  if (!websocket::detail::check_utf8(text.data(), text.size())) fail(Fault::argument, "a message must be UTF-8 text");
  if (const auto found = sockets_ ? sockets_->find(connection) : nullptr) found->send(std::move(text));
}

void Network::close(ConnectionId connection, const std::string& reason) {
  const auto found = sockets_ ? sockets_->find(connection) : nullptr;
  if (found) found->close(websocket::close_code::normal, short_reason(reason));
}

void Network::end(SocketId socket) {
  std::erase(open_, socket);
  if (sockets_) sockets_->end(socket);
}

bool Network::in_use() const { return online_ && !open_.empty(); }

std::vector<NetEvent> Network::poll(double seconds) {
  if (sockets_) sockets_->work(in_use() ? seconds : 0);
  std::erase_if(waiting_, [&](const NetEvent& event) { return std::ranges::count(open_, event.socket) == 0; });
  return std::exchange(waiting_, {});
}

} // namespace wisp
