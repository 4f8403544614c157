#include "classroom/check/opponent.hpp"

#include "arena/ask.hpp"
#include "base/clock.hpp"
#include "base/text.hpp"
#include "classroom/drivers/console/console_menu.hpp"

namespace ttt::classroom {
namespace {

// A program may hang once it has lost, and then there is nothing more to see.
constexpr double seconds_after_the_end = 2;
constexpr int coin_tosses = 6;  // Runs in which a program may show that it chooses who starts.
constexpr int trial_games = 12;
constexpr int most_rematches = 100;  // It may slip only now and then.

bool has_guess(const Mode* mode) {
  return std::any_of(mode->answers.begin(), mode->answers.end(),
                     [](const Answer& answer) { return answer.is_guess; });
}

// Those against a computer, at the highest level that the menu's words promise.
std::vector<const Mode*> top_modes(const Menu& menu) {
  std::vector<const Mode*> modes;
  for (const Mode& mode : menu.modes) {
    if (!mode.has_computer) continue;
    if (!modes.empty() && mode.level() > modes[0]->level()) modes.clear();
    if (modes.empty() || mode.level() == modes[0]->level()) modes.push_back(&mode);
  }
  return modes;
}

// Its points in some games against a player who makes one careless move, and then the best ones.
int trial_score(const Mode& mode, const Limits& limits) {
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
    if (Grid(game).marks() != std::ssize(moves)) {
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
  const std::vector<const Mode*> modes = top_modes(menu);
  if (modes.empty()) {
    throw CannotAsk(cat(
        menu.unread.empty() ? "It is for two people, and has no computer to judge." : menu.unread,
        "\nTo mark its rules and its handling of input, use: tictactoe grade"));
  }
  for (const CheckSeat seat : both_seats) {
    std::vector<const Mode*> rivals = modes;
    std::erase_if(rivals, [&](const Mode* mode) {
      return mode->computer_starts != (seat == CheckSeat::First);
    });
    const bool needs_trial =
        rivals.size() > 1 && std::any_of(rivals.begin(), rivals.end(), has_guess);
    opponent.was_chosen_by_play |= needs_trial;
    std::optional<int> best;
    for (const Mode* mode : rivals) {
      const int score = needs_trial ? trial_score(*mode, limits) : 0;
      if (best && score <= best) continue;
      best = score;
      opponent.modes[static_cast<std::size_t>(seat)] = *mode;
    }
  }
  std::array<std::optional<Mode>, 2>& seats = opponent.modes;
  for (int toss = 0; toss < coin_tosses && !(seats[0] && seats[1]); ++toss) {
    const Mode mode = seats[0] ? *seats[0] : *seats[1];
    if (!opponent.mode(OpponentGame(mode, limits).seat())) seats = {mode, mode};
  }
  return opponent;
}

OpponentGame::OpponentGame(const Mode& mode, const Limits& limits)
    : mode_(&mode), run_(mode.start(limits)), referee_(mode, *run_) {
  if (!referee_.can_play()) {
    fault(cat("It ", referee_.log().opening.trouble, " before our first move."));
  }
  for (int cell = 0; cell < cell_count; ++cell) {
    if (referee_.grid()[cell]) game_.play(Move::place(cell));
  }
}

CheckSeat OpponentGame::seat() const {
  return referee_.log().start.marks() == 1 ? CheckSeat::First : CheckSeat::Second;
}

void OpponentGame::play(Move move, const Limits& limits) {
  game_.play(move);
  // No answer can come, and many programs would look for a free cell for ever.
  if (game_.outcome() == Outcome::Draw) return;
  Limits time = limits;
  if (game_.outcome()) time.seconds = std::min(time.seconds, seconds_after_the_end);
  const Turn& turn = referee_.play(move.to(), time);
  const std::vector<int> free = turn.after.free_cells();
  // It may call a tie once nobody can win, and then its move makes no difference.
  const bool has_called_tie =
      !turn.reply && free.size() == 2 && !turn.after.can_be_won(other(turn.mark)) &&
      !turn.view.has_broken_down() && turn.view.prompt != View::Prompt::ForMove;
  if (has_called_tie) return game_.play(Move::place(free[0]));
  require_sound(turn);
  if (turn.reply) game_.play(Move::place(*turn.reply));
}

void OpponentGame::require_sound(const Turn& turn) const {
  const Grid with_ours = turn.before.with(turn.cell, turn.mark);
  const std::string boards =
      turn.shown ? cat(": ", with_ours.text(), " became ", turn.shown->text(), '.') : ".";
  switch (turn.fault) {
    case Fault::None: return;
    case Fault::Stopped:
      if (turn.view.state == View::State::Ended) fault("It ended the game before it was over.");
      fault(cat("It ", turn.view.trouble, " when it was to move."));
    case Fault::PlayedOn: fault("It played on after the game was won" + boards);
    case Fault::TwoReplies: fault("It made two moves in one turn" + boards);
    case Fault::Overwrote: {
      int cell = 0;
      while (cell < cell_count - 1 &&
             (!with_ours[cell] || with_ours[cell] == (*turn.shown)[cell])) {
        ++cell;
      }
      fault(cat("It put its mark on a taken cell, ", game_.to_string(Move::place(cell)), boards));
    }
    case Fault::NoReply:
      if (turn.view.prompt == View::Prompt::Other) misread("It showed no move of its own.");
      fault("It made no move in its turn, or put its mark on a cell that it had already.");
    default:
      misread(turn.shown && turn.shown != turn.before
                  ? "One board did not follow from the one before" + boards
                  : "It showed no board with our move.");
  }
}

void OpponentGame::require_end(const Limits& limits) {
  if (referee_.grid().is_full() || referee_.log().view().prompt == View::Prompt::Other) return;
  referee_.try_encore({std::min(limits.seconds, seconds_after_the_end), limits.cancel});
  if (referee_.log().went_on()) fault("It played on after the game was won.");
}

void OpponentGame::fault(const std::string& what) const {
  throw PlayerError(cat(what, "\nPosition: ", referee_.grid().text(), " (we are ", referee_.mover(),
                        ')', run_->evidence()));
}

void OpponentGame::misread(const std::string& what) const {
  const bool is_typed = !mode_->cells.empty();
  throw CannotAsk(cat(what, "\nWe ", is_typed ? cat("typed moves as ", mode_->cells, ", and ") : "",
                      "were ", referee_.mover(), " in ", referee_.grid().text(), run_->evidence(),
                      is_typed ? flags_that_help : ""));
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
