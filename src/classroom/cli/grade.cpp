#include <iostream>

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "classroom/batch.hpp"
#include "classroom/builder/sandbox.hpp"
#include "classroom/cli/bot_flags.hpp"
#include "classroom/cli/commands.hpp"
#include "classroom/cli/feedback.hpp"
#include "classroom/cli/grade_report.hpp"
#include "classroom/submissions/class_reader.hpp"
#include "cli/output.hpp"
#include "host/charset.hpp"
#include "host/files.hpp"
#include "terminal/drawing/canvas.hpp"

namespace ttt {
namespace {

using classroom::Marks;
using classroom::Submission;

constexpr std::size_t longest_rubric = 100'000;

classroom::GradeOptions grade_options(const Options& options) {
  if (Game(options.game_name()).name() != Game().name()) {
    throw InvalidInput("grade marks the classic game only.");
  }
  const BotOptions given = bot_options(options);
  classroom::GradeOptions wanted{{},
                                 options.text("--entry").value_or(""),
                                 {given.answers, given.cells},
                                 given.in_sandbox,
                                 options.seed};
  wanted.menu.timeouts.is_flexible = !options.seconds;
  if (const std::optional<std::string> path = options.text("--rubric")) {
    const std::string bytes = read_file(*path, longest_rubric);
    if (bytes.size() > longest_rubric) throw InvalidInput("A rubric has 100 kB at most.");
    wanted.rubric = classroom::Rubric(with_plain_spaces(decode(bytes, utf16_charset(bytes))));
  }
  return wanted;
}

void print_marks(const Options& options, const Marks& marks, int table_width) {
  if (options.has("--json")) {
    print_line(marks_json(marks));
  } else if (options.has("--gradescope")) {
    print_line(gradescope_json(marks));
  } else if (options.has("--csv")) {
    std::cout << marks_csv_row(marks);
  } else {
    print(table_width > 0 ? marks_table_row(marks, table_width) : feedback_text(marks));
  }
  std::cout.flush();
}

struct Assignment {
  Submission submission;
  std::string origin;  // The argument that it came from.
};

void tell_division(const std::string& path, const classroom::Class& found) {
  const std::string count = counted(std::ssize(found.submissions), "submission");
  tell(found.system.empty()
           ? cat(quote(path, 200), " has ", count, ", one for each file or folder.")
           : cat(quote(path, 200), " is a download from ", found.system, ", with ", count, '.'));
}

std::vector<Assignment> read_assignments(const Options& options, classroom::ClassReader& classes) {
  std::vector<Assignment> assignments;
  for (const std::string& path : options.arguments) {
    if (options.has("--class")) {
      classroom::Class found = classes.read(path, options.limits());
      std::erase_if(found.submissions, [&](const Submission& each) {
        std::error_code absent;
        return !each.parts.empty() &&
               equivalent(each.parts[0].path, options.text("--feedback").value_or(""), absent);
      });
      tell_division(path, found);
      for (const Submission& each : found.submissions) assignments.push_back({each, path});
    } else {
      assignments.push_back({classroom::submission_at(path), path});
    }
    classroom::Sandbox::hide(path);
  }
  if (options.has("--gradescope") && assignments.size() > 1) {
    throw InvalidInput("--gradescope is for one submission.");
  }
  return assignments;
}

}  // namespace

int run_grade(const Options& options) {
  const std::array forms = {options.has("--csv"), options.has("--json"),
                            options.has("--gradescope")};
  if (std::count(forms.begin(), forms.end(), true) > 1) {
    throw InvalidInput("Choose one of --csv, --json and --gradescope.");
  }
  const classroom::GradeOptions wanted = grade_options(options);
  const int threads = threads_for_programs(options);
  classroom::ClassReader classes;
  const std::vector<Assignment> assignments = read_assignments(options, classes);
  if (wanted.in_sandbox) classroom::Sandbox::require(options.limits());
  std::optional<FeedbackFolder> feedback;
  if (const auto folder = options.text("--feedback")) feedback.emplace(*folder);

  int width = 0;
  for (const auto& [submission, origin] : assignments) {
    if (assignments.size() > 1) width = std::max(width, text_width(printable(submission.name)) + 2);
  }
  if (options.has("--csv")) std::cout << marks_csv_head() << std::flush;
  int code = exit_done;
  std::vector<Marks> results(assignments.size());
  std::optional<ProgressLine> progress(std::in_place);
  const auto work = [&](std::size_t index, const std::atomic<bool>& stop) {
    results[index] = grade(assignments[index].submission, wanted,
                           {options.seconds.value_or(generous_seconds), &stop});
  };
  const auto report = [&](std::size_t index) {
    const Marks& marks = results[index];
    progress.emplace();  // That clears the line.
    const auto is_lost = [](const classroom::Marking& marking) {
      return marking.worth && marking.verdict.result() != classroom::Result::Pass;
    };
    if (std::any_of(marks.markings.begin(), marks.markings.end(), is_lost)) code = exit_flawed;
    print_marks(options, marks, width);
    if (feedback) {
      tell(feedback->write(assignments[index].origin, assignments[index].submission,
                           feedback_text(marks)));
    }
  };
  const auto show_progress = [&](std::size_t finished) {
    if (progress->due()) {
      progress->show_bar(static_cast<long long>(finished), std::ssize(assignments), "submission");
    }
  };
  classroom::run_batch(
      {assignments.size(), threads, options.limits().cancel, work, report, show_progress});
  return code;
}

}  // namespace ttt
