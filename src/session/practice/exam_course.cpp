#include <algorithm>

#include "base/text.hpp"
#include "coach/practice/exam.hpp"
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
    if (state.open.empty()) return pass(state.answered);
    // What was never missed comes first, and then the oldest miss.
    const auto earlier = [this](const std::string& a, const std::string& b) {
      return progress_->count(cat(miss_prefix, a)) < progress_->count(cat(miss_prefix, b));
    };
    question_ = {*std::min_element(state.open.begin(), state.open.end(), earlier),
                 random_.below(square_symmetries)};
    const bool is_start = question_.name.find('O') == std::string::npos;
    const int number = state.answered + progress_->count("exam-misses") + 1;
    const std::string prompt =
        cat(is_start ? "Now you start. Make your favourite first move."
                     : "Play a move that cannot lose.",
            number == 1 ? " There are about 20 questions, and you can stop at any time." : "");
    return {cat("Exam question ", number, " (", state.answered, " right)"),
            Exercise{question_.position(), Goal::Save, 0, {}, prompt}};
  }

  void mark(std::optional<Move> right_move) override {
    if (right_move) {
      progress_->set(cat(answer_prefix, question_.name),
                     question_.cell_in_name(right_move->to()) + 1);
      progress_->set("exam-done", survey().answered);
    } else {
      progress_->set("exam-misses", progress_->count("exam-misses") + 1);
      progress_->set(cat(miss_prefix, question_.name), progress_->count("exam-misses"));
    }
  }

  [[nodiscard]] bool allows_retry() const override { return false; }

 private:
  [[nodiscard]] ExamState survey() const {
    return survey_exam([this](const std::string& name) {
      const int stored = progress_->count(cat(answer_prefix, name));
      return stored > 0 ? std::optional(stored - 1) : std::nullopt;
    });
  }

  Turn pass(int answered) {
    const int misses = progress_->count("exam-misses");
    progress_->forget("exam-");
    progress_->set("exam-passed", 1);
    return {"The exam: passed!",
            {},
            {},
            cat("You found a safe move in all ", answered,
                " positions that your own moves can lead to, starting or second",
                misses == 0 ? ", with no mistake"
                            : cat(", after ", counted(misses, "mistake"), " on the way"),
                ". So nobody can beat you at classic, as long as you play those moves, however the "
                "board is turned, "
                "and always win or block when there are two in a row.")};
  }

  Progress* progress_;
  Random random_;
  Question question_;
};

}  // namespace

std::unique_ptr<Course> exam_course(SessionState& state) {
  return std::make_unique<ExamCourse>(state);
}

std::string exam_state_text(const SessionState& state) {
  const int done = state.progress.count("exam-done");
  if (done > 0) return counted(done, "position") + " done.";
  return state.progress.count("exam-passed") > 0 ? "Passed." : "";
}

}  // namespace ttt
