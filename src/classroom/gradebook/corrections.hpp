// corrections.csv: what the teacher has decided. Nothing but the teacher's own act writes it.
#pragma once

#include <map>

#include "classroom/csv.hpp"
#include "classroom/gradebook/rubric.hpp"
#include "classroom/submissions/submission.hpp"

namespace ttt::classroom {

struct Correction {
  std::string submission{};
  std::string criterion{};  // Or a setting.
  std::string value{};      // "pass", "fail" or points. An empty one decides nothing.
  std::string comment{};
};

// Those of one submission, by our names for their criteria.
using Decisions = std::map<std::string, Correction>;

// `entry`, `answers`, `cells` and `comment`, which may stand in place of a criterion.
bool is_setting(std::string_view name);

class Corrections {
 public:
  // The file's text, which may be empty. Throws InvalidInput with every fault.
  Corrections(std::string_view text, Rubric rubric);

  // Of two rows on one thing, the later holds.
  [[nodiscard]] Decisions about(const Submission& submission) const;

  // A sentence for each row that is about none of these, or about no criterion of the rubric.
  [[nodiscard]] Lines strays(const std::vector<Submission>& submissions) const;

  // In place of the rows on the same thing. Throws InvalidInput.
  void set(const Submission& submission, const Correction& correction);

  [[nodiscard]] std::string text() const;

 private:
  [[nodiscard]] Correction read(CsvRow row) const;
  [[nodiscard]] std::string fault_in(const Correction& correction) const;

  Rubric rubric_;
  std::vector<CsvRow>
      rows_;  // As the file has them, with any further columns. The first is the head.
};

}  // namespace ttt::classroom
