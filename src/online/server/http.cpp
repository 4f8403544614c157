#include "online/server/http.hpp"

#include <fcntl.h>
#include <microhttpd.h>
#include <poll.h>
#include <sys/resource.h>

#include <set>
#include <utility>

#include "base/clock.hpp"

namespace ttt::online {
namespace {

constexpr unsigned idle_seconds = 30;
// A request's headers must fit, and its cookies twice: other programs on this host may have set
// many.
constexpr std::size_t connection_bytes = std::size_t{24} * 1024;

// A body that is too long is read to its end, or its sender would see a broken connection in place
// of the refusal. But only up to this size.
constexpr std::size_t max_discarded_bytes = std::size_t{16} * 1024 * 1024;

// Raises the limit on open files as far as it goes, and returns how many connections then fit.
std::size_t raise_file_limit(std::size_t connections) {
  constexpr rlim_t other_files = 32;
  rlimit files{};
  getrlimit(RLIMIT_NOFILE, &files);
  files.rlim_cur = std::max(files.rlim_cur, std::min(files.rlim_max, connections + other_files));
  setrlimit(RLIMIT_NOFILE, &files);
  getrlimit(RLIMIT_NOFILE, &files);
  return std::min<std::size_t>(connections, files.rlim_cur - other_files);
}

std::string header(MHD_Connection* connection, const char* name) {
  const char* value = MHD_lookup_connection_value(connection, MHD_HEADER_KIND, name);
  return value == nullptr ? "" : value;
}

std::string peer_of(MHD_Connection* connection) {
  return numeric_host(
      MHD_get_connection_info(connection, MHD_CONNECTION_INFO_CLIENT_ADDRESS)->client_addr);
}

// One request, from its headers to the end of its answer.
struct Exchange {
  MHD_Connection* connection;
  Request request;
  std::size_t body_bytes = 0;
  std::shared_ptr<Stream> stream{};
  bool asleep = false;

  void wake() {
    if (std::exchange(asleep, false)) MHD_resume_connection(connection);
  }

  static ssize_t read(void* self, std::uint64_t /*position*/, char* buffer, std::size_t most) {
    auto& exchange = *static_cast<Exchange*>(self);
    const std::size_t size = exchange.stream->read({buffer, most});
    if (size > 0) return static_cast<ssize_t>(size);
    if (exchange.stream->ended()) return MHD_CONTENT_READER_END_OF_STREAM;
    exchange.asleep = true;
    MHD_suspend_connection(exchange.connection);
    return 0;
  }
};

class Daemon {
 public:
  Daemon(const ListeningSocket& socket, Routes& routes, const Quotas& quotas)
      : routes_(&routes), quotas_(quotas) {
    quotas_.connections = raise_file_limit(quotas.connections);
    // The library's own limit would leave a caller waiting, so admit() refuses before it is met.
    daemon_ = MHD_start_daemon(
        MHD_USE_AUTO | MHD_ALLOW_SUSPEND_RESUME, 0, admit, this, receive, this,       //
        MHD_OPTION_LISTEN_SOCKET, fcntl(socket.descriptor(), F_DUPFD_CLOEXEC, 0),     //
        MHD_OPTION_CONNECTION_LIMIT, static_cast<unsigned>(quotas_.connections + 1),  //
        MHD_OPTION_CONNECTION_TIMEOUT, idle_seconds,                                  //
        MHD_OPTION_CONNECTION_MEMORY_LIMIT, connection_bytes,                         //
        MHD_OPTION_NOTIFY_CONNECTION, count, this, MHD_OPTION_NOTIFY_COMPLETED, finish, this,
        MHD_OPTION_END);
    if (daemon_ == nullptr) throw Error("The server could not start.");
  }

  Daemon(const Daemon&) = delete;
  Daemon& operator=(const Daemon&) = delete;

  ~Daemon() {
    is_stopping_ = true;
    for (const Exchange* exchange : streaming_) exchange->stream->end();
    MHD_run(daemon_);  // The library cannot stop while a connection sleeps.
    MHD_stop_daemon(daemon_);
  }

  void run(const std::atomic<bool>& stop) {
    for (double next_tick = 0; !stop; MHD_run_wait(daemon_, 100)) {
      if (now() < next_tick) continue;
      next_tick = now() + 1;
      end_abandoned_streams();
      routes_->tick(now());
    }
  }

 private:
  // The library does not poll a suspended connection. Its client has nothing more to send, so a
  // readable socket means that it has disconnected.
  void end_abandoned_streams() {
    std::vector<pollfd> sockets;
    sockets.reserve(streaming_.size());
    for (const Exchange* exchange : streaming_) {
      const auto* info =
          MHD_get_connection_info(exchange->connection, MHD_CONNECTION_INFO_CONNECTION_FD);
      sockets.push_back({info->connect_fd, POLLIN, 0});
    }
    if (poll(sockets.data(), sockets.size(), 0) <= 0) return;
    auto socket = sockets.begin();
    for (const Exchange* exchange : streaming_) {
      if ((socket++)->revents != 0) exchange->stream->end();
    }
  }

  static MHD_Result admit(void* self, const sockaddr* peer, socklen_t /*size*/) {
    const auto& daemon = *static_cast<Daemon*>(self);
    const std::string address = read_address(numeric_host(peer));
    const bool has_too_many = !address.empty() && daemon.connected_.count(address) >=
                                                      daemon.quotas_.connections_of_address;
    return has_too_many || daemon.connected_.size() >= daemon.quotas_.connections ? MHD_NO
                                                                                  : MHD_YES;
  }

  static void count(void* self, MHD_Connection* connection, void** /*context*/,
                    MHD_ConnectionNotificationCode event) {
    auto& connected = static_cast<Daemon*>(self)->connected_;
    const std::string address = read_address(peer_of(connection));
    if (event == MHD_CONNECTION_NOTIFY_STARTED) {
      connected.insert(address);
    } else {
      connected.extract(address);
    }
  }

  // Called for the headers, for each piece of the body, and once more at its end.
  static MHD_Result receive(void* self, MHD_Connection* connection, const char* path,
                            const char* method, const char* /*version*/, const char* piece,
                            std::size_t* size, void** context) {
    if (*context == nullptr) {
      const std::string sender =
          read_sender(peer_of(connection), header(connection, "X-Forwarded-For"));
      *context =
          new Exchange{connection, {method, path, "", header(connection, "Authorization"), sender}};
      const std::string announced = header(connection, "Content-Length");
      if (std::strtoull(announced.c_str(), nullptr, 10) <= max_body_bytes) return MHD_YES;
      // Unless it is on its way already, a body that is too long is refused before it is sent.
      auto& exchange = *static_cast<Exchange*>(*context);
      const bool is_coming = header(connection, "Expect").empty() &&
                             std::strtoull(announced.c_str(), nullptr, 10) <= max_discarded_bytes;
      if (is_coming) return MHD_YES;
      exchange.request.body.resize(max_body_bytes + 1);
    }
    auto& exchange = *static_cast<Exchange*>(*context);
    if (*size == 0) return static_cast<Daemon*>(self)->respond(exchange);
    std::string& body = exchange.request.body;
    body.append(piece, std::min(*size, max_body_bytes + 1 - body.size()));
    exchange.body_bytes += std::exchange(*size, 0);
    return exchange.body_bytes <= max_discarded_bytes ? MHD_YES : MHD_NO;
  }

  MHD_Result respond(Exchange& exchange) {
    Response answer = routes_->answer(exchange.request, now());
    MHD_Response* response = nullptr;
    if (answer.stream) {
      exchange.stream = answer.stream;
      if (is_stopping_) exchange.stream->end();
      exchange.stream->wake = [&exchange] { exchange.wake(); };
      streaming_.insert(&exchange);
      response = MHD_create_response_from_callback(MHD_SIZE_UNKNOWN, 1024, Exchange::read,
                                                   &exchange, nullptr);
      MHD_add_response_header(response, "X-Accel-Buffering", "no");  // Or nginx holds events back.
      MHD_add_response_header(response, "Connection", "close");
    } else {
      response = MHD_create_response_from_buffer(answer.body.size(), answer.body.data(),
                                                 MHD_RESPMEM_MUST_COPY);
    }
    MHD_add_response_header(response, "Content-Type", answer.type.c_str());
    MHD_add_response_header(response, "Cache-Control", "no-store");
    MHD_add_response_header(response, "X-Content-Type-Options", "nosniff");
    const MHD_Result result = MHD_queue_response(exchange.connection, answer.status, response);
    MHD_destroy_response(response);
    return result;
  }

  static void finish(void* self, MHD_Connection* /*connection*/, void** context,
                     MHD_RequestTerminationCode /*cause*/) {
    const std::unique_ptr<Exchange> exchange(static_cast<Exchange*>(*context));
    if (!exchange || !exchange->stream) return;
    static_cast<Daemon*>(self)->streaming_.erase(exchange.get());
    exchange->stream->wake = nullptr;
    exchange->stream->end();
  }

  Routes* routes_;
  Quotas quotas_;
  std::multiset<std::string> connected_;  // The address of each connection.
  std::set<const Exchange*> streaming_;
  bool is_stopping_ = false;
  MHD_Daemon* daemon_ = nullptr;
};

}  // namespace

void serve_http(const ListeningSocket& socket, Routes& routes, const std::atomic<bool>& stop,
                const Quotas& quotas) {
  Daemon(socket, routes, quotas).run(stop);
}

}  // namespace ttt::online
