// Where exercises come from: a lesson, the exam, or a run of puzzles.
#pragma once

#include <memory>

#include "base/link_fields.hpp"
#include "records/progress.hpp"
#include "session/jobs.hpp"
#include "session/list_activity.hpp"

namespace ttt {

class Course {
 public:
  // An exercise, or the task that finds one; or neither, and the closing words.
  struct Turn {
    std::string title;
    std::optional<Exercise> exercise{};
    std::optional<PracticeTask> task{};
    std::string closing{};
    const char* sequel = "";  // The label for going on from the end, if there is a way on.
  };

  virtual ~Course() = default;

  virtual Turn next() = 0;

  // The task's puzzle has been found.
  virtual void found(const Puzzle& /*puzzle*/) {}

  // Once for each exercise: the first move, if the learner got all of it right without help.
  virtual void mark(std::optional<Move> /*right_move*/) {}

  // The learner has come to the end of the exercise, with help or without.
  virtual void solved() {}

  // What its end leads on to, if its last turn has a sequel.
  virtual std::unique_ptr<Course> sequel() { return nullptr; }

  // The fields that bookmarked_course() reads. `posed` is the present turn's exercise.
  [[nodiscard]] virtual std::string bookmark(const Exercise& posed) const = 0;

  // Whether closing it leads back to that list.
  [[nodiscard]] virtual bool is_in_lesson_list() const { return true; }

  // Whether a wrong move is tried again at once.
  [[nodiscard]] virtual bool allows_retry() const { return true; }
};

// Throws InvalidInput if the fields are not those of Course::bookmark().
std::unique_ptr<Course> bookmarked_course(SessionState& state, const LinkFields& fields);

std::unique_ptr<Course> exam_course(SessionState& state);

// The lessons and the exam.
ListActivity::List lesson_list(SessionState& state);

// The exam's entry in that list.
ListItem exam_item(const Progress& progress);

struct PuzzleRun {
  std::string game;
  std::optional<std::uint64_t>
      seed{};  // With one, earlier success does not change the first puzzle.
  std::optional<Theme> theme{};
  int count = 0;                     // 0 is no end.
  std::optional<Exercise> linked{};  // The first puzzle, if a link gives it.
  std::string title{};               // Of the first puzzle, if it is a special one.
  int first = 0;                     // The number of the first puzzle, from 0.
};

std::unique_ptr<Course> puzzle_course(SessionState& state, PuzzleRun run);

// `which` is nothing, a theme, a seed, a date such as 2030-01-31 for that day's puzzle, or from a
// link the goal and its plies, as in "win3", with `board`. Throws InvalidInput.
PuzzleRun read_puzzle_run(const std::string& game, std::string_view which,
                          std::string_view board = {});

// The fields of a link to the puzzle. They hold the position, so they outlast any change in the
// search.
std::string link_to(const Exercise& puzzle);

}  // namespace ttt
