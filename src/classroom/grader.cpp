#include "classroom/grader.hpp"

#include "arena/ask.hpp"
#include "base/clock.hpp"
#include "base/message.hpp"
#include "classroom/builder/build_dir.hpp"
#include "classroom/check/explorer.hpp"
#include "classroom/criteria/criteria.hpp"
#include "classroom/process/process.hpp"

namespace ttt::classroom {
namespace {

constexpr std::size_t most_entries = 3;
constexpr std::size_t most_modes_graded = 8;
constexpr double seconds_for_a_function = 120;

// Over several modes: a failure stands, then a doubt, and a pass makes up for what was not reached.
Verdict worse_of(Verdict a, Verdict b) {
  const auto rank = [](const Verdict& verdict) {
    if (verdict.is_unreached) return verdict.result == Result::Absent ? 0 : 1;
    constexpr std::array order = {Result::Absent, Result::Pass, Result::Unknown, Result::Fail};
    return 2 +
           static_cast<int>(std::find(order.begin(), order.end(), verdict.result) - order.begin());
  };
  return rank(b) > rank(a) ? std::move(b) : std::move(a);
}

Verdict unless_in_doubt(const Verdict& verdict, const Mode& mode) {
  const std::string doubt = mode.doubt();
  return verdict.has_failed() && !doubt.empty() ? Verdict::unknown(doubt) : verdict;
}

std::string describe_mode(const Mode& mode) {
  const std::string answers =
      mode.answers.empty() ? "" : cat(", after ", as_keys(inputs_of(mode.answers)));
  return cat(mode.has_computer ? "against its computer" : "as two people", answers,
             mode.cells.empty() ? "" : cat(" (--cells ", mode.cells, ')'));
}

class Grader {
 public:
  Grader(const Submission& submission, const GradeOptions& options, const Limits& limits)
      : options_(&options), limits_(limits), marks_{submission.name} {
    try {
      marks_.remarks = build_dir_.emplace(submission, options.in_sandbox, limits).remarks();
      grade_files();
    } catch (const PlayerError& error) {
      if (limits.cancelled()) throw;
      give_up(error);
    } catch (const std::exception& error) {
      give_up(CannotAsk(error.what()));  // Whatever one submission does, the class must go on.
    }
  }

  Marks marks() {
    const Rubric& rubric = options_->rubric;
    const bool is_cs50 = marks_.kind == "cs50";
    for (Marking& marking : marks_.markings) {
      Verdict& verdict = marking.verdict;
      for (std::string* text : {&verdict.got, &verdict.cause}) {
        if (build_dir_) *text = build_dir_->without_our_paths(*text);
      }
      marking.worth = rubric.worth(marking.criterion, verdict.result);
      if (rubric.suits(is_cs50) || marks_.kind.empty()) continue;
      verdict = Verdict::unknown(is_cs50 ? "It is a CS50 module, and the rubric is for a game."
                                         : "It is a game, and the rubric is for a CS50 module.");
      marking.worth = 0;
    }
    return marks_;
  }

 private:
  void grade_files() {
    BuildDir& files = *build_dir_;
    const bool is_named = !options_->entry.empty();
    std::vector<const Source*> entries =
        is_named ? std::vector{&files.source_named(options_->entry)} : files.entries();
    if (const Source* module =
            files.find_cs50(is_named ? entries : files.sources(), false, limits_)) {
      return grade_cs50(*module);
    }
    entries.resize(std::min(entries.size(), most_entries));
    // Which file starts the game is a guess, so the next is tried unless the first was hopeless.
    std::exception_ptr first_failure;
    const double end = now() + (seconds_to_find_a_game / 4);
    for (const Source* entry : entries) {
      try {
        grade_game(*entry);
        return warn_of_rivals(*entry, entries);
      } catch (const PlayerError&) {
        if (!first_failure) first_failure = std::current_exception();
        if (limits_.cancelled() || now() > end) break;
      }
    }
    note_entry(*entries[0]);
    std::rethrow_exception(first_failure);
  }

  void warn_of_rivals(const Source& marked, const std::vector<const Source*>& entries) {
    Lines rivals;
    for (const Source* entry : entries) {
      if (entry->text != marked.text) rivals.push_back(quote(build_dir_->name_of(*entry), 200));
    }
    if (rivals.empty()) return;
    marks_.remarks.warnings.push_back(
        cat(either_of(rivals), " may be the game instead. --entry chooses."));
  }

  void note_entry(const Source& entry) {
    marks_.entry = build_dir_->name_of(entry);
    marks_.kind = entry.language == Language::Html ? "page" : "console";
    if (!build_dir_->obstacle(entry).empty()) marks_.kind.clear();
  }

  Menu find_modes(const Source& entry) {
    const std::string obstacle = build_dir_->obstacle(entry);
    if (!obstacle.empty()) throw CannotAsk(obstacle);
    try {
      return build_dir_->find_modes(entry, options_->menu, limits_);
    } catch (const PlayerError&) {
      if (build_dir_->uses_window(entry)) throw CannotAsk(std::string(needs_window));
      throw;
    }
  }

  void grade_game(const Source& entry) {
    const Menu menu = find_modes(entry);
    note_entry(entry);
    Limits limits = limits_;
    if (options_->menu.timeouts.is_flexible) limits.seconds = menu.seconds_for_an_input();
    start_markings(Verdict::absent_here());
    marks_.markings[0].verdict = {};
    std::set<std::pair<bool, bool>> kinds;
    for (const Mode& mode : menu.modes) {
      const bool is_first_of_its_kind =
          kinds.emplace(mode.has_computer, mode.computer_starts).second;
      if (marks_.modes.size() >= most_modes_graded && !is_first_of_its_kind) continue;
      Evidence evidence(mode, is_first_of_its_kind, limits, options_->seed);
      // A further choice with other boards is another game, such as one with vanishing marks.
      if (!is_first_of_its_kind && evidence.is_failed(test_board)) continue;
      marks_.modes.push_back(describe_mode(mode));
      // From the last, since the games of `again` and the refusals may uncover a plainer fault.
      for (std::size_t i = marks_.markings.size(); i-- > 0;) {
        Verdict& verdict = marks_.markings[i].verdict;
        const auto judge = all_criteria()[i].judge;
        if (judge == nullptr || verdict.has_failed()) continue;
        verdict = worse_of(verdict, unless_in_doubt(judge(evidence), mode));
      }
    }
    for (Marking& marking : marks_.markings) {
      const bool needs_computer =
          marking.criterion == "computer" || marking.criterion == "unbeatable";
      if (marking.criterion == "unbeatable" && kinds.rbegin()->first) {
        marking.verdict = judge_unbeatable(entry);
      } else if (needs_computer && marking.verdict.result == Result::Absent &&
                 !menu.unread.empty()) {
        marking.verdict = Verdict::unknown(menu.unread);
      }
    }
  }

  Verdict judge_unbeatable(const Source& entry) {
    MenuOptions options = options_->menu;
    options.all_combinations = true;
    try {
      const Opponent opponent =
          strongest_opponent(build_dir_->find_modes(entry, options, limits_), limits_);
      const Exploration found = explore(opponent, std::nullopt, {1, options_->seed, limits_}, {});
      const CheckResult& result = found.findings.result;
      if (!found.keys.empty()) {
        return loses_again(opponent, result.losing_game, limits_)
                   ? Verdict::fail(found.keys, "The computer wins or ties.", "It lost this game.")
                   : Verdict::unknown(cat("It lost after ", as_keys(found.keys),
                                          ", but we could not make that come again."));
      }
      return result.grade == Grade::Failed
                 ? Verdict::unknown("Other faults kept us from playing every game. " + result.error)
                 : Verdict();
    } catch (const CannotAsk& error) {
      return Verdict::unknown(error.what());
    }
  }

  void grade_cs50(const Source& module) {
    marks_.kind = "cs50";
    marks_.entry = build_dir_->name_of(module);
    Process exam(build_dir_->cs50_exam(module, limits_));
    const Limits limits{std::max(limits_.seconds, seconds_for_a_function), limits_.cancel};
    std::string obstacle;
    for (const std::string_view name : cs50_functions) {
      const Process::Reply reply = obstacle.empty() ? exam.next_line("", limits)
                                                    : Process::Reply{Process::Status::Ended, ""};
      if (limits_.cancelled()) throw PlayerError("It was interrupted.");
      Lines fields;
      for (const std::string_view field : split(reply.line, "\t")) {
        fields.push_back(printable(field));
      }
      fields.resize(4);
      if (reply.status != Process::Status::Answered && obstacle.empty()) {
        obstacle =
            cat("The test of ", name,
                " did not finish: it is too slow, is caught in a loop, or ends the program.");
      }
      Verdict verdict = Verdict::unknown(obstacle.empty() ? fields[1] : obstacle);
      if (fields[0] == "pass") verdict = {};
      if (fields[0] == "fail") verdict = Verdict::fail({fields[1]}, fields[2], fields[3]);
      marks_.markings.push_back({std::string(name), "Is right in every position", verdict});
    }
  }

  void start_markings(const Verdict& verdict) {
    marks_.markings.clear();
    marks_.modes.clear();
    for (const Criterion& criterion : all_criteria()) {
      // It takes some hundred games, so it is judged only where it counts.
      if (criterion.name == "unbeatable" && !options_->rubric.names(criterion.name)) continue;
      marks_.markings.push_back(
          {std::string(criterion.name), std::string(criterion.demand), verdict});
    }
  }

  void give_up(const PlayerError& error) {
    const bool is_our_doubt =
        dynamic_cast<const CannotAsk*>(&error) != nullptr || !marks_.remarks.warnings.empty();
    const std::string what = error.what();
    start_markings(
        Verdict::unknown(is_our_doubt ? what.substr(0, what.find('\n')) : "It does not run."));
    marks_.markings[0].verdict =
        is_our_doubt ? Verdict::unknown(what)
                     : Verdict::fail({}, "It compiles, starts, and takes a first move.", what);
  }

  const GradeOptions* options_;
  Limits limits_;
  std::optional<BuildDir> build_dir_;
  Marks marks_;
};

}  // namespace

double Marks::points() const {
  double sum = 0;
  for (const Marking& marking : markings) sum += marking.points();
  return sum;
}

double Marks::out_of() const {
  double sum = 0;
  for (const Marking& marking : markings) sum += marking.is_known() ? *marking.worth : 0;
  return sum;
}

bool Marks::has_unknown() const {
  return std::any_of(markings.begin(), markings.end(),
                     [](const Marking& marking) { return marking.worth && !marking.is_known(); });
}

Marks grade(const Submission& submission, const GradeOptions& options, const Limits& limits) {
  return Grader(submission, options, limits).marks();
}

}  // namespace ttt::classroom
