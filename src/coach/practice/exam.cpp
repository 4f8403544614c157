#include "coach/practice/exam.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "base/contains.hpp"
#include "coach/practice/endings.hpp"
#include "coach/reasons.hpp"

namespace ttt {
namespace {

int turned(int cell, int symmetry) {
  int row = cell / 3;
  int column = cell % 3;
  if (symmetry % 2 == 1) row = 2 - row;
  if (symmetry / 2 % 2 == 1) column = 2 - column;
  return symmetry < 4 ? (row * 3) + column : (column * 3) + row;
}

std::string image_of(const std::string& cells, int symmetry) {
  std::string image = cells;
  for (int cell = 0; cell < 9; ++cell) image[turned(cell, symmetry)] = cells[cell];
  return image;
}

std::string question_name(const Game& game) {
  std::string cells;
  for (int cell = 0; cell < 9; ++cell) cells += game.at(cell) ? to_string(*game.at(cell)) : ".";
  std::string name = cells;
  for (int symmetry = 1; symmetry < square_symmetries; ++symmetry) {
    name = std::min(name, image_of(cells, symmetry));
  }
  return name;
}

// The questions' names that the opponent can lead to after this move.
std::vector<std::string> replies_to(const std::string& name, Move move) {
  Game game = Question{name}.position();
  game.play(move);
  std::vector<std::string> names;
  for (std::size_t i = 0; i < game.legal_moves().size(); ++i) {
    game.play(game.legal_moves()[i]);
    if (!game.outcome()) names.push_back(question_name(game));
    game.undo();
  }
  return names;
}

class ExamSurvey {
 public:
  using AnswerTo = std::function<std::optional<int>(const std::string&)>;

  explicit ExamSurvey(const AnswerTo& answer) : answer_(&answer) {}

  void visit(const std::string& name) {
    if (!seen_.insert(name).second || !is_risky(name)) return;
    const Options& options = options_in(name);
    Move move = options.safe.front();
    if (!options.is_forced) {
      move = Move::place((*answer_)(name).value_or(-1));
      if (!contains(options.safe, move)) {
        return state.open.push_back(name);
      }
      ++state.answered;
    }
    for (const std::string& next : replies_to(name, move)) visit(next);
  }

  ExamState state;

 private:
  struct Options {
    std::vector<Move> safe;
    bool is_forced = false;  // There is a win or a block in one.
    bool can_lose = false;
    std::optional<bool> is_risky{};
  };

  Options& options_in(const std::string& name) {
    const auto [found, is_new] = options_.try_emplace(name);
    Options& options = found->second;
    if (!is_new) return options;
    const std::vector<Rating> ratings = *find_endings(Question{name}.position(), 0, 0, {});
    for (const Rating& rating : ratings) {
      const Evaluation& worth = rating.evaluation;
      if (worth.value != Value::Loss) options.safe.push_back(rating.move);
      options.can_lose = options.can_lose || worth.value == Value::Loss;
      options.is_forced = options.is_forced || wins_within(rating, 1) ||
                          (worth.value == Value::Loss && worth.plies == 2);
    }
    if (options.is_forced) options.safe.resize(1);
    return options;
  }

  // Whether a free choice can lose, here or after any safe moves.
  bool is_risky(const std::string& name) {
    Options& options = options_in(name);
    if (options.is_risky) return *options.is_risky;
    bool risky = options.can_lose && !options.is_forced;
    for (const Move move : options.safe) {
      if (risky) break;
      for (const std::string& next : replies_to(name, move)) risky = risky || is_risky(next);
    }
    return options.is_risky.emplace(risky);
  }

  const AnswerTo* answer_;
  std::set<std::string> seen_;
  std::map<std::string, Options> options_;
};

}  // namespace

Game Question::position() const {
  return Game::from_board("classic", image_of(name, symmetry) + " X");
}

int Question::cell_in_name(int cell) const {
  int found = 0;
  while (turned(found, symmetry) != cell) ++found;
  return found;
}

ExamState survey_exam(const std::function<std::optional<int>(const std::string& name)>& answer) {
  ExamSurvey survey(answer);
  for (const char* start : {"....O....", "........O", ".......O.", "........."}) {
    survey.visit(start);
  }
  return survey.state;
}

}  // namespace ttt
