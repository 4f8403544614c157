#include "classroom/gradebook/score.hpp"

#include "classroom/gradebook/points.hpp"
#include "classroom/judges/criteria.hpp"

namespace ttt::classroom {
namespace {

std::string_view demand_of(std::string_view name, const Marks& marks) {
  if (marks.is_cs50()) return msgid("Gives the right answer in every position");
  for (const Criterion& criterion : all_criteria()) {
    if (criterion.name == name) return criterion.demand;
  }
  return "";
}

// Our findings, and then the lines of the rubric on which we have none.
std::vector<ScoreItem> weighed(const Marks& marks, const Rubric& rubric) {
  std::vector<ScoreItem> items;
  for (const Finding& finding : marks.findings) {
    items.push_back({finding, demand_of(finding.criterion, marks)});
    if (rubric.lines.empty() && finding.result != Result::Absent) items.back().worth = 1;
  }
  for (const Rubric::Line& line : rubric.lines_for(marks.is_cs50())) {
    const auto is_it = [&](const ScoreItem& item) { return item.name() == line.name; };
    if (const auto item = std::find_if(items.begin(), items.end(), is_it); item != items.end()) {
      item->worth = line.points;
      continue;
    }
    std::string cause = marks.is_cs50() ? "It is a CS50 module, and the rubric is for a game."
                                        : "The rubric is for a CS50 module, and we found none.";
    if (line.is_own) cause = "This line of the rubric is for you to mark.";
    items.push_back({{line.name, Result::Unknown, cause, cause}, "", line.points});
  }
  return items;
}

std::optional<double> earned_by(const ScoreItem& item, const Marks& marks) {
  const double worth = item.worth.value_or(1);
  if (const std::optional<double> given = read_points(item.correction.value)) {
    return *given < rounded_points(worth) ? *given : worth;
  }
  if (item.is_corrected()) return item.correction.value == "pass" ? worth : 0;
  if (item.finding.result == Result::Unknown) return std::nullopt;
  const bool cannot_have_it =
      item.finding.result == Result::Absent && marks.is_clicked() && is_about_typing(item.name());
  return item.finding.result == Result::Pass || cannot_have_it ? worth : 0;
}

}  // namespace

Result ScoreItem::result() const {
  if (!is_corrected()) return finding.result;
  return earned == worth.value_or(1) && correction.value != "fail" ? Result::Pass : Result::Fail;
}

Score::Score(const Submission& work, const Marks& found, const Rubric& rubric,
             const Decisions& decisions)
    : submission(&work), marks(&found), title(rubric.title), items(weighed(found, rubric)) {
  if (decisions.contains("comment")) comment = decisions.at("comment").comment;
  for (ScoreItem& item : items) {
    if (decisions.contains(item.name())) item.correction = decisions.at(item.name());
    if (rubric.lines.empty() && item.is_corrected()) item.worth = 1;
    item.earned = earned_by(item, found);
    if (!item.worth) continue;
    points += item.earned.value_or(0);
    (item.earned ? out_of : undecided) += *item.worth;
  }
}

bool Score::is_decided() const {
  return std::none_of(items.begin(), items.end(), std::mem_fn(&ScoreItem::is_undecided));
}

bool Score::is_full() const {
  return is_decided() && std::none_of(items.begin(), items.end(), std::mem_fn(&ScoreItem::is_lost));
}

}  // namespace ttt::classroom
