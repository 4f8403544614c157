#include "bots/bot.hpp"

#include <algorithm>

#include "arena/ask.hpp"
#include "base/text.hpp"
#include "bots/diagnosis.hpp"
#include "bots/process.hpp"
#include "bots/protocol.hpp"
#include "computer/computer.hpp"
#include "game/queries.hpp"

namespace ttt {
namespace {

constexpr std::string_view codingame_prefix = "codingame:";

// One run of a bot's command at a time.
class Connection {
 public:
  Connection(std::string command, Protocol protocol, double allowance)
      : command_(std::move(command)), protocol_(protocol), allowance_(allowance) {}

  [[nodiscard]] bool is_running() const { return process_ != nullptr; }
  void stop() { process_.reset(); }

  Move ask(const Game& game, std::span<const Move> offered, Limits limits) {
    const bool first = !is_running();
    if (first) {
      process_ = std::make_unique<Process>(command_);
      limits.seconds += allowance_;
    }
    Incident incident{protocol_, write_question(protocol_, game, offered), limits.seconds, first};
    incident.reply = process_->exchange(incident.question, limits);
    if (incident.reply.status == Process::Status::Cancelled) {
      stop();  // Its late answer must not be taken for the next one.
      throw PlayerError("It was interrupted.");
    }
    try {
      if (incident.reply.status == Process::Status::Answered) {
        return read_answer(protocol_, game, incident.reply.line);
      }
    } catch (const Error& error) {
      incident.refusal = error.what();
    }
    incident.autopsy = process_->examine();
    stop();
    throw PlayerError(diagnose(game, incident));
  }

 private:
  std::string command_;
  Protocol protocol_;
  double allowance_;
  std::unique_ptr<Process> process_;
};

class LineBot final : public Player {
 public:
  LineBot(const std::string& command, double allowance)
      : name_(command), connection_(command, Protocol::Ours, allowance) {}

  [[nodiscard]] std::string name() const override { return name_; }

  Move choose(const Game& game, Context& context) override {
    return connection_.ask(game, game.legal_moves(), context.limits);
  }

 private:
  std::string name_;
  Connection connection_;
};

// Such a bot keeps its own board, so a position out of turn means a new process and a replay.
class CodinGameBot final : public Player {
 public:
  CodinGameBot(const std::string& name, double allowance)
      : name_(name),
        connection_(name.substr(codingame_prefix.size()), Protocol::CodinGame, allowance) {}

  [[nodiscard]] std::string name() const override { return name_; }

  Move choose(const Game& game, Context& context) override {
    const std::span<const Move> moves = game.moves();
    const bool follows = connection_.is_running() && moves.size() == seen_.size() + 1 &&
                         std::equal(seen_.begin(), seen_.end(), moves.begin());
    if (!follows && !replay(game, false, context.limits) && !replay(game, true, context.limits)) {
      connection_.stop();
      throw CannotReplay("Told this game from its start, the bot chose other moves.");
    }
    const Move move = connection_.ask(game, game.legal_moves(), context.limits);
    seen_.assign(moves.begin(), moves.end());
    seen_.push_back(move);
    return move;
  }

 private:
  // Whether a new process plays its own earlier moves again. To `steer` a bot that picks from the
  // list, it is offered only those.
  bool replay(const Game& game, bool steer, const Limits& limits) {
    connection_.stop();
    const std::span<const Move> moves = game.moves();
    for (std::size_t ply = moves.size() % 2; ply < moves.size(); ply += 2) {
      const Game earlier = game_after(game, ply);
      const std::span<const Move> offered = steer ? moves.subspan(ply, 1) : earlier.legal_moves();
      if (connection_.ask(earlier, offered, limits) != moves[ply]) return false;
    }
    return true;
  }

  std::string name_;
  Connection connection_;
  std::vector<Move> seen_;  // The game as the running process knows it.
};

}  // namespace

std::optional<Level> level_named(std::string_view name) {
  for (const Level level : all_levels) {
    if (to_string(level) == lower(trim(name))) return level;
  }
  return std::nullopt;
}

std::unique_ptr<Player> make_player(const std::string& name, const Game& game, double allowance) {
  if (const auto level = level_named(name)) {
    auto computer = std::make_unique<Computer>(*level);
    computer->prepare(game);
    return computer;
  }
  if (trim(name).empty()) {
    throw InvalidInput("A player is a level or a command, so it cannot be empty.");
  }
  if (!name.starts_with(codingame_prefix)) return std::make_unique<LineBot>(name, allowance);
  if (shape_of(game).slides) {
    throw InvalidInput(
        cat("CodinGame's protocol has no slides, so it cannot play ", game.name(), '.'));
  }
  return std::make_unique<CodinGameBot>(name, allowance);
}

}  // namespace ttt
