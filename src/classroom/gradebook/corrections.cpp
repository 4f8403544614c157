#include "classroom/gradebook/corrections.hpp"

#include <span>

#include "base/contains.hpp"
#include "base/message.hpp"
#include "classroom/drivers/console/cell_forms.hpp"
#include "classroom/gradebook/points.hpp"
#include "tictactoe/errors.hpp"

namespace ttt::classroom {
namespace {

// A student's number alone will do, and outlasts a name that a spreadsheet has garbled. A name
// alone will not, since a namesake may hand in later.
bool is_about(const Correction& correction, const Submission& submission) {
  const std::string& name = correction.submission;
  return name == printable(submission.name) ||
         (!submission.id.empty() && name.substr(name.rfind('_') + 1) == submission.id);
}

std::string place_of(const Correction& correction) {
  return cat("The row for ", quote(correction.submission, 200), " and ",
             quote(correction.criterion));
}

}  // namespace

bool is_setting(std::string_view name) {
  return contains(Lines{"entry", "answers", "cells", "comment"}, lower(name));
}

Corrections::Corrections(std::string_view text, Rubric rubric)
    : rubric_(std::move(rubric)), rows_(read_csv(text)) {
  if (rows_.empty() || lower(trim(rows_[0][0])) != "submission") {
    rows_.insert(rows_.begin(), {"submission", "criterion", "value", "comment"});
  }
  Lines faults;
  for (const CsvRow& row : std::span(rows_).subspan(1)) {
    const std::string fault = fault_in(read(row));
    if (!fault.empty()) faults.push_back(fault);
  }
  if (!faults.empty()) {
    throw InvalidInput(cat("corrections.csv cannot be used.\n  ", join(faults, "\n  ")));
  }
}

Correction Corrections::read(CsvRow row) const {
  row.resize(4);
  for (std::string& field : row) field = as_meant(std::string(trim(field)));
  Correction correction{row[0], row[1], row[2], row[3]};
  if (is_setting(row[1])) {
    correction.criterion = lower(row[1]);
    if (correction.criterion == "comment") {
      correction = {row[0], "comment", "", sentences({row[2], row[3]})};
    }
    return correction;
  }
  correction.value = lower(row[2]);
  if (const Rubric::Line* line = rubric_.find(row[1])) correction.criterion = line->name;
  if (!criterion_called(row[1]).empty()) correction.criterion = criterion_called(row[1]);
  return correction;
}

std::string Corrections::fault_in(const Correction& correction) const {
  const std::string& value = correction.value;
  try {
    if (correction.criterion == "cells" && !value.empty()) parse_cell_form(value);
  } catch (const InvalidInput& error) {
    return cat(place_of(correction), ": ", error.what());
  }
  if (is_setting(correction.criterion) || contains(Lines{"", "pass", "fail"}, value)) return "";
  const std::optional<double> points = read_points(value);
  if (!points) {
    return cat(place_of(correction), " has ", quote(value), ", not pass, fail or a number.");
  }
  if (read_number(correction.comment)) {
    return cat(place_of(correction), " has a number for its comment. Write ", value, '.',
               correction.comment, " with a point.");
  }
  const Rubric::Line* line = rubric_.find(correction.criterion);
  if (line == nullptr && !rubric_.lines.empty()) return "";  // It does not count.
  const double most = line != nullptr ? line->points : 1;
  return *points <= rounded_points(most)
             ? ""
             : cat(place_of(correction), " gives ", value, " of ", points_text(most), " points.");
}

Decisions Corrections::about(const Submission& submission) const {
  Decisions decisions;
  for (const CsvRow& row : std::span(rows_).subspan(1)) {
    const Correction correction = read(row);
    if (is_about(correction, submission)) decisions[correction.criterion] = correction;
  }
  return decisions;
}

Lines Corrections::strays(const std::vector<Submission>& submissions) const {
  Lines found;
  for (const CsvRow& row : std::span(rows_).subspan(1)) {
    const Correction correction = read(row);
    const std::string& name = correction.criterion;
    const auto has_it = [&](const Submission& each) { return is_about(correction, each); };
    if (std::none_of(submissions.begin(), submissions.end(), has_it)) {
      found.push_back(place_of(correction) +
                      " in corrections.csv names no submission. Give its name as in marks.csv, or "
                      "the student's number.");
    } else if (!is_setting(name) && criterion_called(name).empty() &&
               rubric_.find(name) == nullptr) {
      found.push_back(place_of(correction) + " in corrections.csv names no criterion.");
    }
  }
  return found;
}

void Corrections::set(const Submission& submission, const Correction& correction) {
  const CsvRow fresh = {without_formulas(printable(submission.name)),
                        without_formulas(correction.criterion), without_formulas(correction.value),
                        without_formulas(correction.comment)};
  if (const std::string fault = fault_in(read(fresh)); !fault.empty()) throw InvalidInput(fault);
  const auto is_replaced = [&](const CsvRow& row) {
    return is_about(read(row), submission) && read(row).criterion == read(fresh).criterion;
  };
  rows_.erase(std::remove_if(rows_.begin() + 1, rows_.end(), is_replaced), rows_.end());
  if (!correction.value.empty() || !correction.comment.empty()) rows_.push_back(fresh);
}

std::string Corrections::text() const {
  std::string text(csv_start);
  for (const CsvRow& row : rows_) text += exact_csv_row(row);
  return text;
}

}  // namespace ttt::classroom
