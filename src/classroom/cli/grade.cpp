#include <iostream>

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "classroom/batch.hpp"
#include "classroom/builder/sandbox.hpp"
#include "classroom/cli/bot_flags.hpp"
#include "classroom/cli/commands.hpp"
#include "classroom/drivers/bytes.hpp"
#include "classroom/gradebook/feedback.hpp"
#include "classroom/gradebook/feedback_folder.hpp"
#include "classroom/gradebook/reports.hpp"
#include "classroom/grader.hpp"
#include "classroom/judges/criteria.hpp"
#include "classroom/review/review.hpp"
#include "classroom/submissions/archive.hpp"
#include "classroom/submissions/class_reader.hpp"
#include "cli/language.hpp"
#include "cli/output.hpp"
#include "host/signals.hpp"

namespace ttt::classroom {
namespace {

void check_usage(const Options& options) {
  if (Game(options.game_name()).name() != Game().name()) {
    throw InvalidInput("grade marks the classic game only.");
  }
  const std::array forms = {options.has("--csv"), options.has("--json"),
                            options.has("--gradescope")};
  if (std::count(forms.begin(), forms.end(), true) > 1) {
    throw InvalidInput("Choose one of --csv, --json and --gradescope.");
  }
  for (const char* flag : {"--sheet", "--review"}) {
    if (options.has(flag) && !options.has("--out")) {
      throw InvalidInput(cat(flag, " needs --out FOLDER, where the class's work is kept."));
    }
  }
}

void tell_division(const std::string& path, const Class& found) {
  const std::string count = counted(std::ssize(found.submissions), "submission");
  tell(found.system.empty()
           ? cat(quote(path, 200), " has ", count, ", one for each file or folder.")
           : cat(quote(path, 200), " is a download from ", found.system, ", with ", count, '.'));
}

// Work in a folder may change, and is known by its path. Every section's download may have the same
// path, so work in an archive is known by what it is.
std::string feedback_owner(const std::string& origin, const Submission& submission) {
  const std::string name = submission.name == origin ? "" : submission.name;
  return is_archive(origin) ? cat(name, '/', fingerprint(submission))
                            : (std::filesystem::weakly_canonical(origin) / name).string();
}

class GradeCommand {
 public:
  explicit GradeCommand(Options options) : options_(std::move(options)) {
    if (const auto path = options_.text("--out")) {
      const Lines recalled = book_.folder.emplace(*path).recall(options_.flags);
      for (const std::string& flag : recalled) {
        tell(cat("As last time: ", flag, ' ', printable(options_.flags[flag])));
      }
    }
    if (const auto name = options_.text("--lang")) language_ = language_from(*name);
    if (const auto path = options_.text("--rubric")) {
      book_.rubric = read_rubric(in_utf8(read_teachers_file(*path)));
      tell(book_.rubric.in_words());
    }
    for (const std::string& path : options_.arguments) read_submissions(path);
    if (options_.has("--gradescope") && book_.submissions.size() > 1) {
      throw InvalidInput("--gradescope is for one submission.");
    }
    if (book_.folder) refuse_namesakes();
    if (const auto path = options_.text("--sheet")) read_sheet(*path);
  }

  int run() {
    const LanguageScope scope(language_);
    const Corrections corrections = book_.corrections();
    for (const std::string& stray : corrections.strays(book_.submissions)) tell(stray);
    for (const Submission& each : book_.submissions) {
      wanted_.push_back(options_for(corrections.about(each)));
    }
    if (wanted_[0].in_sandbox) Sandbox::require(options_.limits());
    if (const auto name = options_.text("--try")) {
      const std::size_t index = index_of(*name);
      return try_in_terminal(book_.submissions[index], wanted_[index], options_.limits());
    }
    if (book_.folder) {
      book_.folder->claim();
      book_.folder->remember(options_.flags);
    }
    load_stored();
    try {
      play_all(corrections);
    } catch (const std::exception&) {
      book_.publish();  // After Ctrl-C too.
      throw;
    }
    book_.publish();
    if (book_.folder) tell_state();
    if (options_.has("--review")) review();
    const std::vector<Score> scores = book_.scores();
    return std::all_of(scores.begin(), scores.end(), std::mem_fn(&Score::is_full)) ? exit_done
                                                                                   : exit_flawed;
  }

 private:
  void read_submissions(const std::string& path) {
    Class found{"", {submission_at(path)}};
    if (options_.has("--class")) {
      found = classes_.read(path, options_.limits());
      for (const char* flag : {"--feedback", "--out", "--rubric", "--sheet"}) {
        std::erase_if(found.submissions, [&](const Submission& each) {
          std::error_code absent;
          return !each.parts.empty() &&
                 equivalent(each.parts[0].path, options_.text(flag).value_or(""), absent);
        });
      }
      if (found.submissions.empty()) {
        throw InvalidInput(cat(quote(path, 200), " has no submission in it."));
      }
      tell_division(path, found);
    }
    for (const Submission& each : found.submissions) {
      book_.submissions.push_back(each);
      origins_.push_back(path);
    }
    Sandbox::hide(path);
  }

  void refuse_namesakes() const {
    std::set<std::string> names;
    for (const Submission& each : book_.submissions) {
      if (names.insert(file_stem(each)).second) continue;
      throw InvalidInput(cat("Two submissions are called ", quote(file_stem(each), 200),
                             ". Give each class an --out of its own."));
    }
  }

  void read_sheet(const std::string& path) {
    const Sheet& sheet = book_.sheet.emplace(
        read_teachers_file(path), options_.text("--column").value_or(""), book_.rubric.title);
    if (sheet.strangers(book_.submissions).size() == book_.submissions.size()) {
      throw InvalidInput(
          "No submission has the number of a student in the sheet. Give --class the download of "
          "the same assignment, with its files' names as they came.");
    }
    tell(sheet.in_words());
  }

  [[nodiscard]] GradeOptions options_for(const Decisions& decisions) const {
    Options own = options_;
    for (const std::string name : {"entry", "answers", "cells"}) {
      const auto found = decisions.find(name);
      if (found != decisions.end() && !found->second.value.empty()) {
        own.flags["--" + name] = found->second.value;
      }
    }
    const BotOptions given = bot_options(own);
    GradeOptions wanted{{},
                        own.text("--entry").value_or(""),
                        {given.answers, given.cells},
                        given.in_sandbox,
                        own.seed};
    wanted.menu.timeouts.is_flexible = !own.seconds;
    for (const Rubric::Line& line : book_.rubric.lines) {
      if (is_on_request(line.name)) wanted.requested.insert(line.name);
    }
    return wanted;
  }

  // By its whole name, or by a part that no other has.
  [[nodiscard]] std::size_t index_of(const std::string& name) const {
    std::vector<std::size_t> found;
    Lines names;
    for (std::size_t index = 0; index < book_.submissions.size(); ++index) {
      const std::string& whole = book_.submissions[index].name;
      if (whole == name) return index;
      if (lower_case(whole).find(lower_case(name)) == std::string::npos) continue;
      found.push_back(index);
      names.push_back(quote(whole, 200));
    }
    if (found.size() == 1) return found[0];
    throw InvalidInput(found.empty() ? cat("No submission is called ", quote(name, 200), '.')
                                     : cat("Do you mean ", either_of(names), '?'));
  }

  // It changes with anything that may change the points.
  [[nodiscard]] std::string key_of(std::size_t index) const {
    const GradeOptions& wanted = wanted_[index];
    const Submission& submission = book_.submissions[index];
    // Which of its neighbours a file needs is known only when it is built.
    const std::uint64_t work = submission.has_neighbours ? options_.seed : fingerprint(submission);
    Lines parts = {
        TICTACTOE_VERSION, cat(work),
        wanted.entry,      as_keys(wanted.menu.answers),
        wanted.menu.cells, join({wanted.requested.begin(), wanted.requested.end()}, ",")};
    for (const char* flag : {"--time", "--seed"}) {
      parts.push_back(options_.text(flag).value_or(""));
    }
    return join(parts, "|");
  }

  void load_stored() {
    for (std::size_t index = 0; index < book_.submissions.size(); ++index) {
      const Submission& submission = book_.submissions[index];
      const std::string key = book_.folder ? key_of(index) + '|' : "";
      keys_.push_back(cat(key, options_.text("--lang").value_or("en"), '|'));
      is_stored_.push_back(book_.folder && book_.folder->stored(submission, keys_[index]));
      // Marks in another language hold until it has been played again for their words.
      const std::optional<Marks> stored =
          book_.folder ? book_.folder->stored(submission, key) : std::nullopt;
      book_.marks.push_back(stored.value_or(not_played(wanted_[index])));
    }
    if (const auto kept = std::count(is_stored_.begin(), is_stored_.end(), true); kept > 0) {
      tell(cat("Unchanged, and not played again: ", kept, " of ", keys_.size(), '.'));
    }
  }

  void play_all(const Corrections& corrections) {
    std::optional<FeedbackFolder> feedback;
    if (const auto folder = options_.text("--feedback")) feedback.emplace(*folder);
    print_head();
    std::optional<ProgressLine> progress(std::in_place);
    const auto work = [&](std::size_t index, const std::atomic<bool>& stop) {
      if (is_stored_[index]) return;
      const LanguageScope scope(language_);
      const Submission& submission = book_.submissions[index];
      book_.marks[index] =
          grade(submission, wanted_[index], {options_.seconds.value_or(generous_seconds), &stop});
      if (book_.folder && !stop) book_.folder->store(submission, keys_[index], book_.marks[index]);
    };
    const auto report = [&](std::size_t index) {
      const Score score = book_.score(index, corrections);
      progress.emplace();  // That clears the line.
      print_score(score);
      if (!feedback) return;
      const Submission& submission = *score.submission;
      feedback->write(submission, feedback_owner(origins_[index], submission),
                      feedback_text(score));
    };
    const auto show_progress = [&](std::size_t finished) {
      if (!progress->due()) return;
      progress->show_bar(static_cast<long long>(finished), std::ssize(keys_), "submission");
    };
    run_batch({keys_.size(), threads_for_programs(options_), options_.limits().cancel, work, report,
               show_progress});
  }

  // That of the column of names; 0 for one submission, which gets a whole report.
  [[nodiscard]] int table_width() const {
    int width = 0;
    for (const Submission& each : book_.submissions) {
      width = std::max(width, text_width(printable(each.name)) + 2);
    }
    return book_.submissions.size() > 1 ? width : 0;
  }

  void print_head() const {
    if (options_.has("--csv")) {
      std::cout << marks_csv_head(book_.rubric);
    } else if (!options_.has("--json") && table_width() > 0) {
      print(marks_table_head(table_width()));
    }
    std::cout.flush();
  }

  void print_score(const Score& score) const {
    if (options_.has("--json")) {
      print_line(marks_json(score));
    } else if (options_.has("--gradescope")) {
      print_line(gradescope_json(score));
    } else if (options_.has("--csv")) {
      std::cout << marks_csv_row(score, book_.rubric);
    } else {
      print(table_width() > 0 ? marks_table_row(score, table_width()) : report_text(score));
    }
    std::cout.flush();
  }

  void tell_state() const {
    if (book_.sheet) {
      const Lines absentees = book_.sheet->absentees(book_.submissions);
      const Lines strangers = book_.sheet->strangers(book_.submissions);
      if (!absentees.empty()) tell(cat("Handed in nothing: ", join(absentees, "; "), '.'));
      if (!strangers.empty()) tell(cat("Not in the sheet: ", join(strangers, "; "), '.'));
    }
    const std::vector<Score> scores = book_.scores();
    const auto decided =
        std::count_if(scores.begin(), scores.end(), std::mem_fn(&Score::is_decided));
    const OutFolder& folder = book_.folder.value();
    tell(cat("Wholly decided: ", decided, " of ", scores.size(), ". See ",
             printable(folder.path_of(book_.sheet ? "upload.csv" : "marks.csv")), " and ",
             printable(folder.path_of("feedback.zip")), '.',
             decided < std::ssize(scores) ? " Decide the rest with --review." : ""));
  }

  void review() const {
    serve_on_loopback(
        [this](const std::string& path, const std::string& posted) {
          return respond_to_review(book_, path, posted);
        },
        [](const std::string& address) {
          std::cout << "Open " << address << " to review. Ctrl-C ends it.\n" << std::flush;
        },
        interrupted());
    tell_state();
  }

  Options options_;
  ttt::Language language_;
  ClassReader classes_;
  Gradebook book_;
  // These have an entry for each submission.
  Lines origins_;  // The argument that it came from.
  std::vector<GradeOptions> wanted_;
  Lines keys_;
  std::vector<bool> is_stored_;
};

}  // namespace
}  // namespace ttt::classroom

int ttt::run_grade(const Options& options) {
  classroom::check_usage(options);
  return classroom::GradeCommand(options).run();
}
