#include "classroom/gradebook/reports.hpp"

#include "base/contains.hpp"
#include "base/message.hpp"
#include "classroom/gradebook/feedback.hpp"
#include "classroom/gradebook/points.hpp"
#include "cli/output.hpp"

namespace ttt::classroom {
namespace {

// A whole number has no point.
Json points_json(double points) { return Json::parse(points_text(points)); }

std::string first_line_of(const std::string& text) { return text.substr(0, text.find('\n')); }

std::string why_it_was_not_played(const Finding& runs) {
  const std::string& text = runs.result == Result::Fail ? runs.got.text : runs.text;
  const std::vector<std::string_view> lines = split(text, "\n");
  const auto error = std::find_if(lines.begin(), lines.end(), [](std::string_view line) {
    return line.find("error") != std::string_view::npos;
  });
  return cat(lines[0],
             lines[0].ends_with(':') && error != lines.end() ? cat(' ', trim(*error)) : "");
}

std::string remark_on_criteria(const Score& score) {
  if (!score.marks->was_played()) return why_it_was_not_played(score.items[0].finding);
  Lines lost;
  std::map<std::string, Lines> doubts;  // By their causes.
  for (const ScoreItem& item : score.items) {
    if (item.is_lost()) lost.push_back(printable(item.name()));
    if (item.is_undecided() && !item.demand.empty()) {
      doubts[first_line_of(item.finding.text)].push_back(item.name());
    }
  }
  Lines parts;
  if (!lost.empty()) parts.push_back(cat("Lost: ", join(lost, ", "), '.'));
  for (const auto& [cause, names] : doubts) {
    parts.push_back(cat("Unknown ", join(names, ", "), ": ", cause));
  }
  return join(parts, " ");
}

// These have a column in every class's table. Any other line of the rubric gets one at the end.
Lines usual_columns() {
  Lines names = criterion_names();
  std::erase(names, "two-players");
  return names;
}

std::vector<Rubric::Line> further_columns(const Rubric& rubric) {
  std::vector<Rubric::Line> lines = rubric.lines;
  std::erase_if(lines,
                [](const Rubric::Line& line) { return contains(usual_columns(), line.name); });
  return lines;
}

std::string what_was_tried(const ScoreItem& item, const Marks& marks) {
  if (item.is_corrected()) return "The teacher has decided.";
  switch (item.finding.result) {
    case Result::Pass: return item.finding.text;
    case Result::Fail: return "We tried it, and saw the fault.";
    case Result::Absent: return "We looked for such a part, and found none.";
    case Result::Unknown: break;
  }
  return marks.was_played() && !item.demand.empty() ? "Our games did not settle it."
                                                    : "We could not try it.";
}

Json criterion_json(const ScoreItem& item, const Marks& marks) {
  const Finding& finding = item.finding;
  Json json = {{"result", to_string(item.result())}, {"tried", what_was_tried(item, marks)}};
  if (item.result() == Result::Unknown) json["cause"] = finding.text;
  if (item.result() == Result::Fail) {
    json.update({{"inputs", finding.inputs},
                 {"expected", finding.expected.in_words()},
                 {"got", finding.got.in_words()}});
  }
  return json;
}

}  // namespace

std::string remark_on(const Score& score) {
  const Remarks& remarks = score.marks->remarks;
  return sentences(
      {sentences(remarks.warnings), remark_on_criteria(score), sentences(remarks.notes)});
}

std::string marks_table_head(int width) {
  return cat(padded("", width), "earned  lost    undecided\n");
}

std::string marks_table_row(const Score& score, int width) {
  return cat(trim(cat(padded(printable(score.submission->name), width),
                      padded(points_text(score.points), 8),
                      padded(points_text(score.out_of - score.points), 8),
                      padded(points_text(score.undecided), 11), remark_on(score))),
             '\n');
}

std::string marks_csv_head(const Rubric& rubric) {
  CsvRow head = {"submission", "points", "out_of", "review", "kind", "entry"};
  for (const std::string& name : usual_columns()) head.push_back(name);
  head.insert(head.end(), {"remark", "id", "total", "undecided"});
  for (const Rubric::Line& line : further_columns(rubric)) head.push_back(line.name);
  return cat(csv_start, csv_row(head));
}

std::string marks_csv_row(const Score& score, const Rubric& rubric) {
  CsvRow row = {score.submission->name,    points_text(score.points),
                points_text(score.out_of), score.needs_person() ? "true" : "false",
                score.marks->kind,         score.marks->entry};
  std::map<std::string, std::string> cells;
  for (const ScoreItem& item : score.items) {
    const bool is_own = criterion_called(item.name()).empty();
    cells[item.name()] = is_own && item.earned ? points_text(*item.earned) : cat(item.result());
  }
  for (const std::string& name : usual_columns()) row.push_back(cells[name]);
  row.insert(row.end(), {remark_on(score), score.submission->id, points_text(score.total()),
                         points_text(score.undecided)});
  for (const Rubric::Line& line : further_columns(rubric)) row.push_back(cells[line.name]);
  return csv_row(row);
}

Json marks_json(const Score& score) {
  Json criteria = Json::object();
  for (const ScoreItem& item : score.items) {
    criteria[item.name()] = criterion_json(item, *score.marks);
  }
  return {{"submission", score.submission->name},
          {"id", text_or_null(score.submission->id)},
          {"kind", text_or_null(score.marks->kind)},
          {"entry", text_or_null(score.marks->entry)},
          {"points", points_json(score.points)},
          {"out_of", points_json(score.out_of)},
          {"undecided", points_json(score.undecided)},
          {"total", points_json(score.total())},
          {"criteria", criteria},
          {"review", score.needs_person()},
          {"remark", remark_on(score)}};
}

Json gradescope_json(const Score& score) {
  Json tests = Json::array();
  for (const ScoreItem& item : score.items) {
    // Why nothing could be tried is said by the first, whether that counts or not.
    if (!item.worth && (score.marks->was_played() || !tests.empty())) continue;
    Json test = {{"name", cat(item.name(), ": ", translate(item.demand))},
                 {"output", details_of(item, score)}};
    if (item.worth && item.earned) {
      test.update({{"score", points_json(*item.earned)},
                   {"max_score", points_json(*item.worth)},
                   {"status", item.is_lost() ? "failed" : "passed"}});
    } else if (item.worth) {
      test["name"] = cat(item.name(), ": unknown, for a person to judge (",
                         points_text(*item.worth), " points)");
    }
    tests.push_back(test);
  }
  const std::string output = sentences(
      {cat(points_text(score.points), " of ", points_text(score.total()), " points."),
       score.is_decided()
           ? ""
           : "Some criteria are unknown: a person has to judge those, and add their points.",
       sentences(score.marks->remarks.warnings)});
  return {{"score", points_json(score.points)}, {"output", output}, {"tests", tests}};
}

}  // namespace ttt::classroom
