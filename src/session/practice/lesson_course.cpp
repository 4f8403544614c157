#include "base/text.hpp"
#include "coach/practice/lessons.hpp"
#include "session/desk.hpp"
#include "session/practice/practising.hpp"

namespace ttt {
namespace {

std::string progress_name(const Lesson& lesson) { return "lesson-" + lesson.name; }

// From its end it goes on to the next lesson.
class LessonCourse final : public Course {
 public:
  LessonCourse(Desk& desk, std::size_t number) : desk_(&desk), number_(number) {}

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
    if (index_ == lesson.exercises.size()) desk_->progress.set(progress_name(lesson), 1);
  }

 private:
  Desk* desk_;
  std::vector<Lesson> lessons_ = all_lessons();
  std::size_t number_;
  std::size_t index_ = 0;  // Of the next exercise.
};

}  // namespace

std::unique_ptr<Course> lesson_course(Desk& desk, std::size_t number) {
  return std::make_unique<LessonCourse>(desk, number);
}

Choosing::List lesson_list(Desk& desk) {
  const std::vector<Lesson> lessons = all_lessons();
  Choosing::List list{"Learn",
                      "Choose a lesson. You learn by playing.",
                      {},
                      [&desk, count = lessons.size()](std::size_t index) {
                        practise(desk,
                                 index < count ? lesson_course(desk, index) : exam_course(desk));
                      }};
  for (const Lesson& lesson : lessons) {
    const bool done = desk.progress.count(progress_name(lesson)) > 0;
    list.entries.push_back({lesson.title, cat(done ? "Done. " : "", lesson.summary),
                            lesson.exercises.front().game, done});
  }
  const std::string state = exam_state_text(desk);
  list.entries.push_back(
      {"The exam", cat(trim("Are you unbeatable? " + state)), Game(), state == "Passed."});
  return list;
}

}  // namespace ttt
