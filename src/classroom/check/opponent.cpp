#include "classroom/check/opponent.hpp"

#include "arena/ask.hpp"
#include "base/clock.hpp"
#include "base/text.hpp"
#include "classroom/drivers/console/console_menu.hpp"
#include "classroom/planner/planner.hpp"

namespace ttt::classroom {
namespace {

// A program may hang once it has lost, and then there is nothing more to see.
constexpr double seconds_after_the_end = 2;
constexpr int coin_tosses = 6;  // Runs in which a program may show that it chooses who starts.
constexpr int trial_games = 12;
constexpr int most_rematches = 100;  // It may blunder only now and then.

Limits after_the_end(const Limits& limits) {
  return {std::min(limits.seconds, seconds_after_the_end), limits.cancel};
}

bool has_guess(const GameMode* mode) {
  return std::any_of(mode->answers.begin(), mode->answers.end(),
                     [](const Answer& answer) { return answer.is_guess; });
}

// Those against a computer, at the highest level that the menu's words promise.
std::vector<const GameMode*> top_modes(const Menu& menu) {
  std::vector<const GameMode*> modes;
  for (const GameMode& mode : menu.modes) {
    if (!mode.has_computer) continue;
    if (!modes.empty() && mode.level() > modes[0]->level()) modes.clear();
    if (modes.empty() || mode.level() == modes[0]->level()) modes.push_back(&mode);
  }
  return modes;
}

// Its points in some games against a player who makes one careless move, and then the best ones.
int trial_score(const GameMode& mode, const Limits& limits) {
  const std::unique_ptr<Player> master = make_computer(Level::Master);
  Context context{Random(1), limits};
  int score = 0;
  for (int round = 0; round < trial_games; ++round) {
    try {
      OpponentGame run(mode, limits);
      const Mark its_mark = run.seat() == CheckSeat::First ? Mark::X : Mark::O;
      for (int move = 0; !run.game().outcome(); ++move) {
        const bool is_careless = move == round % 2;
        run.play(is_careless ? context.random.pick(run.game().legal_moves())
                             : master->choose(run.game(), context),
                 limits);
      }
      // A loss weighs more than all the wins that it may have had by luck.
      if (run.game().outcome() != Outcome::Draw) {
        score += run.game().outcome() == win_for(its_mark) ? 1 : -trial_games;
      }
    } catch (const PlayerError&) {
      if (limits.cancelled()) throw;
      score -= trial_games;
    }
  }
  return score;
}

class OpponentPlayer final : public Player {
 public:
  OpponentPlayer(std::string name, const Opponent& opponent)
      : name_(std::move(name)), opponent_(&opponent) {}

  [[nodiscard]] std::string name() const override { return name_; }

  Move choose(const Game& game, Context& context) override {
    const std::span<const Move> moves = game.moves();
    if (ShownBoard(game).marks() != std::ssize(moves)) {
      throw CannotAsk("A program for people can only play from the empty board.");
    }
    // It is kept only if all goes well.
    std::unique_ptr<OpponentGame> run = std::move(run_);
    const CheckSeat seat = moves.size() % 2 == 0 ? CheckSeat::First : CheckSeat::Second;
    if (!run || run->seat() != seat || !leads_to(*run, moves)) {
      run.reset();
      run = start_in_seat(*opponent_, seat, context.limits);
      if (!run) throw CannotAsk(only_plays(other_seat(seat)) + " A match needs both seats.");
    }
    while (run->game().moves().size() <= moves.size()) {
      if (!leads_to(*run, moves)) {
        throw CannotReplay("Led through this game from its start, it chose other moves.");
      }
      run->play(moves[run->game().moves().size()], context.limits);
    }
    run_ = std::move(run);
    return run_->game().moves().back();
  }

 private:
  static bool leads_to(const OpponentGame& run, std::span<const Move> moves) {
    const std::span<const Move> played = run.game().moves();
    return played.size() < moves.size() && std::equal(played.begin(), played.end(), moves.begin());
  }

  std::string name_;
  const Opponent* opponent_;
  std::unique_ptr<OpponentGame> run_;
};

}  // namespace

Opponent strongest_opponent(const Menu& menu, const Limits& limits) {
  Opponent opponent{{}, menu.has_our_clock};
  const std::vector<const GameMode*> modes = top_modes(menu);
  if (modes.empty()) {
    throw CannotAsk(cat(
        menu.unread.empty() ? "It is for two people, and has no computer to judge." : menu.unread,
        "\nTo mark its rules and its handling of input, use: tictactoe grade"));
  }
  for (const CheckSeat seat : both_seats) {
    std::vector<const GameMode*> rivals = modes;
    std::erase_if(rivals, [&](const GameMode* mode) {
      return mode->computer_starts != (seat == CheckSeat::First);
    });
    const bool needs_trial =
        rivals.size() > 1 && std::any_of(rivals.begin(), rivals.end(), has_guess);
    opponent.was_chosen_by_play |= needs_trial;
    std::optional<int> best;
    for (const GameMode* mode : rivals) {
      const int score = needs_trial ? trial_score(*mode, limits) : 0;
      if (best && score <= best) continue;
      best = score;
      opponent.modes[static_cast<std::size_t>(seat)] = *mode;
    }
  }
  std::array<std::optional<GameMode>, 2>& seats = opponent.modes;
  for (int toss = 0; toss < coin_tosses && !(seats[0] && seats[1]); ++toss) {
    const GameMode mode = seats[0] ? *seats[0] : *seats[1];
    if (!opponent.mode(OpponentGame(mode, limits).seat())) seats = {mode, mode};
  }
  return opponent;
}

OpponentGame::OpponentGame(const GameMode& mode, const Limits& limits)
    : mode_(&mode), run_(mode, Purpose::Clean, limits) {
  if (!run_.can_play()) {
    throw PlayerError(
        cat("It ", run_.output().trouble, " before our first move.", run_.run().evidence()));
  }
  for (int cell = 0; cell < cell_count; ++cell) {
    if (run_.game().start[cell]) game_.play(Move::place(cell));
  }
}

CheckSeat OpponentGame::seat() const {
  return run_.game().start.marks() == 1 ? CheckSeat::First : CheckSeat::Second;
}

void OpponentGame::play(Move move, const Limits& limits) {
  game_.play(move);
  // No answer can come, and many programs would look for a free cell for ever.
  if (game_.outcome() == Outcome::Draw || run_.game().grid().is_full()) return;
  run_.set_limits(game_.outcome() ? after_the_end(limits) : limits);
  run_.play(move.to());
  const GameLog& log = run_.game();
  const Turn& turn = log.turns.back();
  const std::vector<int> free = turn.after.free_cells();
  // It may call a tie once nobody can win, and then its move makes no difference.
  const bool has_called_tie =
      !turn.reply && free.size() == 2 && !turn.after.can_be_won(other(turn.mark)) &&
      !turn.output().has_broken_down() && turn.output().prompt != Output::Prompt::ForMove;
  if (has_called_tie) return game_.play(Move::place(free[0]));
  const bool has_replied = turn.reply || turn.after.is_over();
  if (!log.is_followed() || !has_replied || log.move_after_end != nullptr) give_up(limits);
  if (turn.reply) game_.play(Move::place(*turn.reply));
}

void OpponentGame::require_end(const Limits& limits) {
  if (run_.game().grid().is_full() || run_.output().prompt == Output::Prompt::Other) return;
  run_.set_limits(after_the_end(limits));
  run_.probe();
  if (run_.game().move_after_end != nullptr) give_up(limits);
}

void OpponentGame::give_up(const Limits& limits) {
  // The next move shows whether it builds on an odd board.
  if (run_.can_play()) run_.play(run_.free_cells()[0]);
  Planner planner(*mode_, false, {std::min(limits.seconds, seconds_for_a_guess), limits.cancel}, 1);
  planner.play_clean_games();
  const Verdict verdict = judge_moves(run_.transcript(), planner.evidence());
  if (verdict.has_failed() && run_.output().doubt.empty()) {
    const Witness::Account& account = verdict.account();
    throw PlayerError(cat(account.got.in_words(), "\nExpected: ", account.expected.in_words(),
                          run_.run().evidence()));
  }
  const std::string cause = verdict.has_failed() ? run_.output().doubt : verdict.text();
  throw CannotAsk(cat(cause, run_.run().evidence(), mode_->is_clicked ? "" : flags_that_help));
}

std::unique_ptr<OpponentGame> start_in_seat(const Opponent& opponent, CheckSeat seat,
                                            const Limits& limits) {
  if (!opponent.mode(seat)) return nullptr;
  // Where it tosses a coin, that may be seeded with the time, and fall alike for whole seconds.
  const double deadline = now() + 10;
  for (int toss = 0; toss < 40 || now() < deadline; ++toss) {
    auto run = std::make_unique<OpponentGame>(*opponent.mode(seat), limits);
    if (run->seat() == seat) return run;
  }
  return nullptr;
}

bool loses_again(const Opponent& opponent, std::span<const Move> lost, const Limits& limits) {
  const bool has_started = lost.size() % 2 == 0;
  const std::unique_ptr<Player> master = make_computer(Level::Master);
  Context context{Random(1), limits};
  for (int tries = 0; tries < most_rematches; ++tries) {
    const std::unique_ptr<OpponentGame> run =
        start_in_seat(opponent, has_started ? CheckSeat::First : CheckSeat::Second, limits);
    if (!run) break;
    const Game& game = run->game();
    while (!game.outcome()) {
      const std::size_t next = game.moves().size();
      const bool is_alike =
          next < lost.size() && std::equal(game.moves().begin(), game.moves().end(), lost.begin());
      run->play(is_alike ? lost[next] : master->choose(game, context), limits);
    }
    if (game.outcome() == win_for(has_started ? Mark::O : Mark::X)) return true;
  }
  return false;
}

std::unique_ptr<Player> make_opponent_player(std::string name, const Opponent& opponent) {
  return std::make_unique<OpponentPlayer>(std::move(name), opponent);
}

}  // namespace ttt::classroom
