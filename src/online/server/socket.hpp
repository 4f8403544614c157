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

  // The same, as a program on this machine can always reach it.
  [[nodiscard]] const std::string& local_url() const { return local_url_; }

  [[nodiscard]] bool is_loopback() const { return is_loopback_; }

 private:
  int descriptor_ = -1;
  std::string url_;
  std::string local_url_;
  bool is_loopback_ = true;
};

// An IP address in digits.
std::string numeric_host(const sockaddr* address);

}  // namespace ttt::online
