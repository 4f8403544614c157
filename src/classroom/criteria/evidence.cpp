#include "classroom/criteria/evidence.hpp"

#include "base/clock.hpp"
#include "base/text.hpp"

namespace ttt::classroom {
namespace {

// A program that thinks for long, or hangs in many games, gets fewer.
constexpr double seconds_for_games = 25;
constexpr int most_hangs = 2;
constexpr int most_replays = 120;  // A computer may play by chance.
constexpr int most_shrinks = 12;

Script without(Script script, std::size_t first, std::size_t count) {
  const auto start = script.begin() + static_cast<std::ptrdiff_t>(first);
  script.erase(start, start + static_cast<std::ptrdiff_t>(count));
  return script;
}

// The way in which `game` ended. One that broke off is best met again in a long game.
std::set<Goal> goals_like(const GameLog& game) {
  const bool has_ended = !game.turns.empty() && game.grid().is_over();
  return {has_ended ? Goal::reached_in(game.grid(), game.turns[0].mark) : Goal()};
}

bool has_hung(const GameLog& game) { return game.view().state == View::State::Hung; }

}  // namespace

Evidence::Evidence(const Mode& mode, bool is_thorough, const Limits& limits, std::uint64_t seed)
    : mode_(&mode), is_thorough_(is_thorough), limits_(limits), random_(seed) {
  if (mode.has_computer) {
    play_computer();
  } else {
    const double end = now() + seconds_for_games;
    for (const Script& script : two_player_scripts()) {
      const bool has_dragged =
          now() > end || std::count_if(games_.begin(), games_.end(), has_hung) > 2 * most_hangs;
      if (games_.size() >= basic_scripts && (!is_thorough || has_dragged)) break;
      games_.push_back(play(script, {}));
    }
  }
  reader_ = EndingReader(games_);
  for (const GameLog& game : games_) endings_.push_back(reader_.read(game));
}

void Evidence::play_computer() {
  const double end = now() + (is_thorough_ ? seconds_for_games : seconds_for_games / 5);
  std::set<Goal> goals = Goal::all();
  const std::size_t least = is_thorough_ ? 16 : 4;
  while (games_.size() < (is_thorough_ ? 40 : 6) && (games_.size() < 4 || now() < end)) {
    // In turn for each kind of end, or the likeliest would crowd out the others.
    std::set<Goal> aims = goals;
    std::erase_if(aims, [&](const Goal& goal) {
      const std::array kinds = {goal.line == Goal::tie, goal.we_win && goal.line < Goal::ninth_move,
                                goal.line == Goal::ninth_move, true};
      return !kinds[games_.size() % kinds.size()];
    });
    const GameLog& game = games_.emplace_back(play({}, aims.empty() ? goals : aims));
    planner_.learn(game);
    if (game.turns.empty()) break;
    const Mark ours = game.turns[0].mark;
    if (game.grid().is_over()) goals.erase(Goal::reached_in(game.grid(), ours));
    if (std::count_if(games_.begin(), games_.end(), has_hung) >= most_hangs) {
      goals.erase(Goal());  // It is mostly the full board on which it hangs.
      goals.erase({true, Goal::ninth_move});
      if (std::count_if(games_.begin(), games_.end(), has_hung) > 2 * most_hangs) break;
    }
    planner_.aim(goals, ours);
    if (games_.size() >= least && planner_.chance(game.start) < 0.01) break;
  }
}

GameLog Evidence::play(const Script& script, const std::set<Goal>& goals) {
  const std::unique_ptr<Run> run = mode_->start(limits_);
  Referee referee(*mode_, *run);
  play_out(referee, script, goals);
  if (referee.grid().is_over()) referee.try_encore(limits_);
  return referee.log();
}

void Evidence::play_out(Referee& referee, const Script& script, const std::set<Goal>& goals) {
  if (mode_->has_computer) planner_.aim(goals, referee.mover());
  while (referee.can_play()) {
    const std::size_t next = referee.log().turns.size();
    const bool is_scripted = next < script.size() && !referee.grid()[script[next]];
    if (!is_scripted && !mode_->has_computer) return;
    if (next == 1 && mode_->has_computer) {
      planner_.aim(goals, referee.mover());  // It may have dealt the marks.
    }
    referee.play(is_scripted ? script[next] : planner_.choose(referee.grid(), random_), limits_);
  }
}

std::optional<int> Evidence::play_until_win(Referee& referee) {
  const Script& script = two_player_scripts()[0];
  std::set<Goal> wins = Goal::all();
  std::erase_if(wins, [](const Goal& goal) { return !goal.we_win; });
  while (referee.can_play()) {
    const Mark mover = referee.mover();
    for (const int cell : referee.grid().free_cells()) {
      if (referee.grid().with(cell, mover).has_line(mover)) return cell;
    }
    const std::size_t next = referee.log().turns.size();
    if (!mode_->has_computer && next >= script.size()) break;
    if (mode_->has_computer) planner_.aim(wins, mover);
    referee.play(mode_->has_computer ? planner_.choose(referee.grid(), random_) : script[next],
                 limits_);
  }
  return std::nullopt;
}

Endings Evidence::announced(Ending::Kind kind) const {
  Endings found;
  for (const Ending& ending : endings_) {
    if (ending.kind == kind && !ending.said.empty()) found.push_back(&ending);
  }
  return found;
}

bool Evidence::is_tie_message(const Lines& said) const {
  const Endings ties = announced(Ending::Kind::Tie);
  const Endings wins = announced(Ending::Kind::Win);
  return std::any_of(said.begin(), said.end(), [&](const std::string& line) {
    // A farewell or a question is missing from wins after which the program goes on.
    const auto goes_on = [](const Ending* win) { return win->goes_on; };
    const bool may_be_farewell = mentions(line, "game over,gameover") ||
                                 line.find('?') != std::string::npos ||
                                 std::any_of(wins.begin(), wins.end(), goes_on);
    if (may_be_farewell && !says_tie(line)) return false;
    const std::size_t at_wins = count_saying(wins, line);
    // With nothing to compare, a line that both have, such as "Play again?", cannot be told apart.
    if (ties.empty() || wins.empty()) {
      return at_wins == 0 && says_tie(line) && !says_win(line) && !has_number(line);
    }
    // A line that says so counts even if some wins have it by mistake.
    return 2 * count_saying(ties, line) > ties.size() &&
           (at_wins == 0 || (says_tie(line) && at_wins < wins.size()));
  });
}

bool Evidence::is_failed(GameTest test) const {
  return std::any_of(games_.begin(), games_.end(),
                     [&](const GameLog& game) { return fails(test, game); });
}

bool Evidence::fails(GameTest test, const GameLog& game) const {
  const std::optional<Verdict> verdict = test(game, *this);
  return verdict && verdict->has_failed();
}

bool Evidence::fails_in_plain_game(GameTest test, const GameLog& special) {
  if (is_failed(test)) return true;
  const std::optional<GameLog> plain = mode_->has_computer ? replay(test, special) : std::nullopt;
  if (plain) endings_.push_back(reader_.read(games_.emplace_back(*plain)));
  return plain.has_value();
}

Verdict Evidence::judge(GameTest test, const std::string& cause) {
  Verdict overall = Verdict::unreached(cause);
  const GameLog* shortest = nullptr;
  for (const GameLog& game : games_) {
    const std::optional<Verdict> verdict = test(game, *this);
    if (!verdict) continue;
    if (verdict->has_failed() &&
        (shortest == nullptr || verdict->inputs.size() < overall.inputs.size())) {
      shortest = &game;
      overall = *verdict;
    } else if (shortest == nullptr &&
               (overall.is_unreached || verdict->result == Result::Unknown)) {
      overall = *verdict;
    }
  }
  if (shortest == nullptr) return overall;
  if (const std::optional<GameLog> again = replay(test, *shortest)) {
    const bool is_shorter = again->turns.size() <= shortest->turns.size();
    return shrink(test, is_shorter ? *again : *shortest);
  }
  return Verdict::unknown(cat("After ", as_keys(overall.inputs),
                              " we saw a fault, but could not make it come again. ", overall.got));
}

std::optional<GameLog> Evidence::replay(GameTest test, const GameLog& game) {
  const double end = now() + seconds_for_games;
  for (int tries = 0; tries < (mode_->has_computer ? most_replays : 3) && now() < end; ++tries) {
    const bool by_script = tries % 2 == 0 || !mode_->has_computer;
    GameLog again = play(by_script ? script_of(game) : Script(), goals_like(game));
    if (fails(test, again)) return again;
  }
  return std::nullopt;
}

Verdict Evidence::shrink(GameTest test, GameLog game) {
  // A move of each side goes, so that the others keep their sides. A computer makes its own.
  const std::size_t count = mode_->has_computer ? 1 : 2;
  Verdict failure = test(game, *this).value_or(Verdict());
  std::size_t first = 0;
  for (int tries = 0; tries < most_shrinks && first + count < game.turns.size(); ++tries) {
    GameLog shorter = play(without(script_of(game), first, count), goals_like(game));
    const Verdict verdict = test(shorter, *this).value_or(Verdict());
    if (verdict.has_failed() && verdict.inputs.size() < failure.inputs.size()) {
      game = std::move(shorter);
      failure = verdict;
    } else {
      ++first;
    }
  }
  return failure;
}

std::string Evidence::name_of(Mark mark) const {
  return printable(mode_->marks[static_cast<std::size_t>(mark)]);
}

std::string Evidence::picture(const Grid& grid) const {
  if (name_of(Mark::X).size() > 4 || name_of(Mark::O).size() > 4) return cat('[', grid.text(), ']');
  std::string text;
  for (const char sign : grid.text()) {
    text += is_letter(sign) ? name_of(sign == 'X' ? Mark::X : Mark::O) : cat(sign);
  }
  return cat('[', text, ']');
}

Script script_of(const GameLog& game) {
  Script script;
  for (const Turn& turn : game.turns) script.push_back(turn.cell);
  return script;
}

std::string what_it_did(const Lines& said, const View& view) {
  std::string words = said.empty() ? "" : cat("It said ", quote(join(said, " / "), 160), '.');
  if (view.has_broken_down()) {
    return cat(words, words.empty() ? "It " : " Then it ", view.trouble, '.');
  }
  if (!words.empty()) return words;
  if (view.state == View::State::Ended) return "It ended without a word.";
  return view.prompt == View::Prompt::ForMove ? "It said nothing of it, and asked for another move."
                                              : "It said nothing of it.";
}

}  // namespace ttt::classroom
