#include "online/server/socket.hpp"

#include <fcntl.h>
#include <ifaddrs.h>
#include <net/if.h>
#include <netdb.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <sys/socket.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <memory>
#include <system_error>

#include "base/text.hpp"
#include "online/server/request_parser.hpp"

namespace ttt::online {
namespace {

void set_option(int descriptor, int level, int option, int value) {
  setsockopt(descriptor, level, option, &value, sizeof value);
}

// The first IPv4 address on a network that is plugged in. That passes over a VPN, which is a line
// from point to point, and over the bridge of containers that are not running.
std::string lan_address() {
  ifaddrs* first = nullptr;
  if (getifaddrs(&first) != 0) first = nullptr;
  const std::unique_ptr<ifaddrs, void (*)(ifaddrs*)> owner(first, freeifaddrs);
  for (const ifaddrs* each = first; each != nullptr; each = each->ifa_next) {
    const auto kind = each->ifa_flags & (IFF_RUNNING | IFF_LOOPBACK | IFF_POINTOPOINT);
    if (kind == IFF_RUNNING && each->ifa_addr != nullptr && each->ifa_addr->sa_family == AF_INET) {
      return numeric_host(each->ifa_addr);
    }
  }
  return "127.0.0.1";
}

std::string url_of(const std::string& host, int port) {
  const bool is_ipv6 = host.find(':') != std::string::npos;
  return cat("http://", is_ipv6 ? cat('[', host, ']') : host, ':', port, '/');
}

}  // namespace

std::string numeric_host(const sockaddr* address) {
  std::array<char, NI_MAXHOST> host{};
  const socklen_t size = address->sa_family == AF_INET ? sizeof(sockaddr_in) : sizeof(sockaddr_in6);
  getnameinfo(address, size, host.data(), host.size(), nullptr, 0, NI_NUMERICHOST);
  return host.data();
}

ListeningSocket::ListeningSocket(const std::string& host, int port) {
  const std::string failure = cat("Cannot listen on ", quote(host), ", port ", port, ". ");
  addrinfo wanted{};
  wanted.ai_socktype = SOCK_STREAM;
  addrinfo* found = nullptr;
  if (const int code = getaddrinfo(host.c_str(), cat(port).c_str(), &wanted, &found); code != 0) {
    throw InvalidInput(cat(failure, gai_strerror(code), '.'));
  }
  const std::unique_ptr<addrinfo, void (*)(addrinfo*)> owner(found, freeaddrinfo);

  descriptor_ = socket(found->ai_family, SOCK_STREAM, 0);
  if (descriptor_ < 0) {
    throw InvalidInput(cat(failure, std::generic_category().message(errno), '.'));
  }
  set_option(descriptor_, SOL_SOCKET, SO_REUSEADDR, 1);  // So that a restart need not wait.
  if (found->ai_family == AF_INET6) set_option(descriptor_, IPPROTO_IPV6, IPV6_V6ONLY, 0);
#ifdef TCP_USER_TIMEOUT
  // A sleeping phone does not close its connection. This notices in 30 seconds, not 15 minutes.
  set_option(descriptor_, IPPROTO_TCP, TCP_USER_TIMEOUT, 30'000);
#endif
  if (bind(descriptor_, found->ai_addr, found->ai_addrlen) != 0 ||
      listen(descriptor_, SOMAXCONN) != 0) {
    const std::string cause = errno == EADDRINUSE
                                  ? "Another program has that port. Choose one with --port"
                                  : std::generic_category().message(errno);
    close(descriptor_);
    throw InvalidInput(cat(failure, cause, '.'));
  }
  fcntl(descriptor_, F_SETFD, FD_CLOEXEC);
  fcntl(descriptor_, F_SETFL, O_NONBLOCK);

  sockaddr_in6 bound{};  // The port has the same place in both kinds of address.
  socklen_t size = sizeof bound;
  getsockname(descriptor_, reinterpret_cast<sockaddr*>(&bound), &size);
  const std::string given = numeric_host(found->ai_addr);
  const bool is_everywhere = given == "0.0.0.0" || given == "::";
  const std::string reached_at = is_everywhere ? lan_address() : given;
  port_ = ntohs(bound.sin6_port);
  url_ = url_of(reached_at, port_);
  is_loopback_ = read_address(reached_at).empty();
}

ListeningSocket::~ListeningSocket() { close(descriptor_); }

}  // namespace ttt::online
