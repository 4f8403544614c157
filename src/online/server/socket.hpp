// The listening socket, and the address at which people reach it.
#pragma once

#include <string>

struct sockaddr;

namespace ttt::online {

class ListeningSocket {
 public:
  // Port 0 takes any that is free. Throws InvalidInput with the cause.
  ListeningSocket(const std::string& host, int port);
  ListeningSocket(const ListeningSocket&) = delete;
  ListeningSocket& operator=(const ListeningSocket&) = delete;
  ~ListeningSocket();

  [[nodiscard]] int descriptor() const { return descriptor_; }

  // Such as "http://192.168.1.5:8033/". For a host of 0.0.0.0 it names this machine in its network.
  [[nodiscard]] const std::string& url() const { return url_; }

  [[nodiscard]] int port() const { return port_; }
  [[nodiscard]] bool is_loopback() const { return is_loopback_; }

 private:
  int descriptor_ = -1;
  std::string url_;
  int port_ = 0;
  bool is_loopback_ = true;
};

// An IP address in digits.
std::string numeric_host(const sockaddr* address);

}  // namespace ttt::online
