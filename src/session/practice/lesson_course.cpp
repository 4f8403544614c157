#include "base/message.hpp"
#include "coach/practice/lessons.hpp"
#include "game/queries.hpp"
#include "session/practice/practice_activity.hpp"
#include "session/session_state.hpp"

namespace ttt {
namespace {

std::string progress_name(const Lesson& lesson) { return "lesson-" + lesson.name; }

class LessonCourse final : public Course {
 public:
  // Both count from 0.
  LessonCourse(SessionState& state, std::size_t number, std::size_t exercise = 0)
      : state_(&state), number_(number), index_(exercise) {}

  Turn next() override {
    const std::string title = tr("Lesson {number}: {title}", number_ + 1, lesson().title);
    const std::size_t count = lesson().exercises.size();
    if (index_++ < count) {
      return {tr("{title} ({step} of {steps})", title, index_, count),
              lesson().exercises[index_ - 1]};
    }
    Turn end{title, {}, {}, sentences({tr("Well done!"), lesson().moral})};
    if (number_ + 1 < lessons_.size()) {
      end.sequel = leads_to_exam() ? msgid("Take the exam") : msgid("Next lesson");
    }
    return end;
  }

  void solved() override {
    if (index_ == lesson().exercises.size()) state_->progress.set(progress_name(lesson()), 1);
  }

  std::unique_ptr<Course> sequel() override {
    return leads_to_exam() ? exam_course(*state_)
                           : std::make_unique<LessonCourse>(*state_, number_ + 1);
  }

  [[nodiscard]] std::string bookmark(const Exercise& /*posed*/) const override {
    return cat("lesson=", lesson().name, "&step=", index_);
  }

 private:
  [[nodiscard]] const Lesson& lesson() const { return lessons_[number_]; }

  // The exam is in classic, so it follows the last lesson in that.
  [[nodiscard]] bool leads_to_exam() const {
    const auto is_classic = [](const Lesson& each) {
      return traits_of(each.exercises[0].game).is_classic;
    };
    return is_classic(lesson()) && !is_classic(lessons_[number_ + 1]);
  }

  SessionState* state_;
  std::vector<Lesson> lessons_ = all_lessons();
  std::size_t number_;
  std::size_t index_;  // Of the next exercise.
};

}  // namespace

std::unique_ptr<Course> bookmarked_course(SessionState& state, const LinkFields& fields) {
  const std::string name = field_of(fields, "lesson");
  if (name == "exam") return exam_course(state);
  const std::size_t step = parse_number("step", field_of(fields, "step"), 1, 1'000'000) - 1;
  const std::vector<Lesson> lessons = all_lessons();
  for (std::size_t number = 0; number < lessons.size(); ++number) {
    if (lessons[number].name == name) return std::make_unique<LessonCourse>(state, number, step);
  }
  PuzzleRun run = read_puzzle_run(field_of(fields, "game"), field_of(fields, "puzzle"),
                                  field_of(fields, "board"));
  return puzzle_course(
      state, {.game = run.game, .linked = std::move(run.linked), .first = static_cast<int>(step)});
}

ListActivity::List lesson_list(SessionState& state) {
  const std::vector<Lesson> lessons = all_lessons();
  ListActivity::List list{tr("Learn"),
                          tr("Choose a lesson. You learn by playing."),
                          {},
                          [&state, count = lessons.size()](std::size_t index) {
                            practise(state, index < count
                                                ? std::make_unique<LessonCourse>(state, index)
                                                : exam_course(state));
                          }};
  for (const Lesson& lesson : lessons) {
    const bool done = state.progress.count(progress_name(lesson)) > 0;
    list.items.push_back({lesson.title, sentences({done ? tr("Done.") : "", lesson.summary}),
                          view_of(lesson.exercises.front().game), done});
  }
  list.items.push_back(exam_item(state.progress));
  return list;
}

}  // namespace ttt
