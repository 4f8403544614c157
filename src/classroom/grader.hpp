// Marks one submission: builds it, finds its modes, and judges each criterion in each.
#pragma once

#include "classroom/drivers/driver.hpp"
#include "classroom/rubric.hpp"
#include "classroom/submissions/submission.hpp"

namespace ttt::classroom {

struct GradeOptions {
  Rubric rubric;
  std::string entry;  // The file that starts the program, if the user has said.
  MenuOptions menu;
  bool in_sandbox = true;
  std::uint64_t seed = 0;
};

struct Marking {
  std::string criterion;
  std::string demand;
  Verdict verdict;
  std::optional<double> worth{};  // None if it does not count.

  [[nodiscard]] bool is_known() const { return worth && verdict.result() != Result::Unknown; }
  [[nodiscard]] double points() const {
    return worth && verdict.result() == Result::Pass ? *worth : 0;
  }
};

struct Marks {
  std::string submission;
  std::string kind{};   // `console`, `page` or `cs50`; empty if it is none of them.
  std::string entry{};  // Empty if there is no program.
  Lines modes{};        // How it was played, in words.
  std::vector<Marking> markings{};
  Remarks remarks{};

  [[nodiscard]] double points() const;
  [[nodiscard]] double out_of() const;
  [[nodiscard]] bool has_unknown() const;  // Among what counts.
  [[nodiscard]] bool needs_person() const { return has_unknown() || !remarks.warnings.empty(); }
};

// `limits` is for each input. Throws PlayerError if it is cancelled.
Marks grade(const Submission& submission, const GradeOptions& options, const Limits& limits);

}  // namespace ttt::classroom
