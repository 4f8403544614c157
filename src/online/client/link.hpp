// The link that one friend sends the other.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace ttt::online {

struct GameLink {
  std::string server;  // The page's folder, such as "https://example.org/play/".
  std::string id;

  // The id is in the fragment, which a browser sends to nobody.
  [[nodiscard]] std::string text() const { return server + "#friend=" + id; }
  [[nodiscard]] std::string route(std::string_view ending) const;
};

// These throw InvalidInput.
std::string read_server(std::string_view text);
GameLink read_link(std::string_view text);

// The host of an address, without its port or brackets; and its port, if it names one.
std::string host_of(std::string_view address);
std::optional<int> port_of(std::string_view address);
bool is_loopback_host(const std::string& host);

}  // namespace ttt::online
