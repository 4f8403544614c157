#include <algorithm>
#include <utility>

#include "base/text.hpp"
#include "session/phrases.hpp"
#include "session/practice/course.hpp"
#include "session/session_state.hpp"

namespace ttt {
namespace {

class PuzzleCourse final : public Course {
 public:
  PuzzleCourse(SessionState& state, PuzzleRun run)
      : progress_(&state.progress),
        run_(std::move(run)),
        seed_(run_.seed ? *run_.seed : state.fresh_seed()),
        difficulty_(run_.seed ? PuzzleRequest().difficulty : progress_->count(progress_name())) {}

  Turn next() override {
    if (run_.count > 0 && number_ == run_.count) {
      return {
          "Puzzles",
          {},
          {},
          cat("You solved ", solved_, " of ", counted(number_, "puzzle"), " at the first try.")};
    }
    std::string title = std::exchange(run_.title, "");
    if (title.empty()) {
      title = cat("Puzzle ", number_ + 1, run_.count > 0 ? cat(" of ", run_.count) : "");
    }
    const PuzzleRequest request{run_.game, puzzle_seed(seed_, number_), difficulty_, run_.theme};
    const std::optional<Exercise> linked = std::exchange(run_.linked, std::nullopt);
    ++number_;
    return {title, {}, linked ? PracticeTask(*linked) : PracticeTask(request)};
  }

  void found(const Puzzle& puzzle) override { puzzle_ = puzzle; }

  void mark(std::optional<Move> right_move) override {
    solved_ += right_move ? 1 : 0;
    difficulty_ = difficulty_after(difficulty_, puzzle_, right_move.has_value());
    if (!run_.seed && !run_.theme) progress_->set(progress_name(), difficulty_);
  }

  [[nodiscard]] bool is_in_lesson_list() const override { return false; }

 private:
  [[nodiscard]] std::string progress_name() const { return "puzzles-" + run_.game; }

  Progress* progress_;
  PuzzleRun run_;
  std::uint64_t seed_;
  int difficulty_;
  Puzzle puzzle_;
  int number_ = 0;
  int solved_ = 0;
};

bool is_date(std::string_view text) {
  return text.size() == 10 && text[4] == '-' && text[7] == '-' && is_digit(text[0]);
}

}  // namespace

std::unique_ptr<Course> puzzle_course(SessionState& state, PuzzleRun run) {
  return std::make_unique<PuzzleCourse>(state, std::move(run));
}

PuzzleRun read_puzzle_run(const std::string& game, std::string_view which, std::string_view board) {
  PuzzleRun run{Game(game).name()};
  if (!board.empty()) {
    const Goal goal = which.starts_with(to_string(Goal::Save)) ? Goal::Save : Goal::Win;
    if (!which.starts_with(to_string(goal))) {
      throw InvalidInput(cat(quote(which), " is not a puzzle's goal."));
    }
    const auto plies =
        parse_number("A puzzle's length", which.substr(to_string(goal).size()), 1, 99);
    run.linked = {Game::from_board(game, board), goal, static_cast<int>(plies)};
    run.seed = Random(plies, board.size()).next();
    run.title = "Puzzle";
  } else if (is_date(which)) {
    run.seed = parse_number("A date", cat(which.substr(0, 4), which.substr(5, 2), which.substr(8)));
    run.title = cat("Puzzle of the day, ", which);
  } else if (!which.empty() && is_digit(which[0])) {
    run.seed = parse_number("A seed", which);
  } else if (!which.empty()) {
    run.theme = parse_theme(which);
  }
  return run;
}

std::string link_to(const Exercise& puzzle) {
  return cat("game=", puzzle.game.name(), "&board=", board_in_link(puzzle.game.board()),
             "&puzzle=", puzzle.goal, puzzle.plies);
}

}  // namespace ttt
