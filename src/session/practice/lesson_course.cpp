#include "base/text.hpp"
#include "coach/practice/lessons.hpp"
#include "game/queries.hpp"
#include "session/practice/practice_activity.hpp"
#include "session/session_state.hpp"

namespace ttt {
namespace {

std::string progress_name(const Lesson& lesson) { return "lesson-" + lesson.name; }

// From its end it goes on to the next lesson.
class LessonCourse final : public Course {
 public:
  LessonCourse(SessionState& state, std::size_t number) : state_(&state), number_(number) {}

  Turn next() override {
    if (index_ > lessons_[number_].exercises.size()) {
      ++number_;
      index_ = 0;
    }
    const Lesson& lesson = lessons_[number_];
    const std::string title = cat("Lesson ", number_ + 1, ": ", lesson.title);
    const std::size_t count = lesson.exercises.size();
    if (index_++ < count) {
      return {cat(title, " (", index_, " of ", count, ')'), lesson.exercises[index_ - 1]};
    }
    const bool is_last = number_ + 1 == lessons_.size();
    return {title, {}, {}, "Well done! " + lesson.moral, is_last ? "" : "Next lesson"};
  }

  void mark(std::optional<Move> /*right_move*/) override {
    const Lesson& lesson = lessons_[number_];
    if (index_ == lesson.exercises.size()) state_->progress.set(progress_name(lesson), 1);
  }

 private:
  SessionState* state_;
  std::vector<Lesson> lessons_ = all_lessons();
  std::size_t number_;
  std::size_t index_ = 0;  // Of the next exercise.
};

}  // namespace

std::unique_ptr<Course> lesson_course(SessionState& state, std::size_t number) {
  return std::make_unique<LessonCourse>(state, number);
}

ListActivity::List lesson_list(SessionState& state) {
  const std::vector<Lesson> lessons = all_lessons();
  ListActivity::List list{
      "Learn",
      "Choose a lesson. You learn by playing.",
      {},
      [&state, count = lessons.size()](std::size_t index) {
        practise(state, index < count ? lesson_course(state, index) : exam_course(state));
      }};
  for (const Lesson& lesson : lessons) {
    const bool done = state.progress.count(progress_name(lesson)) > 0;
    list.items.push_back({lesson.title, cat(done ? "Done. " : "", lesson.summary),
                          view_of(lesson.exercises.front().game), done});
  }
  const std::string exam = exam_state_text(state);
  list.items.push_back(
      {"The exam", cat(trim("Are you unbeatable? " + exam)), view_of(Game()), exam == "Passed."});
  return list;
}

}  // namespace ttt
