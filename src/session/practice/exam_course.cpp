#include <algorithm>

#include "base/message.hpp"
#include "coach/practice/exam.hpp"
#include "game/queries.hpp"
#include "session/practice/course.hpp"
#include "session/session_state.hpp"

namespace ttt {
namespace {

// Progress holds each answer as its cell plus 1, and for each miss when it happened.
constexpr std::string_view answer_prefix = "exam-answer-";
constexpr std::string_view miss_prefix = "exam-miss-";

class ExamCourse final : public Course {
 public:
  explicit ExamCourse(SessionState& state)
      : progress_(&state.progress), random_(state.fresh_seed()) {}

  Turn next() override {
    const ExamState state = survey();
    if (state.open.empty()) store_pass();
    if (passed_with_ > 0) return closing();
    // What was never missed comes first, and then the oldest miss.
    const auto earlier = [this](const std::string& a, const std::string& b) {
      return progress_->count(cat(miss_prefix, a)) < progress_->count(cat(miss_prefix, b));
    };
    question_ = {*std::min_element(state.open.begin(), state.open.end(), earlier),
                 random_.below(square_symmetries)};
    const bool is_start = question_.name.find('O') == std::string::npos;
    const int number = state.answered + progress_->count("exam-misses") + 1;
    const char* prompt =
        is_start ? msgid("Now you start. Make your favourite first move.") : nullptr;
    if (number == 1) {
      prompt = msgid(
          "There are about 20 questions, and you can stop at any "
          "time.");
    }
    return {tr("Exam question {number} ({right} right)", number, state.answered),
            Exercise{question_.position(), Goal::Save, 0, {}, prompt}};
  }

  void mark(std::optional<Move> right_move) override {
    if (right_move) {
      progress_->set(cat(answer_prefix, question_.name),
                     question_.cell_in_name(right_move->to()) + 1);
      progress_->set("exam-done", survey().answered);
      if (survey().open.empty()) store_pass();
    } else {
      progress_->set("exam-misses", progress_->count("exam-misses") + 1);
      progress_->set(cat(miss_prefix, question_.name), progress_->count("exam-misses"));
    }
  }

  [[nodiscard]] std::string bookmark(const Exercise& /*posed*/) const override {
    return "lesson=exam";
  }
  [[nodiscard]] bool allows_retry() const override { return false; }

 private:
  [[nodiscard]] ExamState survey() const {
    return survey_exam([this](const std::string& name) {
      const int stored = progress_->count(cat(answer_prefix, name));
      return stored > 0 ? std::optional(stored - 1) : std::nullopt;
    });
  }

  void store_pass() {
    passed_with_ = survey().answered;
    progress_->forget("exam-");
    progress_->set("exam-passed", 1);
  }

  [[nodiscard]] Turn closing() const {
    return {
        tr("The exam: passed!"),
        {},
        {},
        sentences(
            {trn("You found a safe move in {count} position.",
                 "You found a safe move in all {count} positions.", passed_with_),
             tr("Nobody can beat you, as long as you play those moves and always win or block.")})};
  }

  Progress* progress_;
  Random random_;
  Question question_;
  int passed_with_ = 0;  // Answers.
};

}  // namespace

std::unique_ptr<Course> exam_course(SessionState& state) {
  return std::make_unique<ExamCourse>(state);
}

ListItem exam_item(const Progress& progress) {
  const bool has_passed = progress.count("exam-passed") > 0;
  const int done = progress.count("exam-done");
  return {
      tr("The exam"),
      sentences({tr("Are you unbeatable?"), has_passed ? tr("Passed.") : "",
                 done > 0 ? trn("{count} position done.", "{count} positions done.", done) : ""}),
      view_of(Game()), has_passed};
}

}  // namespace ttt
