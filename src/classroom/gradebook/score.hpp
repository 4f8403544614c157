// A submission's points: our findings, weighed by the rubric, with the teacher's last word.
#pragma once

#include "classroom/gradebook/corrections.hpp"
#include "classroom/marks.hpp"

namespace ttt::classroom {

struct ScoreItem {
  Finding finding;
  std::string_view demand{};       // In English. Empty for a line of the teacher's own.
  std::optional<double> worth{};   // None if it does not count.
  std::optional<double> earned{};  // None while it is undecided.
  Correction correction{};

  [[nodiscard]] const std::string& name() const { return finding.criterion; }
  [[nodiscard]] bool is_corrected() const { return !correction.value.empty(); }
  [[nodiscard]] bool is_undecided() const { return worth && !earned; }
  [[nodiscard]] bool is_lost() const { return worth && earned && *earned < *worth; }

  // With the correction. Part of the points is a `fail`.
  [[nodiscard]] Result result() const;
};

struct Score {
  Score(const Submission& work, const Marks& found, const Rubric& rubric,
        const Decisions& decisions);

  const Submission* submission;
  const Marks* marks;
  std::string title;
  std::vector<ScoreItem> items;
  std::string comment;

  double points = 0;
  double out_of = 0;  // What has been decided.
  double undecided = 0;

  [[nodiscard]] double total() const { return out_of + undecided; }
  [[nodiscard]] bool is_decided() const;
  [[nodiscard]] bool is_full() const;
  [[nodiscard]] bool needs_person() const {
    return !is_decided() || !marks->remarks.warnings.empty();
  }
};

}  // namespace ttt::classroom
