// The Planner's games with legal moves alone.
#include "base/clock.hpp"
#include "classroom/planner/planner.hpp"

namespace ttt::classroom {
namespace {

// A program that thinks for long gets fewer games.
constexpr double seconds_against_a_computer = 20;
// These games are few, and each line needs its own, so a busy machine must not cut them short.
constexpr double seconds_for_two_players = 60;
constexpr double seconds_for_a_few_games = 4;
constexpr std::size_t most_rounds = 160;
constexpr std::size_t games_to_calibrate = 24;
constexpr int tosses_for_a_line = 6;
constexpr int tries_for_a_question = 4;  // A computer may lead the game elsewhere.

// The first output in mid-game that asks for something else than a move, if the game broke off.
const Output* question_in(const GameLog& game) {
  if (game.fault || (game.is_followed() && game.grid().is_over() && game.turns.back().is_shown)) {
    return nullptr;
  }
  for (const Turn& turn : game.turns) {
    const bool is_asked = turn.output().prompt == Output::Prompt::Other && !turn.after.is_over();
    const bool went_on = &turn != &game.turns.back() && (&turn + 1)->is_shown;
    if (is_asked && !went_on) return &turn.output();
  }
  return nullptr;
}

std::string last_wordy_line(const Lines& lines) {
  const auto found = std::find_if(lines.rbegin(), lines.rend(),
                                  [](const std::string& line) { return !words_of(line).empty(); });
  return found == lines.rend() ? "" : *found;
}

// Whether the game went on after the question. None if that did not come.
std::optional<bool> goes_on_after(const Output& question, const GameLog& game) {
  for (const Turn& turn : game.turns) {
    const Lines& text = turn.output().text;
    const auto is_it = [&](const std::string& line) {
      return wording_of(line) == wording_of(last_wordy_line(question.text));
    };
    if (!turn.after.is_over() && std::any_of(text.begin(), text.end(), is_it)) {
      if (&turn == &game.turns.back()) return false;
      const Turn& next = *(&turn + 1);  // Its last board may be left out.
      return next.is_shown ||
             (turn.output().prompt == Output::Prompt::ForMove && next.after.is_over() && !next.odd);
    }
  }
  return std::nullopt;
}

// Our first two moves, in an order that soon has each first one.
std::vector<Script> all_openings() {
  std::vector<Script> openings;
  for (int step = 1; step < cell_count; ++step) {
    for (int first = 0; first < cell_count; ++first) {
      openings.push_back({first, (first + step) % cell_count});
    }
  }
  return openings;
}

// Whether `game` has tried the opening, or has shown that the computer's reply rules it out.
bool covers(const GameLog& game, const Script& opening) {
  if (game.start[opening[0]]) return true;
  if (game.turns.empty() || game.turns[0].step->cell != opening[0]) return false;
  return game.turns.size() == 1 || game.turns[0].after[opening[1]] ||
         game.turns[1].step->cell == opening[1];
}

// Each kind of ending has its turn, or the likeliest would crowd out the others.
std::set<Goal> goals_for_round(const std::set<Goal>& goals, std::size_t round) {
  std::set<Goal> aims = goals;
  std::erase_if(aims, [&](const Goal& goal) {
    const std::array kinds = {goal.line == Goal::tie, goal.we_win && goal.line < Goal::ninth_move,
                              goal.line == Goal::ninth_move, true};
    return !kinds[round % kinds.size()];
  });
  return aims.empty() ? goals : aims;
}

}  // namespace

void Planner::play_clean_games() {
  const double seconds = mode_->has_computer ? seconds_against_a_computer : seconds_for_two_players;
  end_ = now() + (is_thorough_ ? seconds : seconds_for_a_few_games);
  mode_->has_computer ? play_against_computer() : play_as_two();
}

// If a question stops the game, its answers are tried. One is right if the same game then goes on.
GameLog Planner::add_clean(const Course& course) {
  const Transcript& transcript = add({Purpose::Clean, course});
  GameLog game = follow(*mode_, transcript.opening, transcript.steps);
  const Output* question = mode_->is_clicked ? nullptr : question_in(game);
  Plan plan = plans_.back();
  plan.first.script.resize(std::max(plan.first.script.size(), game.turns.size()));
  for (std::size_t i = 0; i < game.turns.size(); ++i) {
    plan.first.script[i] = game.turns[i].step->cell;
  }
  while (question != nullptr && mode_->try_next_answer(*question)) {
    std::optional<bool> goes_on;
    for (int tries = 0; !goes_on && tries < tries_for_a_question; ++tries) {
      const Transcript again = play(plan);
      goes_on = goes_on_after(*question, follow(*mode_, again.opening, again.steps));
    }
    if (!goes_on.value_or(false)) continue;
    drop_last();
    return add_clean(course);
  }
  return game;
}

// However slow it is, we need the basic games, and try to calibrate the reader.
bool Planner::has_enough() const {
  return transcripts_.size() >= basic_scripts &&
         (hangs_ > cell_count || transcripts_.size() >= games_to_calibrate ||
          evidence().calibration());
}

void Planner::play_as_two() {
  for (const Script& script : two_player_scripts()) {
    if ((!is_thorough_ || has_dragged_on()) && has_enough()) return;
    add_clean({script});
  }
  play_missing_lines();
}

// Where it tosses a coin for the start, the scripts may have given a line to one mark twice.
void Planner::play_missing_lines() {
  const auto starter = [&](const Transcript& each) {
    const GameLog game = follow(*mode_, each.opening, each.steps);
    return game.turns.empty() ? Mark::X : game.turns[0].mark;
  };
  const auto has_other_starter = [&](const Transcript& each) {
    return starter(each) != starter(transcripts_[0]);
  };
  if (std::none_of(transcripts_.begin(), transcripts_.end(), has_other_starter)) return;
  for (int round = 0; round < tosses_for_a_line; ++round) {
    const std::set<std::pair<Mark, int>> won = evidence().won_lines();
    for (const Script& script : two_player_scripts()) {
      ShownBoard end;
      for (const int cell : script) end = end.with(cell, end.marks() % 2 == 0 ? Mark::X : Mark::O);
      const std::optional<int> line = end.is_full() ? std::nullopt : end.line_of(end.winner());
      if (!line || (won.contains({Mark::X, *line}) && won.contains({Mark::O, *line})) ||
          has_dragged_on()) {
        continue;
      }
      add_clean({script});
    }
  }
}

// Games for the goals take turns with those that try each opening.
void Planner::play_against_computer() {
  std::set<Goal> goals = Goal::all();
  std::vector<Script> openings = all_openings();
  if (!is_thorough_) openings.resize(cell_count);
  for (std::size_t round = 0; !goals.empty() || !openings.empty(); ++round) {
    if (has_dragged_on() && has_enough()) return;
    const bool is_for_goal = openings.empty() || (round % 2 == 0 && !goals.empty());
    Course course;
    if (!goals.empty()) course.goals = goals_for_round(goals, round / 2);
    if (!is_for_goal) {
      course.script = openings[0];
      openings.erase(openings.begin());
    }
    const GameLog game = add_clean(course);
    if (game.turns.empty()) return;
    steering_.learn(game);
    std::erase_if(openings, [&](const Script& opening) { return covers(game, opening); });
    const Mark ours = game.turns[0].mark;
    if (game.grid().is_over()) goals.erase(Goal::reached_in(game.grid(), ours));
    if (hangs_ >= 2) {
      // It is mostly the full board on which it hangs.
      goals.erase(Goal());
      goals.erase({true, Goal::ninth_move});
    }
    steering_.aim(goals, ours);
    const bool is_hopeless = round >= 2 * cell_count && steering_.chance(game.start) < 0.01;
    if (is_hopeless || round >= (is_thorough_ ? most_rounds : 8)) goals.clear();
  }
}

}  // namespace ttt::classroom
