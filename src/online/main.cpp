// The executable to which `tictactoe serve`, `invite` and `join` hand over.
#include <cstdlib>
#include <filesystem>
#include <iostream>
#include <thread>

#include "base/text.hpp"
#include "cli/commands.hpp"
#include "cli/online.hpp"
#include "cli/output.hpp"
#include "cli/play.hpp"
#include "computer/computer.hpp"
#include "host/files.hpp"
#include "host/signals.hpp"
#include "online/client/http_transport.hpp"
#include "online/client/qr_code.hpp"
#include "online/client/seating.hpp"
#include "online/server/server.hpp"

namespace ttt::online {
namespace {

std::string own_folder() {
  std::string folder = state_folder();
  if (folder.empty()) throw InvalidInput("Set HOME or XDG_STATE_HOME, so that games can be kept.");
  return folder;
}

// Before anything is done that cannot be undone, such as taking a seat.
void check_usage(const Options& options) {
  if (options.has("--json")) {
    throw InvalidInput("This command has no JSON form. --json is for commands such as analyze.");
  }
  if (options.arguments.size() > 1) {
    throw InvalidInput(cat(quote(options.arguments[1]), " is one argument too many."));
  }
}

ServerSettings server_settings(const Options& options) {
  const std::string installed = program_folder() + "/../../share/tictactoe/web";
  return {options.text("--host").value_or("127.0.0.1"), options.number("--port", 8033, 0, 65535),
          options.has("--data") ? *options.text("--data") : own_folder(),
          std::filesystem::exists(installed) ? installed : program_folder() + "/../web"};
}

// Who can reach the server, and how to let more people in.
std::string reach_of(const Server& server, const char* command) {
  return cat(server.socket().is_loopback()
                 ? cat("Only this computer can reach it. For your home network, run \"tictactoe ",
                       command, " --host 0.0.0.0\".")
                 : "Anyone in your network can reach it.",
             server.has_page() ? "" : " The page is not built, so friends need a terminal.");
}

class BackgroundServer {
 public:
  explicit BackgroundServer(Server& server) : thread_([this, &server] { server.run(stop_); }) {}
  BackgroundServer(const BackgroundServer&) = delete;
  BackgroundServer& operator=(const BackgroundServer&) = delete;
  ~BackgroundServer() {
    stop_ = true;
    thread_.join();
  }

 private:
  std::atomic<bool> stop_ = false;
  std::thread thread_;
};

// It stays connected until the person turns to another game.
class FriendTransport final : public Transport {
 public:
  FriendTransport(const GameLink& link, const std::string& token)
      : http_(std::in_place, link, token) {}

  [[nodiscard]] int descriptor() const override { return http_ ? http_->descriptor() : -1; }

  void exchange(Controller& controller) override {
    if (FriendGame* game = controller.friend_game()) return http_->exchange(*game);
    http_.reset();
  }

 private:
  std::optional<HttpTransport> http_;
};

// Without a token you watch.
void play(const Options& options, const GameLink& link, const std::optional<SeatToken>& seat_token,
          const std::string& note = "") {
  Controller controller(options.seed, fresh_seed());
  // There is no Leave, since Esc would choose it by accident. One leaves by quitting.
  const FriendOptions how{.id = link.id, .starts_when_joined = true, .can_leave = false};
  controller.start_friend_game(how, seat_token ? std::optional(seat_token->mark) : std::nullopt)
      .receive(look_at(link));
  FriendTransport transport(link, seat_token ? seat_token->token : "");
  play_in_terminal(options, controller, transport, {link.text(), qr_code(link.text()), note});
}

void say_how_to_return(const GameLink& link) {
  print(cat("To return to the game: tictactoe join '", link.text(), "'\n"));
}

GameLink start_and_play(const Options& options, const std::string& server,
                        const std::string& note) {
  SeatStore seats(own_folder());
  const auto [link, seat_token] =
      create_game(server, Game(options.game_name()).name(), options.text("--name").value_or(""));
  seats.keep(link, seat_token);
  play(options, link, seat_token, note);
  return link;
}

int serve(const Options& options) {
  check_usage(options);
  Server server(server_settings(options));
  print(cat("Serving at ", server.socket().url(), '\n', reach_of(server, "serve"),
            "\nCtrl-C stops the server. The games are kept.\n"));
  std::cout.flush();
  server.run(interrupted());
  return exit_done;
}

int invite(const Options& options) {
  check_usage(options);
  std::string flags;  // Those that would start the same server again.
  for (const char* flag : {"--host", "--port", "--data"}) {
    if (!options.has(flag)) continue;
    if (!options.arguments.empty()) {
      throw InvalidInput(cat(flag, " is for serving the game yourself, so leave out the server."));
    }
    if (flag != std::string_view("--port")) flags += cat(' ', flag, " '", *options.text(flag), "'");
  }
  if (!options.arguments.empty()) {
    say_how_to_return(start_and_play(options, read_server(options.arguments[0]), ""));
    return exit_done;
  }
  Server server(server_settings(options));
  setenv("no_proxy", "*", 1);  // The only server that we will call is our own.
  const BackgroundServer running(server);
  const GameLink link = start_and_play(options, server.socket().url(), reach_of(server, "invite"));
  print(cat("The game is kept. To serve it again: tictactoe serve", flags, " --port ",
            server.socket().port(), '\n'));
  say_how_to_return(link);
  return exit_done;
}

int join_game(const Options& options) {
  check_usage(options);
  const GameLink link = read_link(options.arguments[0]);
  SeatStore seats(own_folder());
  std::optional<SeatToken> seat_token = seats.find(link);
  if (!seat_token) {
    seat_token = take_seat(link, options.text("--name").value_or(""));
    if (seat_token) seats.keep(link, *seat_token);
  }
  play(options, link, seat_token);
  say_how_to_return(link);
  return exit_done;
}

}  // namespace
}  // namespace ttt::online

int main(int argc, char** argv) {
  using namespace ttt::online;
  return ttt::run_program(ttt::online_commands(serve, invite, join_game), argc, argv);
}
