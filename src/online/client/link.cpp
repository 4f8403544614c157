#include "online/client/link.hpp"

#include <algorithm>

#include "base/message.hpp"
#include "online/match_json.hpp"
#include "tictactoe/errors.hpp"

namespace ttt::online {
namespace {

// The host and the rest, which is nothing or a colon and the port.
std::pair<std::string_view, std::string_view> split_authority(std::string_view address) {
  address.remove_prefix(address.find("://") + 3);
  address = address.substr(0, address.find('/'));
  address.remove_prefix(address.find('@') + 1);
  const std::size_t end =
      std::min(address.starts_with('[') ? address.find(']') : address.find(':'), address.size());
  if (!address.starts_with('[')) return {address.substr(0, end), address.substr(end)};
  return {address.substr(1, end - 1), address.substr(std::min(end + 1, address.size()))};
}

}  // namespace

std::string host_of(std::string_view address) { return lower(split_authority(address).first); }

std::optional<int> port_of(std::string_view address) {
  const std::string_view rest = split_authority(address).second;
  return rest.empty() ? std::nullopt : read_number(rest.substr(1));
}

bool is_loopback_host(const std::string& host) {
  const bool is_numeric = host.find_first_not_of("0123456789.") == std::string::npos;
  return host == "localhost" || host == "::1" || (is_numeric && host.starts_with("127."));
}

std::string GameLink::route(std::string_view ending) const {
  return cat(server, "api/games/", id, ending);
}

std::string read_server(std::string_view text) {
  std::string server(trim(text.substr(0, text.find_first_of("#?"))));
  if (server.find("://") == std::string::npos) server.insert(0, "http://");
  const std::size_t host = server.find("://") + 3;
  const std::string scheme = lower(server.substr(0, host));
  if ((scheme != "http://" && scheme != "https://") || host == server.size() ||
      server[host] == '/' || printable(server) != server || split(server).size() != 1) {
    throw InvalidInput(
        tr("{text} is not a server's address, such as http://192.168.1.5:8033.", quote(text)));
  }
  if (server.ends_with("/index.html")) server.erase(server.rfind('/'));
  return cat(scheme, server.substr(host), server.ends_with('/') ? "" : "/");
}

GameLink read_link(std::string_view text) {
  text = trim(text);
  for (const std::string_view marker : {"#friend=", "/api/games/"}) {
    const std::size_t at = text.find(marker);
    if (at == std::string_view::npos) continue;
    // What follows the id may be more of the link, or the end of the sentence that it stood in.
    const std::string_view rest = text.substr(at + marker.size());
    const std::string_view id = rest.substr(0, rest.find_first_of("&/.,)"));
    if (is_plain_word(id)) return {read_server(text.substr(0, at)), std::string(id)};
  }
  if (text.find("#turn=") != std::string_view::npos) {
    throw InvalidInput(tr("That game is played by links, without a server. Open it in a browser."));
  }
  throw InvalidInput(tr("{text} is not a link to a game. One ends in #friend= and the game's id.",
                        quote(text, 100)));
}

}  // namespace ttt::online
