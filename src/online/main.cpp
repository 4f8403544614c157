// The executable to which `tictactoe serve`, `invite` and `join` hand over.
#include <cstdlib>
#include <filesystem>
#include <iostream>
#include <thread>
#include <utility>

#include "base/message.hpp"
#include "cli/commands.hpp"
#include "cli/handover.hpp"
#include "cli/online.hpp"
#include "cli/output.hpp"
#include "cli/play.hpp"
#include "computer/computer.hpp"
#include "host/files.hpp"
#include "host/signals.hpp"
#include "online/client/http_transport.hpp"
#include "online/client/qr_code.hpp"
#include "online/client/seating.hpp"
#include "online/secrets.hpp"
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
  return {options.text("--host").value_or("127.0.0.1"), options.number("--port", 8033, 0, 65535),
          options.has("--data") ? *options.text("--data") : own_folder(), page_folder()};
}

// Who can reach the server, and how to let more people in.
std::string reach_of(const Server& server, const char* command) {
  return sentences(
      {server.socket().is_loopback()
           ? tr("Only this computer can reach it. For your home network, run {command}.",
                cat("\"tictactoe ", command, " --host 0.0.0.0\""))
           : tr("Anyone in your network can reach it."),
       server.has_page() ? "" : tr("The page is not built, so friends need a terminal."),
       server.shares_folder() ? "Another server is using the same folder of games. Players hear "
                                "only of moves made through their own, so give each its own --data."
                              : ""});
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

// Connects to whichever match is on the board.
class FriendTransport final : public Transport {
 public:
  // `note` goes with an invitation to a game on `own_server`.
  FriendTransport(std::string own_server, std::string note)
      : own_server_(std::move(own_server)), note_(std::move(note)) {}

  [[nodiscard]] int descriptor() const override { return http_ ? http_->descriptor() : -1; }

  void exchange(PlayContext& context) override {
    FriendActivity* game = context.controller->friend_game();
    if (game == nullptr || game->needs_client()) connect(game, context);
    if (game == nullptr) return;
    http_->exchange(*game);
    const Credentials& seat = http_->client().credentials();
    if (seat.mark && !std::exchange(has_seat_, true)) {
      SeatStore(own_folder()).keep({game->stored().server, id_}, {seat.token, *seat.mark});
    }
  }

 private:
  void connect(FriendActivity* game, PlayContext& context) {
    http_.reset();
    if (game == nullptr) return;
    id_ = game->stored().id;
    const GameLink link{game->stored().server, id_};
    const std::optional<SeatToken> seat = SeatStore(own_folder()).find(link);
    has_seat_ = seat.has_value();
    game->start_only_when_joined();
    context.invitation = {link.text(), qr_code(link.text()),
                          link.server == own_server_ ? note_ : ""};
    http_.emplace(link,
                  FriendClient(*game, seat ? Credentials{seat->mark, seat->token} : Credentials(),
                               new_secret()));
  }

  std::string own_server_;
  std::string note_;
  std::string id_;
  bool has_seat_ = false;
  std::optional<HttpTransport> http_;
};

// With no seat in the store, you watch.
void play(const Options& options, const GameLink& link, const std::string& note = "") {
  FriendTransport transport(link.server, note);
  play_in_terminal(options, transport, [&](PlayContext& context) {
    FriendActivity& game = context.controller->open_match(link.id, link.server);
    const bool is_stored = game.stored().seat.has_value();
    transport.exchange(context);
    if (is_stored) return;  // It can be played on even while the server is out of reach.
    const MatchState state = look_at(link);
    game.receive(state.match, state.present);
  });
}

// Whoever invited with no server of their own has the game in their folder, and serves it again.
std::unique_ptr<Server> own_server_for(const GameLink& link, const Options& options) {
  ServerSettings settings = server_settings(options);
  const bool has_games = std::filesystem::exists(settings.data_folder + "/games.sqlite");
  const std::optional<int> port = port_of(link.server);
  try {
    if (!has_games || !port || !Store(settings.data_folder).load(link.id)) return nullptr;
    settings.host = host_of(link.server);
    settings.port = *port;
    return std::make_unique<Server>(settings);
  } catch (const Error&) {
    return nullptr;  // The port is taken, so it is being served already.
  }
}

void say_how_to_return(const GameLink& link) {
  print(tr("To return to the game: {command}", cat("tictactoe join '", link.text(), '\'')) + '\n');
}

GameLink start_and_play(const Options& options, const std::string& server,
                        const std::string& note) {
  SeatStore seats(own_folder());
  const auto [link, seat_token] =
      create_game(server, Game(options.game_name()).name(), options.text("--name").value_or(""));
  seats.keep(link, seat_token);
  play(options, link, note);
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
  print(tr("The game is kept. To serve it again: {command}",
           cat("tictactoe serve", flags, " --port ", server.socket().port())) +
        '\n');
  say_how_to_return(link);
  return exit_done;
}

int join_game(const Options& options) {
  check_usage(options);
  GameLink link = read_link(options.arguments[0]);
  SeatStore seats(own_folder());
  // One server has many names, and a token goes only to the one that it came from.
  if (!seats.find(link)) link = seats.link_of(link.id).value_or(link);
  const std::unique_ptr<Server> server = own_server_for(link, options);
  std::optional<BackgroundServer> running;
  if (server) {
    setenv("no_proxy", host_of(link.server).c_str(), 1);
    running.emplace(*server);
  }
  if (!seats.find(link)) {
    if (const auto seat = take_seat(link, options.text("--name").value_or(""))) {
      seats.keep(link, *seat);
    }
  }
  play(options, link, server ? reach_of(*server, "invite") : "");
  say_how_to_return(link);
  return exit_done;
}

}  // namespace
}  // namespace ttt::online

int main(int argc, char** argv) {
  using namespace ttt::online;
  return ttt::run_program(ttt::online_commands(serve, invite, join_game), argc, argv);
}
