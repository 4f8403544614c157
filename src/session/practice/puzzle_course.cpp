#include <algorithm>
#include <utility>

#include "base/message.hpp"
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
        request_{.game = run_.game, .theme = run_.theme},
        number_(run_.first) {
    if (!run_.seed) request_.difficulty = progress_->count(progress_name());
  }

  Turn next() override {
    if (run_.count > 0 && number_ == run_.count) {
      return {tr("Puzzles"),
              {},
              {},
              tr("Solved at the first try: {solved} of {all}.", solved_, number_)};
    }
    std::string title = std::exchange(run_.title, "");
    if (title.empty()) {
      title = run_.count > 0 ? tr("Puzzle {number} of {all}", number_ + 1, run_.count)
                             : tr("Puzzle {number}", number_ + 1);
    }
    request_.seed = puzzle_seed(seed_, number_);
    const std::optional<Exercise> linked = std::exchange(run_.linked, std::nullopt);
    ++number_;
    return {title, {}, linked ? PracticeTask(*linked) : PracticeTask(request_)};
  }

  void found(const Puzzle& puzzle) override {
    puzzle_ = puzzle;
    request_.exclude(puzzle.exercise.game);
  }

  void mark(std::optional<Move> right_move) override {
    solved_ += right_move ? 1 : 0;
    request_.difficulty = difficulty_after(request_.difficulty, puzzle_, right_move.has_value());
    if (!run_.seed && !run_.theme) progress_->set(progress_name(), request_.difficulty);
  }

  [[nodiscard]] std::string bookmark(const Exercise& posed) const override {
    return cat(link_to(posed), "&step=", number_);
  }

  [[nodiscard]] bool is_in_lesson_list() const override { return false; }

 private:
  [[nodiscard]] std::string progress_name() const { return "puzzles-" + run_.game; }

  Progress* progress_;
  PuzzleRun run_;
  std::uint64_t seed_;
  PuzzleRequest request_;
  Puzzle puzzle_;
  int number_;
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
      throw InvalidInput(tr("{text} is not a puzzle's goal.", quote(which)));
    }
    const auto plies = parse_number("puzzle", which.substr(to_string(goal).size()), 1, 99);
    run.linked = {Game::from_board(game, board), goal, static_cast<int>(plies)};
    run.seed = Random(plies, board.size()).next();
    run.title = tr("Puzzle");
  } else if (is_date(which)) {
    run.seed = parse_number("puzzle", cat(which.substr(0, 4), which.substr(5, 2), which.substr(8)));
    run.title = tr("{title}: {text}", tr("Puzzle of the day"), which);
  } else if (!which.empty() && is_digit(which[0])) {
    run.seed = parse_number("puzzle", which);
  } else if (!which.empty()) {
    run.theme = parse_theme(which);
  }
  return run;
}

std::string link_to(const Exercise& puzzle) {
  return cat("length=0&game=", puzzle.game.name(), "&board=", board_in_link(puzzle.game.board()),
             "&puzzle=", puzzle.goal, puzzle.plies);
}

}  // namespace ttt
