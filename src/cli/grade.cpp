#include <iostream>
#include <set>

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "cli/bot_flags.hpp"
#include "cli/commands.hpp"
#include "cli/grade_report.hpp"
#include "cli/output.hpp"
#include "homework/batch.hpp"
#include "homework/builder/sandbox.hpp"
#include "host/charset.hpp"
#include "host/files.hpp"
#include "terminal/drawing/canvas.hpp"

namespace ttt {
namespace {

using homework::Marks;
using homework::Submission;

constexpr std::size_t longest_rubric = 100'000;

homework::GradeOptions grade_options(const Options& options) {
  if (Game(options.game_name()).name() != Game().name()) {
    throw InvalidInput("grade marks the classic game only.");
  }
  const BotOptions given = bot_options(options);
  homework::GradeOptions wanted{{},
                                options.text("--entry").value_or(""),
                                {given.answers, given.cells},
                                !options.has("--no-sandbox"),
                                options.seed};
  wanted.menu.timeouts.is_flexible = !options.seconds;
  if (const std::optional<std::string> path = options.text("--rubric")) {
    const std::string bytes = read_file(*path, longest_rubric);
    if (bytes.size() > longest_rubric) throw InvalidInput("A rubric has 100 kB at most.");
    wanted.rubric = homework::Rubric(with_plain_spaces(decode(bytes, utf16_charset(bytes))));
  }
  return wanted;
}

// One for each submission, and no two alike.
std::vector<std::filesystem::path> feedback_files(const std::string& folder,
                                                  const std::vector<Submission>& submissions) {
  std::error_code error;
  std::filesystem::create_directories(folder, error);
  if (error) {
    throw InvalidInput(
        cat("Cannot make the folder ", quote(folder, 200), ". ", error.message(), '.'));
  }
  std::vector<std::filesystem::path> files;
  std::set<std::string> taken;
  for (const Submission& submission : submissions) {
    const std::filesystem::path whole =
        (std::filesystem::absolute(submission.name) / "").lexically_normal();
    const std::string name = whole.parent_path().filename().string().substr(0, 200);
    std::string unique = name;
    for (int number = 2; !taken.insert(lower(unique)).second; ++number) {
      unique = cat(name, '-', number);
    }
    files.push_back(std::filesystem::path(folder) / (unique + ".txt"));
  }
  return files;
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

std::vector<Submission> read_submissions(const Options& options, homework::ClassReader& classes) {
  std::vector<Submission> submissions;
  for (const std::string& path : options.arguments) {
    const std::vector<Submission> found = options.has("--class")
                                              ? classes.read(path, options.limits())
                                              : std::vector{homework::submission_at(path)};
    submissions.insert(submissions.end(), found.begin(), found.end());
    homework::Sandbox::hide(path);
  }
  if (options.has("--gradescope") && submissions.size() > 1) {
    throw InvalidInput("--gradescope is for one submission.");
  }
  return submissions;
}

int run_grade(const Options& options) {
  const std::array forms = {options.has("--csv"), options.has("--json"),
                            options.has("--gradescope")};
  if (std::count(forms.begin(), forms.end(), true) > 1) {
    throw InvalidInput("Choose one of --csv, --json and --gradescope.");
  }
  const homework::GradeOptions wanted = grade_options(options);
  const int threads = threads_for_programs(options);
  homework::ClassReader classes;
  const std::vector<Submission> submissions = read_submissions(options, classes);
  if (wanted.in_sandbox) homework::Sandbox::require(options.limits());
  const std::optional<std::string> folder = options.text("--feedback");
  const auto files =
      folder ? feedback_files(*folder, submissions) : std::vector<std::filesystem::path>();

  int width = 0;
  for (const Submission& submission : submissions) {
    if (submissions.size() > 1) width = std::max(width, text_width(printable(submission.name)) + 2);
  }
  if (options.has("--csv")) std::cout << marks_csv_head() << std::flush;
  int code = exit_done;
  std::vector<Marks> results(submissions.size());
  std::optional<ProgressLine> progress(std::in_place);
  const auto work = [&](std::size_t index, const std::atomic<bool>& stop) {
    results[index] =
        grade(submissions[index], wanted, {options.seconds.value_or(generous_seconds), &stop});
  };
  const auto report = [&](std::size_t index) {
    const Marks& marks = results[index];
    progress.emplace();  // That clears the line.
    const auto is_lost = [](const homework::Marking& marking) {
      return marking.worth && marking.verdict.result != homework::Result::Pass;
    };
    if (std::any_of(marks.markings.begin(), marks.markings.end(), is_lost)) code = exit_flawed;
    print_marks(options, marks, width);
    if (folder) write_file(files[index].string(), feedback_text(marks));
  };
  const auto show_progress = [&](std::size_t finished) {
    if (progress->due()) {
      progress->show_bar(static_cast<long long>(finished), std::ssize(submissions), "submission");
    }
  };
  homework::run_batch(
      {submissions.size(), threads, options.limits().cancel, work, report, show_progress});
  return code;
}

}  // namespace

Command grade_command() {
  return {"grade",
          "Mark a tic-tac-toe assignment: its rules and its handling of input",
          run_grade,
          with_console_flags(
              {{"--class", "", "Each path is a folder or zip of submissions"},
               {"--rubric", "FILE", "Lines such as \"wins: 30\" (default: one point each)"},
               {"--feedback", "FOLDER", "Write a text file for each submission there"},
               {"--csv", "", "Print the marks for a spreadsheet"},
               {"--gradescope", "", "Print Gradescope's results.json"},
               {"--entry", "FILE", "The file that starts the program"},
               {"--threads", "N", "How many at once (default: one for each core)"},
               {"--time", "SECONDS", "For each input (default: by how long it thinks)"},
               {"--no-sandbox", "", "Run the programs with your own rights"}}),
          {"PATH", "A submission: a source file, a page, a folder or a zip", true}};
}

}  // namespace ttt
