#include "classroom/grader.hpp"

#include "arena/ask.hpp"
#include "base/contains.hpp"
#include "base/message.hpp"
#include "classroom/builder/build_dir.hpp"
#include "classroom/check/explorer.hpp"
#include "classroom/judges/criteria.hpp"
#include "classroom/modes.hpp"
#include "classroom/process/process.hpp"

namespace ttt::classroom {
namespace {

constexpr std::size_t most_entries = 3;
constexpr double seconds_for_a_function = 120;

Verdict without_our_paths(const Verdict& verdict, const BuildDir& files) {
  if (verdict.has_failed()) {
    return Verdict::fail(
        verdict.witness().reworded(files.without_our_paths(verdict.account().got)));
  }
  return verdict.result() == Result::Unknown
             ? Verdict::unknown(files.without_our_paths(verdict.text()))
             : verdict;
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
      if (build_dir_) verdict = without_our_paths(verdict, *build_dir_);
      marking.worth = rubric.worth(marking.criterion, verdict.result());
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
    const std::vector<const Source*> entries =
        is_named ? std::vector{&files.source_named(options_->entry)} : files.entries();
    if (const Source* module =
            files.find_cs50(is_named ? entries : files.sources(), false, limits_)) {
      return grade_cs50(*module);
    }
    std::vector<const Source*> rivals = entries;
    for (const Source* window : is_named ? std::vector<const Source*>() : files.window_programs()) {
      if (!contains(rivals, window)) rivals.push_back(window);
    }
    // Which file starts the game is a guess, so the next is tried if one shows none.
    std::exception_ptr first_failure;
    for (const Source* entry : std::span(entries).first(std::min(entries.size(), most_entries))) {
      try {
        grade_game(*entry);
        return weigh_rivals(*entry, rivals);
      } catch (const PlayerError&) {
        if (!first_failure) first_failure = std::current_exception();
        if (limits_.cancelled()) break;
      }
    }
    note_entry(*entries[0]);
    if (!is_named) other_start_ = files.other_start(*entries[0]);
    std::rethrow_exception(first_failure);
  }

  // A failure stands only if every other file that may be the game has it too.
  void weigh_rivals(const Source& marked, const std::vector<const Source*>& entries) {
    Lines names;
    for (const Source* entry : entries) {
      if (entry->text == marked.text) continue;
      names.push_back(quote(build_dir_->name_of(*entry), 200));
      const auto has_failed = [](const Marking& marking) { return marking.verdict.has_failed(); };
      if (std::none_of(marks_.markings.begin(), marks_.markings.end(), has_failed)) continue;
      const std::vector<Verdict> theirs =
          names.size() < most_entries ? verdicts_of_rival(*entry) : std::vector<Verdict>();
      for (std::size_t i = 0; i < marks_.markings.size(); ++i) {
        Verdict& verdict = marks_.markings[i].verdict;
        if (!verdict.has_failed() || (i < theirs.size() && theirs[i].has_failed())) continue;
        verdict =
            Verdict::unknown(cat(names.back(), " may be the game instead. In this one, after ",
                                 as_keys(verdict.account().inputs), ": ", verdict.account().got));
      }
    }
    if (names.empty()) return;
    marks_.remarks.warnings.push_back(
        cat(either_of(names), " may be the game instead. --entry chooses."));
  }

  // None if it cannot be played.
  std::vector<Verdict> verdicts_of_rival(const Source& entry) {
    try {
      return judge(find_modes(entry)).verdicts;
    } catch (const PlayerError&) {
      if (limits_.cancelled()) throw;
      return {};
    }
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

  [[nodiscard]] Judgement judge(const Menu& menu) const {
    Limits limits = limits_;
    if (options_->menu.timeouts.is_flexible) limits.seconds = menu.seconds_for_an_input();
    return judge_modes(menu, limits, options_->seed);
  }

  void grade_game(const Source& entry) {
    const Menu menu = find_modes(entry);
    note_entry(entry);
    const Judgement judgement = judge(menu);
    set_markings(judgement.verdicts);
    marks_.modes = judgement.modes;
    for (Marking& marking : marks_.markings) {
      const bool needs_computer =
          marking.criterion == "computer" || marking.criterion == "unbeatable";
      if (marking.criterion == "unbeatable" && menu.has_computer()) {
        marking.verdict = judge_unbeatable(entry);
      } else if (needs_computer && marking.verdict.result() == Result::Absent &&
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
                   ? Verdict::fail(Witness::wrong_answer(
                         {found.keys, "The computer wins or ties.", "It lost this game."}))
                   : Verdict::unknown(cat("It lost after ", as_keys(found.keys),
                                          ", but we could not make that come again."));
      }
      return result.grade == Grade::Failed
                 ? Verdict::unknown("Other faults kept us from playing every game. " + result.error)
                 : Verdict::pass("We tried every reply to its moves, and could not beat it.");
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
      if (fields[0] == "pass") verdict = Verdict::pass("We tried it in every position.");
      if (fields[0] == "fail") {
        verdict = Verdict::fail(Witness::wrong_answer({{fields[1]}, fields[2], fields[3]}));
      }
      marks_.markings.push_back({std::string(name), "Is right in every position", verdict});
    }
  }

  void set_markings(const std::vector<Verdict>& verdicts) {
    marks_.markings.clear();
    for (std::size_t i = 0; i < verdicts.size(); ++i) {
      const Criterion& criterion = all_criteria()[i];
      // It takes some hundred games, so it is judged only where it counts.
      if (criterion.name == "unbeatable" && !options_->rubric.names(criterion.name)) continue;
      marks_.markings.push_back(
          {std::string(criterion.name), std::string(criterion.demand), verdicts[i]});
    }
  }

  void give_up(const PlayerError& error) {
    std::string what = error.what();
    const bool is_certain = dynamic_cast<const CannotAsk*>(&error) == nullptr;
    if (is_certain && !other_start_.empty()) {
      what = cat("We may have started the wrong file, since there is also ",
                 quote(other_start_, 200), ". ", what);
    }
    const bool has_failed = is_certain && other_start_.empty() && marks_.remarks.warnings.empty();
    std::vector verdicts(
        all_criteria().size(),
        Verdict::unknown(has_failed ? "It does not run." : what.substr(0, what.find('\n'))));
    verdicts[0] = has_failed ? Verdict::fail(Witness::breakdown(
                                   {{}, "It compiles, starts, and takes a first move.", what}))
                             : Verdict::unknown(what);
    set_markings(verdicts);
    marks_.modes.clear();
  }

  const GradeOptions* options_;
  Limits limits_;
  std::optional<BuildDir> build_dir_;
  std::string other_start_;  // A file that we could have run instead.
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
