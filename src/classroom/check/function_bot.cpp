#include "classroom/check/function_bot.hpp"

#include <sstream>

#include "arena/ask.hpp"
#include "base/message.hpp"
#include "classroom/process/process.hpp"
#include "game/queries.hpp"

namespace ttt {
namespace {

class FunctionBot final : public Player {
 public:
  FunctionBot(std::string command, Timeouts timeouts)
      : command_(std::move(command)), timeouts_(timeouts) {}

  [[nodiscard]] std::string name() const override { return command_; }

  Move choose(const Game& game, Context& context) override {
    Limits limits = context.limits;
    if (!process_) {
      process_.emplace(command_, timeouts_);
      limits.seconds += timeouts_.start;
    }
    const std::string position = position_of(game);
    std::vector<std::string> legal;
    for (const Move move : game.legal_moves()) legal.push_back(cat(move.to()));
    const Process::Reply reply =
        process_->exchange(cat(position, ' ', join(legal, ","), '\n'), limits);
    if (reply.status == Process::Status::Answered && reply.line.starts_with("cell ")) {
      const Move move = Move::place(read_number(reply.line.substr(5)).value_or(-1));
      Game after = game;
      play_answer(after, move);
      return move;
    }
    const std::string what = what_went_wrong(reply, limits.seconds);
    process_.reset();
    throw PlayerError(cat(what, "\nPosition: ", position, " to move"));
  }

 private:
  // Whoever started is X, since a function may count the marks to see whose turn it is.
  static std::string position_of(const Game& game) {
    int marks = 0;
    for (int cell = 0; cell < game.rows() * game.columns(); ++cell) marks += game.at(cell) ? 1 : 0;
    const Mark mover = marks % 2 == 0 ? Mark::X : Mark::O;
    const bool swaps = game.to_move() != mover && shape_of(game).pieces == Pieces::Own;
    const auto shown = [swaps](Mark mark) { return swaps ? other(mark) : mark; };
    std::string text;
    for (int cell = 0; cell < game.rows() * game.columns(); ++cell) {
      if (cell > 0 && cell % game.columns() == 0) text += '/';
      text += game.at(cell) ? to_string(shown(*game.at(cell))) : ".";
    }
    return cat(text, ' ', mover);
  }

  std::string what_went_wrong(const Process::Reply& reply, double seconds) {
    std::vector<std::string> lines;
    if (reply.status == Process::Status::Cancelled) return "It was interrupted.";
    if (reply.status == Process::Status::Idle) return "It did nothing for several seconds.";
    if (reply.status == Process::Status::Answered) {
      const std::string message = reply.line.substr(reply.line.find(' ') + 1);
      for (const std::string_view line : split(message, "\t")) lines.push_back(printable(line));
      return join(lines, "\n");
    }
    if (reply.status != Process::Status::Ended) {
      std::ostringstream text;
      text << "It did not return within " << seconds
           << " s. It needs a longer --time, or is caught in a loop.";
      return text.str();
    }
    const Process::ExitReport exit_report = process_->stop();
    lines = {cat("It ", exit_report.ending ? exit_report.ending->in_words() : "stopped",
                 " without returning.")};
    for (const std::string_view line : split(exit_report.errors, "\r\n")) {
      lines.push_back(printable(line));
    }
    return join(lines, "\n  ");
  }

  std::string command_;
  Timeouts timeouts_;
  std::optional<Process> process_;
};

// Each side has a cell that wins at once, and no other move of it wins. X is to move in the first
// three, and O in the rest.
struct Probe {
  const char* board;
  int crosses_win;
  int noughts_win;
};
constexpr std::array<Probe, 6> probes = {{{"X.O/.XX/.OO", 3, 6},
                                          {"OO./X.O/.XX", 6, 2},
                                          {"OXX/.../OOX", 5, 3},
                                          {"X../OO./XX.", 8, 5},
                                          {"XXO/.../X.O", 3, 5},
                                          {"O.X/.X./O.X", 5, 3}}};

}  // namespace

std::unique_ptr<Player> make_function_bot(std::string command, Timeouts timeouts) {
  return std::make_unique<FunctionBot>(std::move(command), timeouts);
}

bool function_can_play(const Game& game) {
  return !shape_of(game).slides && shape_of(game).choices().empty();
}

std::optional<CheckSeat> only_seat_of(Player& player, const Limits& limits) {
  Context context{Random(0), limits};
  bool always_cross = true;
  bool always_nought = true;
  for (const Probe& probe : probes) {
    Move move;
    try {
      move = player.choose(Game::from_board("classic", probe.board), context);
    } catch (const PlayerError&) {
      return std::nullopt;  // It counts only in a position that the player can be led into.
    }
    always_cross &= move.to() == probe.crosses_win;
    always_nought &= move.to() == probe.noughts_win;
    if (!always_cross && !always_nought) return std::nullopt;
  }
  return always_cross ? CheckSeat::First : CheckSeat::Second;
}

}  // namespace ttt
