// The executable to which `tictactoe serve`, `invite` and `join` hand over.
#include <cstdlib>
#include <filesystem>
#include <iostream>

#include "base/text.hpp"
#include "cli/commands.hpp"
#include "cli/online.hpp"
#include "host/signals.hpp"
#include "online/server/server.hpp"

namespace ttt::online {
namespace {

std::string state_folder() {
  const char* state = std::getenv("XDG_STATE_HOME");
  if (state != nullptr && *state == '/') return cat(state, "/tictactoe");
  const char* home = std::getenv("HOME");
  if (home == nullptr) throw InvalidInput("Set HOME or XDG_STATE_HOME, so that games can be kept.");
  return cat(home, "/.local/state/tictactoe");
}

ServerSettings server_settings(const Options& options) {
  const std::string installed = program_folder() + "/../../share/tictactoe/web";
  return {options.text("--host").value_or("127.0.0.1"), options.number("--port", 8033, 0, 65535),
          options.has("--data") ? *options.text("--data") : state_folder(),
          std::filesystem::exists(installed) ? installed : program_folder() + "/../web"};
}

// Who can reach the server, and how to let more people in.
std::string reach_of(const Server& server) {
  return cat(server.socket().is_loopback()
                 ? "Only this computer can reach it. For your home network, add --host 0.0.0.0."
                 : "Anyone in your network can reach it.",
             server.has_page() ? "" : " The page is not built, so friends need a terminal.");
}

int serve(const Options& options) {
  Server server(server_settings(options));
  std::cout << "Serving at " << server.socket().url() << '\n'
            << reach_of(server) << "\nCtrl-C stops the server. The games are kept.\n"
            << std::flush;
  server.run(interrupted());
  return exit_done;
}

}  // namespace
}  // namespace ttt::online

int main(int argc, char** argv) {
  using namespace ttt::online;
  const auto not_yet = [](const ttt::Options&) -> int { throw ttt::Error("Only serve works."); };
  return ttt::run_program(ttt::online_commands(serve, not_yet, not_yet), argc, argv);
}
