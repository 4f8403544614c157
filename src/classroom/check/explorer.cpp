#include "classroom/check/explorer.hpp"

#include <cmath>
#include <map>
#include <thread>

#include "arena/ask.hpp"
#include "arena/survey.hpp"
#include "base/clock.hpp"
#include "base/text.hpp"

namespace ttt::classroom {
namespace {

// For each seat. A program without chance needs about 300 games; one with it could go on for ever.
constexpr int games_in_a_sample = 500;
constexpr int most_games = 5000;
// The verdict is settled by then, and one that reseeds with the time can take seconds a move.
constexpr int seconds_once_beaten = 20;

// A program that seeds its chance with the time plays alike within each second.
constexpr double seconds_for_a_proof = 8;

// All the answers seen, and what is still to be seen.
class Coverage {
 public:
  explicit Coverage(int repeat) : repeat_(repeat) {}

  // Returns whether the position is new.
  bool note_answer(const ShownBoard& position, Move move, bool is_sound) {
    Visits& entry = entries_[position.number()];
    ++entry.answers[move];
    entry.has_mistake |= !is_sound;
    varies_ |= entry.answers.size() > 1;
    return ++entry.visits == 1;
  }

  void note_win(const ShownBoard& position) { ++entries_[position.number()].visits; }

  [[nodiscard]] bool varies() const { return varies_; }

  [[nodiscard]] std::vector<Choice> answers(const ShownBoard& position) const {
    const auto entry = entries_.find(position.number());
    if (entry == entries_.end()) return {};
    std::vector<Choice> choices;
    for (const auto& [move, count] : entry->second.answers) {
      choices.push_back({move, static_cast<double>(count) / entry->second.visits});
    }
    return choices;
  }

  // How many positions a game can be expected to add from here, if we steer it as well as we can
  // (expectimax). `program` is the program's mark.
  double gain(const ShownBoard& position, Mark program) {
    program_ = program;
    gains_.assign(ShownBoard::possible, -1);
    return position.marks() % 2 == (program == Mark::X ? 0 : 1) ? gain_at_its_turn(position)
                                                                : gain_at_our_turn(position);
  }

 private:
  struct Visits {
    std::map<Move, int> answers;
    int visits = 0;
    bool has_mistake = false;
  };

  float gain_at_our_turn(const ShownBoard& position) {
    float best = 0;
    if (position.has_line(program_)) return best;
    for (int cell = 0; cell < cell_count; ++cell) {
      if (!position[cell]) {
        best = std::max(best, gain_at_its_turn(position.with(cell, other(program_))));
      }
    }
    return best;
  }

  float gain_at_its_turn(const ShownBoard& position) {
    float& gain = gains_[position.number()];
    if (gain >= 0) return gain;
    const auto found = entries_.find(position.number());
    const int free_cells = cell_count - position.marks();
    // Each win is played out once, for the keys, and to see that the program stops.
    if (position.has_line(other(program_))) return gain = found == entries_.end() ? 1 : 0;
    if (found == entries_.end()) return gain = std::ceil(static_cast<float>(free_cells) / 2);
    const Visits& entry = found->second;
    const int wanted = std::max(repeat_, varies_ && entry.has_mistake ? tries_per_mistake : 1);
    gain = entry.visits < wanted ? 1 : 0;
    for (const auto& [move, count] : entry.answers) {
      gain += gain_at_our_turn(position.with(move.to(), program_)) * static_cast<float>(count) /
              static_cast<float>(entry.visits);
    }
    return gain;
  }

  int repeat_;
  bool varies_ = false;
  std::map<int, Visits> entries_;
  Mark program_ = Mark::X;
  std::vector<float> gains_;
};

class Explorer {
 public:
  Explorer(const Opponent& opponent, const CheckOptions& options, const OnPosition& on_position)
      : opponent_(&opponent),
        options_(&options),
        on_position_(&on_position),
        coverage_(options.repeat),
        engine_(Game().state().make_engine()) {}

  // Returns false if the program would not take the seat.
  bool explore(CheckSeat seat) {
    const Mark program = seat == CheckSeat::First ? Mark::X : Mark::O;
    const double start = now();
    for (std::int64_t games = 0; coverage_.gain(ShownBoard(), program) > 0; ++games) {
      const std::unique_ptr<OpponentGame> run =
          games > 0 && is_enough(games, now() - start)
              ? nullptr
              : start_in_seat(*opponent_, seat, options_->limits);
      if (!run) {
        is_complete_ &= games == 0;
        return games > 0;
      }
      play(*run, program);
    }
    return true;
  }

  // Plays on until enough seconds have gone by. Returns whether its answers have turned out to
  // vary.
  bool wait_for_chance(const std::vector<CheckSeat>& seats) {
    if (opponent_->has_our_clock || coverage_.varies() || !wins_.empty()) return false;
    while (now() < start_ + seconds_for_a_proof && !coverage_.varies() &&
           !options_->limits.cancelled()) {
      std::this_thread::sleep_for(std::chrono::milliseconds(200));
      for (const CheckSeat seat : seats) {
        const std::unique_ptr<OpponentGame> run = start_in_seat(*opponent_, seat, options_->limits);
        if (run) play(*run, seat == CheckSeat::First ? Mark::X : Mark::O);
      }
    }
    return coverage_.varies();
  }

  [[nodiscard]] Exploration conclude(const std::vector<CheckSeat>& seats) const {
    Exploration found;
    found.findings =
        judge_answers(Game(), seats, coverage_.varies() || !is_complete_,
                      [&](const Game& game) { return coverage_.answers(ShownBoard(game)); });
    // Its moves may depend on the way to a position, so only a game that was played will do.
    const auto better = [&](const Win& a, const Win& b) {
      return std::pair(-chance_of(a.game), a.run.inputs.size()) <
             std::pair(-chance_of(b.game), b.run.inputs.size());
    };
    const auto best = std::min_element(wins_.begin(), wins_.end(), better);
    if (best == wins_.end()) return found;
    found.findings.result.losing_game.assign(best->game.moves().begin(), best->game.moves().end());
    found.lost = best->run;
    found.seats = best->seats;
    return found;
  }

 private:
  struct Win {
    Game game;
    Transcript run;
    Seats seats;
  };

  [[nodiscard]] bool is_enough(std::int64_t games, double seconds) const {
    const std::int64_t repeat = options_->repeat;
    if (!coverage_.varies()) return games >= most_games * repeat;
    const bool has_dragged_on = seconds > static_cast<double>(seconds_once_beaten * repeat);
    return games >= games_in_a_sample * repeat || (has_dragged_on && !wins_.empty());
  }

  std::vector<Rating> ratings_of(const Game& game) {
    Budget budget({});
    return engine_->rate_all_moves(game, budget);
  }

  void play(OpponentGame& run, Mark program) {
    if (program == Mark::X) note_answer(run.game());
    while (!run.game().outcome()) {
      run.play(steer(run.game(), program), options_->limits);
      if (run.game().to_move() != program) note_answer(run.game());
    }
    if (run.game().outcome() == win_for(other(program))) {
      coverage_.note_win(ShownBoard(run.game()));
      wins_.push_back({run.game(), run.transcript(), run.seats()});
    }
    if (run.game().outcome() != Outcome::Draw) run.require_end(options_->limits);
  }

  // Where it makes no difference to what we learn, we play to win.
  Move steer(const Game& game, Mark program) {
    Move best;
    double most = -1;
    for (const Rating& rating : ratings_of(game)) {
      const double gain =
          coverage_.gain(ShownBoard(game).with(rating.move.to(), other(program)), program);
      if (gain > most) best = rating.move;
      most = std::max(most, gain);
    }
    return best;
  }

  void note_answer(Game game) {
    const Move move = game.moves().back();
    game.undo();
    const bool is_sound = keeps_value(ratings_of(game), move);
    if (coverage_.note_answer(ShownBoard(game), move, is_sound) && *on_position_) (*on_position_)();
  }

  // That the program plays a game, which it lost, again.
  [[nodiscard]] double chance_of(Game game) const {
    double chance = 1;
    while (game.undo() && !game.moves().empty()) {
      const Move move = game.moves().back();
      game.undo();
      for (const Choice& choice : coverage_.answers(ShownBoard(game))) {
        if (choice.move == move) chance *= choice.chance;
      }
    }
    return chance;
  }

  const Opponent* opponent_;
  const CheckOptions* options_;
  const OnPosition* on_position_;
  Coverage coverage_;
  std::unique_ptr<Engine> engine_;
  std::vector<Win> wins_;
  bool is_complete_ = true;
  double start_ = now();
};

}  // namespace

Exploration explore(const Opponent& opponent, std::optional<CheckSeat> seat,
                    const CheckOptions& options, const OnPosition& on_position) {
  Explorer explorer(opponent, options, on_position);
  std::vector<CheckSeat> seats;
  try {
    for (const CheckSeat each : both_seats) {
      if (seat && seat != each) continue;
      seats.push_back(each);
      if (!explorer.explore(each)) seats.pop_back();
    }
    if (explorer.wait_for_chance(seats)) {
      for (const CheckSeat each : seats) explorer.explore(each);
    }
  } catch (const CannotAsk&) {
    throw;  // What we read before may have been wrong too.
  } catch (const PlayerError& error) {
    Exploration found = explorer.conclude(seats);
    found.findings.fail(error.what());
    return found;
  }
  if (seats.empty()) {
    throw CannotAsk(cat(only_plays(other_seat(seat.value_or(CheckSeat::First))),
                        " If it can be told otherwise, give those --answers."));
  }
  return explorer.conclude(seats);
}

}  // namespace ttt::classroom
