// The whole server, as `serve` and `invite` start it.
#pragma once

#include "host/files.hpp"
#include "online/server/http.hpp"

namespace ttt::online {

struct ServerSettings {
  std::string host;
  int port = 0;
  std::string data_folder;
  std::string page_folder;
};

class Server {
 public:
  // Starts listening. Connections queue until run() is called.
  explicit Server(const ServerSettings& settings)
      : socket_(settings.host, settings.port),
        routes_(settings.data_folder,
                Site(settings.page_folder, socket_.is_loopback() ? "" : socket_.url())),
        lock_(settings.data_folder + "/server.lock") {}

  [[nodiscard]] const ListeningSocket& socket() const { return socket_; }
  [[nodiscard]] bool has_page() const { return routes_.site().has_page(); }

  [[nodiscard]] bool shares_folder() const { return lock_.has_company(); }
  void run(const std::atomic<bool>& stop) { serve_http(socket_, routes_, stop); }

 private:
  ListeningSocket socket_;
  Routes routes_;
  SharedLock lock_;
};

}  // namespace ttt::online
