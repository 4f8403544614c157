#include "classroom/cli/grade_report.hpp"

#include <cmath>

#include "base/contains.hpp"
#include "base/message.hpp"
#include "classroom/cli/csv.hpp"
#include "classroom/judges/criteria.hpp"
#include "cli/output.hpp"

namespace ttt {
namespace {

using classroom::Lines;
using classroom::Marking;
using classroom::Marks;

// A whole number has no point.
Json points_json(double points) {
  const double rounded = std::round(points * 1e4) / 1e4;
  return rounded == std::floor(rounded) ? Json(static_cast<long long>(rounded)) : Json(rounded);
}

std::string points_text(double points) { return points_json(points).dump(); }

std::string total_of(const Marks& marks) {
  return cat(points_text(marks.points()), " of ", points_text(marks.out_of()));
}

std::string indented(const std::string& text) {
  return "    " + replaced(text, "\n", "\n    ") + '\n';
}

// Why it failed or is unknown, on lines of their own.
std::string details_of(const Marking& marking, const Marks& marks) {
  const classroom::Verdict& verdict = marking.verdict;
  if (verdict.result() == classroom::Result::Unknown) return verdict.text();
  if (verdict.result() == classroom::Result::Absent) return "The program has no such part.";
  if (verdict.has_passed()) return verdict.text();
  std::string inputs = "Type:     " + classroom::as_keys(verdict.account().inputs);
  if (marks.kind == "page") inputs = "Click:    " + printable(join(verdict.account().inputs, ", "));
  if (marks.kind == "cs50") inputs = "Call:     " + join(verdict.account().inputs, "");
  return cat(verdict.account().inputs.empty() ? "" : inputs + '\n',
             "Expected: ", verdict.account().expected, "\nGot:      ", verdict.account().got);
}

// Where it could not be played at all, the first criterion says all that there is to say.
bool was_played(const Marks& marks) { return marks.kind == "cs50" || !marks.modes.empty(); }

std::string remark_on_criteria(const Marks& marks) {
  const classroom::Verdict& first = marks.markings[0].verdict;
  if (!was_played(marks)) {
    const std::vector<std::string_view> lines =
        split(first.has_failed() ? first.account().got : first.text(), "\n");
    const auto error = std::find_if(lines.begin(), lines.end(), [](std::string_view line) {
      return line.find("error") != std::string_view::npos;
    });
    return cat(lines[0],
               lines[0].ends_with(':') && error != lines.end() ? cat(' ', trim(*error)) : "");
  }
  Lines failed;
  Lines parts;
  for (const Marking& marking : marks.markings) {
    if (!marking.worth || marking.verdict.result() == classroom::Result::Pass) continue;
    const std::string& cause = marking.verdict.text();
    if (marking.is_known()) failed.push_back(marking.criterion);
    if (!marking.is_known()) {
      parts.push_back(cat("Unknown ", marking.criterion, ": ", cause.substr(0, cause.find('\n'))));
    }
  }
  if (!failed.empty()) parts.insert(parts.begin(), cat("Lost: ", join(failed, ", "), '.'));
  return join(parts, " ");
}

std::string remark_on_marks(const Marks& marks) {
  return sentences({sentences(marks.remarks.warnings), remark_on_criteria(marks),
                    sentences(marks.remarks.notes)});
}

// The same for every class, so that the files of two can be joined.
Lines csv_criteria() {
  Lines names;
  for (const classroom::Criterion& criterion : classroom::all_criteria()) {
    names.emplace_back(criterion.name);
  }
  for (const std::string_view name : classroom::cs50_functions) {
    if (!contains(names, name)) names.emplace_back(name);
  }
  return names;
}

}  // namespace

std::string feedback_text(const Marks& marks) {
  std::string text = cat(marks.submission == "." ? "This folder" : printable(marks.submission),
                         ": ", total_of(marks), " points\n");
  if (!marks.entry.empty()) text += cat("The program is ", printable(marks.entry), ".\n");
  for (const std::string& mode : marks.modes) text += cat("We played it ", mode, ".\n");
  for (const Lines& remarks : {marks.remarks.warnings, marks.remarks.notes}) {
    for (const std::string& remark : remarks) text += remark + '\n';
  }
  text += '\n';
  bool has_board = false;
  for (const Marking& marking : marks.markings) {
    const classroom::Result result = marking.verdict.result();
    std::string worth = marking.worth ? "" : " (not counted)";
    if (marking.worth.value_or(1) != 1) worth = cat(" (", points_text(*marking.worth), " points)");
    text += cat(padded(result == classroom::Result::Fail ? "FAIL" : cat(result), 9),
                padded(marking.criterion, 14), marking.demand, worth, '\n');
    if (result != classroom::Result::Absent || marking.worth) {
      text += indented(details_of(marking, marks));
    }
    has_board |= result == classroom::Result::Fail && !marks.modes.empty();
    if (!was_played(marks)) {
      text += "Nothing else could be tried.\n";
      break;
    }
  }
  if (has_board) {
    text +=
        "\nA board is written row by row from the top, with a dot for a free cell: [X.O/.X./...]\n";
  }
  if (marks.has_unknown()) {
    text += "\nWhat is unknown is left out of the total, and is for a person to judge.\n";
  }
  return text;
}

std::string marks_table_row(const Marks& marks, int width) {
  return cat(trim(cat(padded(printable(marks.submission), width), padded(total_of(marks), 12),
                      padded(marks.needs_person() ? "review" : "", 8), remark_on_marks(marks))),
             '\n');
}

std::string marks_csv_head() {
  Lines head = {"submission", "points", "out_of", "review", "kind", "entry"};
  for (const std::string& name : csv_criteria()) head.push_back(name);
  head.emplace_back("remark");
  return cat(csv_start, csv_row(head));
}

std::string marks_csv_row(const Marks& marks) {
  Lines row = {marks.submission,
               points_text(marks.points()),
               points_text(marks.out_of()),
               marks.needs_person() ? "true" : "false",
               marks.kind,
               marks.entry};
  for (const std::string& name : csv_criteria()) {
    row.emplace_back();
    for (const Marking& marking : marks.markings) {
      if (marking.criterion == name) row.back() = to_string(marking.verdict.result());
    }
  }
  row.push_back(remark_on_marks(marks));
  return csv_row(row);
}

Json marks_json(const Marks& marks) {
  Json criteria = Json::object();
  for (const Marking& marking : marks.markings) {
    const classroom::Verdict& verdict = marking.verdict;
    Json& json = criteria[marking.criterion] = {{"result", to_string(verdict.result())}};
    if (verdict.result() == classroom::Result::Unknown) json["cause"] = verdict.text();
    if (verdict.has_passed()) json["tried"] = verdict.text();
    if (verdict.has_failed()) {
      json.update({{"inputs", verdict.account().inputs},
                   {"expected", verdict.account().expected},
                   {"got", verdict.account().got}});
    }
  }
  return {{"submission", marks.submission},        {"kind", text_or_null(marks.kind)},
          {"entry", text_or_null(marks.entry)},    {"points", points_json(marks.points())},
          {"out_of", points_json(marks.out_of())}, {"criteria", criteria},
          {"review", marks.needs_person()},        {"remark", remark_on_marks(marks)}};
}

Json gradescope_json(const Marks& marks) {
  Json tests = Json::array();
  for (const Marking& marking : marks.markings) {
    // Why nothing could be tried is said by the first, whether that counts or not.
    if (!marking.worth && (was_played(marks) || !tests.empty())) continue;
    Json test = {{"name", cat(marking.criterion, ": ", marking.demand)},
                 {"output", details_of(marking, marks)}};
    if (marking.is_known()) {
      test.update(
          {{"score", points_json(marking.points())},
           {"max_score", points_json(*marking.worth)},
           {"status", marking.verdict.result() == classroom::Result::Pass ? "passed" : "failed"}});
    } else if (marking.worth) {
      test["name"] = cat(marking.criterion, ": unknown, for a person to judge (",
                         points_text(*marking.worth), " points)");
    }
    tests.push_back(test);
  }
  return {
      {"score", points_json(marks.points())},
      {"output",
       sentences(
           {cat(total_of(marks), " points."),
            marks.has_unknown()
                ? "Some criteria are unknown: a person has to judge those, and add their points."
                : "",
            sentences(marks.remarks.warnings)})},
      {"tests", tests}};
}

}  // namespace ttt
