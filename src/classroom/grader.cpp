#include "classroom/grader.hpp"

#include <map>

#include "arena/ask.hpp"
#include "base/contains.hpp"
#include "base/message.hpp"
#include "classroom/builder/build_dir.hpp"
#include "classroom/check/explorer.hpp"
#include "classroom/drivers/bytes.hpp"
#include "classroom/drivers/search_log.hpp"
#include "classroom/judges/criteria.hpp"
#include "classroom/modes.hpp"
#include "classroom/process/process.hpp"

namespace ttt::classroom {
namespace {

constexpr std::size_t most_entries = 3;
constexpr double seconds_for_a_function = 120;

constexpr std::size_t most_source_bytes = 300'000;

struct Marking {
  std::string criterion;
  Verdict verdict;
};

Finding finding_of(const std::string& criterion, const Verdict& verdict) {
  Finding finding{criterion, verdict.result(), verdict.text(), verdict.topic()};
  finding.game = verdict.game();
  if (verdict.has_failed()) {
    finding.inputs = verdict.account().inputs;
    finding.expected = verdict.account().expected;
    finding.got = verdict.account().got;
  }
  return finding;
}

bool is_wanted(const Criterion& criterion, const GradeOptions& options) {
  return !is_on_request(criterion.name) || options.requested.contains(criterion.name);
}

// A menu may hide a mode from us.
Verdict judge_two_players(const Menu& menu) {
  const auto is_for_two = [](const GameMode& mode) { return !mode.has_computer; };
  if (std::any_of(menu.modes.begin(), menu.modes.end(), is_for_two)) {
    return Verdict::pass("We played both sides.");
  }
  return menu.modes[0].is_clicked || !menu.modes[0].answers.empty()
             ? Verdict::unknown("We found no game for two people in its menus.")
             : Verdict::absent();
}

// What came of playing one file as the game.
struct Attempt {
  Judgement judgement;
  Verdict two_players;
  bool is_clicked = false;
  bool has_computer = false;
  std::string unread;  // Why there may be a computer that we did not find.

  [[nodiscard]] bool has_failed(std::size_t criterion) const {
    return criterion < judgement.verdicts.size() && judgement.verdicts[criterion].has_failed();
  }

  // `runs` is the only criterion that can be decided without.
  [[nodiscard]] bool has_read_boards() const {
    const auto is_decided = [](const Verdict& each) {
      return each.has_passed() || each.has_failed();
    };
    return std::any_of(judgement.verdicts.begin() + 1, judgement.verdicts.end(), is_decided);
  }
};

class Grader {
 public:
  Grader(const Submission& submission, const GradeOptions& options, const Limits& limits)
      : options_(&options), limits_(limits) {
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
    const auto as_known_to_student = [this](std::string text) {
      return build_dir_ ? build_dir_->without_our_paths(std::move(text)) : text;
    };
    for (const auto& [criterion, verdict] : markings_) {
      Finding& finding = marks_.findings.emplace_back(
          finding_of(criterion, verdict.reworded(as_known_to_student)));
      if (criterion == "runs" && !sight_.frames.empty()) finding.game = sight_;
      for (Frame& frame : finding.game.frames) {
        for (std::string& line : frame.screen) line = as_known_to_student(line);
      }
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
    // Which file starts the game is a guess, so the next is tried if one shows none that we can
    // read.
    const Source* marked = nullptr;
    for (const Source* entry : std::span(entries).first(std::min(entries.size(), most_entries))) {
      const std::optional<Attempt>& played = attempt(*entry);
      const bool is_read = played && played->has_read_boards();
      if (is_read || (played && marked == nullptr)) marked = entry;
      if (is_read) break;
    }
    if (marked == nullptr) {
      note_entry(*entries[0]);
      if (!is_named) other_start_ = files.other_start(*entries[0]);
      if (entries[0]->path.extension() == ".ipynb") other_start_ = "another cell";
      std::rethrow_exception(first_failure_);
    }
    grade_game(*marked, attempt(*marked).value());
    weigh_rivals(*marked, entries);
  }

  // Plays each file only once. Nothing if it cannot be played.
  const std::optional<Attempt>& attempt(const Source& entry) {
    const auto [known, is_new] = attempts_.try_emplace(&entry);
    if (!is_new) return known->second;
    try {
      const Menu menu = find_modes(entry, options_->menu);
      known->second = {judge(menu), judge_two_players(menu), menu.modes[0].is_clicked,
                       menu.has_computer(), menu.unread};
    } catch (const PlayerError&) {
      if (limits_.cancelled()) throw;
      if (!first_failure_) first_failure_ = std::current_exception();
    }
    return known->second;
  }

  // A failure stands only if every other file that may be the game has it too.
  void weigh_rivals(const Source& marked, const std::vector<const Source*>& entries) {
    Lines names;
    for (const Source* entry : entries) {
      if (entry->text == marked.text) continue;
      names.push_back(quote(build_dir_->name_of(*entry), 200));
      const auto has_failed = [](const Marking& marking) { return marking.verdict.has_failed(); };
      if (std::none_of(markings_.begin(), markings_.end(), has_failed)) continue;
      const std::optional<Attempt> rival =
          names.size() < most_entries ? attempt(*entry) : std::nullopt;
      for (std::size_t i = 0; i < markings_.size(); ++i) {
        Verdict& verdict = markings_[i].verdict;
        if (!verdict.has_failed() || (rival && rival->has_failed(i))) continue;
        verdict = verdict.doubted(cat(names.back(), " may be the game instead."));
      }
    }
    if (names.empty()) return;
    marks_.remarks.warnings.push_back(
        cat(either_of(names), " may be the game instead. --entry chooses."));
  }

  void note_entry(const Source& entry) {
    marks_.entry = build_dir_->name_of(entry);
    marks_.kind = build_dir_->kind_of(entry);
    marks_.sources.clear();
    std::size_t bytes = 0;
    // The rest follow, since we may have missed an import, or have chosen the wrong file.
    std::vector<const Source*> shown = build_dir_->parts(entry);
    for (const Source* source : build_dir_->sources()) {
      if (!contains(shown, source) && !source->is_test()) shown.push_back(source);
    }
    for (const Source* part : shown) {
      if (bytes + part->text.size() > most_source_bytes) continue;
      bytes += part->text.size();
      marks_.sources.push_back({build_dir_->name_of(*part), in_utf8(part->text)});
    }
  }

  Menu find_modes(const Source& entry, const MenuOptions& options) {
    const std::string obstacle = build_dir_->obstacle(entry);
    if (!obstacle.empty()) throw CannotAsk(obstacle);
    if (build_dir_->kind_of(entry) != "window") {
      return build_dir_->find_modes(entry, options, limits_);
    }
    // It may want a toolkit for a sound or a picture alone, and be played on the terminal.
    if (build_dir_->any_part(entry, &Source::reads_keyboard)) {
      try {
        return build_dir_->find_modes(entry, options, limits_);
      } catch (const PlayerError&) {
        if (limits_.cancelled()) throw;
      }
    }
    return build_dir_->find_window_modes(entry, options, limits_);
  }

  [[nodiscard]] Judgement judge(const Menu& menu) const {
    Limits limits = limits_;
    if (options_->menu.timeouts.is_flexible) limits.seconds = menu.seconds_for_an_input();
    return judge_modes(menu, limits, options_->seed);
  }

  void grade_game(const Source& entry, const Attempt& played) {
    note_entry(entry);
    if (!played.is_clicked) marks_.kind = "console";
    set_markings(played.judgement.verdicts);
    marks_.modes = played.judgement.modes;
    marks_.samples = played.judgement.samples;
    for (Marking& marking : markings_) {
      const bool needs_computer =
          marking.criterion == "computer" || marking.criterion == "unbeatable";
      if (marking.criterion == "unbeatable" && played.has_computer) {
        marking.verdict = judge_unbeatable(entry);
      } else if (marking.criterion == "two-players") {
        marking.verdict = played.two_players;
      } else if (needs_computer && marking.verdict.result() == Result::Absent &&
                 !played.unread.empty()) {
        marking.verdict = Verdict::unknown(played.unread);
      }
    }
  }

  Verdict judge_unbeatable(const Source& entry) {
    MenuOptions options = options_->menu;
    options.all_combinations = true;
    try {
      const Opponent opponent = strongest_opponent(find_modes(entry, options), limits_);
      const Exploration found = explore(opponent, std::nullopt, {1, options_->seed, limits_}, {});
      const CheckResult& result = found.findings.result;
      if (!found.lost.inputs.empty()) {
        Verdict verdict = Verdict::fail(
            Witness::wrong_answer({found.lost.inputs, tr("The computer wins or ties."),
                                   tr("It lost this game."), &found.lost}));
        verdict.keep_game(found.seats);
        return loses_again(opponent, result.losing_game, limits_)
                   ? verdict
                   : verdict.doubted("We beat it, but could not do so again.");
      }
      return result.grade == Grade::Failed
                 ? Verdict::unknown("Other faults kept us from playing every game. " + result.error)
                 : Verdict::pass("We tried every reply to its moves, and could not beat it.");
    } catch (const CannotAsk& error) {
      return Verdict::unknown(error.what());
    }
  }

  void grade_cs50(const Source& module) {
    note_entry(module);
    marks_.kind = "cs50";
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
      markings_.push_back({std::string(name), verdict});
    }
  }

  void set_markings(const std::vector<Verdict>& verdicts) {
    markings_.clear();
    for (std::size_t i = 0; i < verdicts.size(); ++i) {
      const Criterion& criterion = all_criteria()[i];
      if (is_wanted(criterion, *options_)) {
        markings_.push_back({std::string(criterion.name), verdicts[i]});
      }
    }
  }

  void give_up(const PlayerError& error) {
    std::string what = error.what();
    const bool is_certain = dynamic_cast<const CannotAsk*>(&error) == nullptr;
    if (is_certain && !other_start_.empty()) {
      what = cat("We may have started the wrong thing, since there is also ", other_start_, ". ",
                 what);
    }
    const bool has_failed = is_certain && other_start_.empty() && marks_.remarks.warnings.empty();
    std::vector verdicts(
        all_criteria().size(),
        Verdict::unknown(has_failed ? "It does not run." : what.substr(0, what.find('\n'))));
    verdicts[0] = has_failed ? Verdict::fail(Witness::breakdown(
                                   {{}, tr("It compiles, starts, and takes a first move."), what}))
                             : Verdict::unknown(what);
    set_markings(verdicts);
    marks_.modes.clear();
    if (const auto* failure = dynamic_cast<const NoGameFound*>(&error)) sight_ = *failure->sight;
    marks_.lacks_tool = dynamic_cast<const NotInstalled*>(&error) != nullptr;
  }

  const GradeOptions* options_;
  Limits limits_;
  std::optional<BuildDir> build_dir_;
  std::map<const Source*, std::optional<Attempt>> attempts_;
  std::exception_ptr first_failure_;
  std::string other_start_;  // What we could have run instead.
  Replay sight_;             // What it showed, if we found no game in it.
  std::vector<Marking> markings_;
  Marks marks_;
};

}  // namespace

Marks grade(const Submission& submission, const GradeOptions& options, const Limits& limits) {
  return Grader(submission, options, limits).marks();
}

Marks not_played(const GradeOptions& options) {
  Marks marks;
  for (const Criterion& criterion : all_criteria()) {
    if (!is_wanted(criterion, options)) continue;
    marks.findings.push_back(
        finding_of(std::string(criterion.name), Verdict::unknown("It has not been played yet.")));
  }
  return marks;
}

int try_in_terminal(const Submission& submission, const GradeOptions& options,
                    const Limits& limits) {
  BuildDir files(submission, options.in_sandbox, limits);
  const Source& entry =
      options.entry.empty() ? *files.entries()[0] : files.source_named(options.entry);
  if (files.kind_of(entry) != "console") {
    throw InvalidInput(cat(quote(files.name_of(entry), 200), " is no console program."));
  }
  return std::system(files.program_for_person(entry, limits).c_str()) == 0 ? 0 : 1;
}

}  // namespace ttt::classroom
