#include "classroom/drivers/console/console_menu.hpp"

#include <deque>

#include "arena/ask.hpp"
#include "base/contains.hpp"
#include "base/message.hpp"
#include "classroom/drivers/console/errors.hpp"
#include "classroom/drivers/console/prompts.hpp"
#include "classroom/drivers/console/trials.hpp"

namespace ttt::classroom {
namespace {

constexpr std::size_t most_questions = 8;

// Two menus may end with the same words, but then they offer different things.
bool is_same_question(const Lines& lines, const Lines& before) {
  const bool has_news = lines.size() >= 3 && last_text(lines, 3) != last_text(before, 3);
  return question_in(lines) == question_in(before) && (!has_news || offered_choices(lines).empty());
}

// What is wrong with a program that does not get as far as a question.
[[noreturn]] void fail_at_start(const Terminal& terminal) {
  const std::string what = cat("It ", terminal.trouble(), " before it asked for a move.");
  if (!terminal.typed().empty()) {
    throw CannotAsk(cat(what, terminal.evidence(), "\nAre these the right --answers?"));
  }
  if (const std::string doubt = doubt_about_crash(what); !doubt.empty()) {
    throw NotInstalled(cat(doubt, ' ', what, terminal.evidence()));
  }
  if (what.find("ClassNotFoundException") != std::string::npos) {
    throw CannotAsk("We could not tell which class starts it." + terminal.evidence());
  }
  if (terminal.state() == Output::State::Hung) {
    throw CannotAsk(what + " It is caught in a loop, or needs a longer --time." +
                    terminal.evidence());
  }
  if (mentions(last_text(terminal.own_lines(), 3), "usage,argument*")) {
    throw CannotAsk("It wants arguments on its command line, and we give none." +
                    terminal.evidence());
  }
  if (is_error_in_every_version(what)) {
    throw PlayerError(
        (terminal.error().empty()
             ? tr("It printed without end.")
             : tr("It crashed ({error}) before it asked for a move.", terminal.error())) +
        terminal.evidence());
  }
  if (terminal.state() != Output::State::Ended) {
    throw CannotAsk(cat(what, ' ', version_doubt, terminal.evidence()));
  }
  if (!terminal.has_ended_well()) {
    throw CannotAsk(
        cat(what, " It may want something that we have not given it.", terminal.evidence()));
  }
  throw PlayerError("It ends without asking for a move, so it looks unfinished." +
                    terminal.evidence());
}

// Depth first, along the answers that the questions offer. Guesses take many runs, so they wait
// until those have all been tried.
class MenuSearch {
 public:
  MenuSearch(const ConsoleProgram& program, const MenuOptions& options, const Limits& limits)
      : options_(&options), log_(options, limits), trials_(program, options.cells, log_) {
    for (const std::string& input : options.answers) answers_.push_back({"", input});
  }

  Menu run() {
    try {
      if (const std::optional<Lines> first = next_question()) explore(*first);
      while (!postponed_.empty()) take_up_postponed();
    } catch (const SearchLog::OutOfTime&) {
      log_.note_unfinished();
    }
    return log_.conclude(flags_that_help);
  }

 private:
  struct Postponed {
    std::vector<Answer> answers;
    std::vector<Lines> path;
    Lines question;
    // The same question came again. That is mostly a refusal, but it may be for the other player.
    bool is_repeat = false;
  };

  // What it asks after `answers_`, in a new run.
  std::optional<Lines> next_question() {
    std::unique_ptr<Terminal> terminal = trials_.start(answers_);
    const bool is_root = answers_.size() == options_->answers.size();
    const bool has_failed = !terminal->is_waiting() && terminal->state() != Output::State::Hung;
    if (is_root && has_failed) terminal = trials_.start(answers_);  // It must happen twice.
    if (is_root && !terminal->is_waiting()) fail_at_start(*terminal);
    if (!terminal->is_waiting()) {
      log_.note(SearchLog::answered,
                cat("After our answers it ", terminal->trouble(), '.', terminal->evidence()));
      return std::nullopt;
    }
    log_.note(SearchLog::started,
              "We found no way from its first question to a game." + terminal->evidence());
    return terminal->lines();
  }

  // A menu may lead back to itself, and a move that we took for an answer leads to the next.
  [[nodiscard]] bool has_come_before(const Lines& lines) const {
    return lines.empty() || is_same_question(lines, path_.back()) ||
           std::any_of(path_.begin(), path_.end(), [&](const Lines& earlier) {
             return earlier == lines ||
                    (prompt_of(earlier) == prompt_of(lines) && offered_choices(lines).empty() &&
                     has_drawing(lines) && has_drawing(earlier) && prompt_of(lines).size() > 8);
           });
  }

  // Whether a game can be reached from this question.
  bool explore(const Lines& lines) {
    const std::vector<MenuChoice> offered = offered_choices(lines, inputs_of(answers_));
    const auto is_plain = [](const MenuChoice& choice) {
      return choice.priority != unknown_priority || is_digit(choice.spellings[0][0]);
    };
    if (asks_for_move(lines)) return try_moves(lines, true) || try_choices(offered, lines);
    // A move is seldom asked for without a drawing, and a question may hang on a move's keys.
    const bool is_menu = has_drawing(lines) ? std::any_of(offered.begin(), offered.end(), is_plain)
                                            : !offered.empty();
    bool found = false;
    if (is_menu) {
      const bool is_plain_question = offered[0].priority != unknown_priority &&
                                     question_in(lines).find('?') != std::string::npos;
      const bool may_be_move = has_drawing(lines) && !is_plain_question;
      found = (may_be_move && try_moves(lines, false)) || try_choices(offered, lines);
    } else {
      // "Player 1:" may be all that it says when it wants a name.
      const Lines words = words_of(question_in(lines));
      const bool may_be_name = !has_drawing(lines) && words.size() == 2 && is_digit(words[1][0]);
      found = try_moves(lines, has_drawing(lines)) || try_choices(offered, lines) ||
              (may_be_name && try_choices({name_choice()}, lines));
    }
    // The question may be for a size or a line's length, so 3 comes first.
    found = found || try_choices({{{"3"}}, {{"1"}}, {{"2"}}}, lines, true);
    if (!found) postponed_.push_back({answers_, path_, lines});
    return found;
  }

  void take_up_postponed() {
    const Postponed next = std::move(postponed_.front());
    postponed_.pop_front();
    answers_ = next.answers;
    path_ = next.path;
    const Lines& lines = next.question;
    if (has_game_after(answers_.size() - (next.is_repeat ? 1 : 0))) return;
    if (next.is_repeat) {
      explore(lines);
    } else if (!try_moves(lines, true) && !try_choices(words_set_off(lines), lines, true) &&
               !try_choices({{{"X", "O", "x", "y", "s", ""}, 0}}, lines, true)) {
      try_choices({name_choice()}, lines, true);
    }
  }

  // After the first `count` of `answers_`.
  [[nodiscard]] bool has_game_after(std::size_t count) const {
    Lines inputs = inputs_of(answers_);
    inputs.resize(count);
    const std::vector<GameMode>& modes = log_.menu().modes;
    return std::any_of(modes.begin(), modes.end(), [&](const GameMode& mode) {
      Lines own = inputs_of(mode.answers);
      own.resize(std::min(count, own.size()));
      return own == inputs;
    });
  }

  [[nodiscard]] MenuChoice name_choice() const { return {{unused_name(inputs_of(answers_))}, 0}; }

  bool try_moves(const Lines& question, bool in_every_form) {
    const bool is_new = tried_moves_.emplace(inputs_of(answers_), in_every_form).second;
    std::optional<GameMode> mode =
        is_new ? trials_.find_mode(answers_, question, in_every_form) : std::nullopt;
    if (mode) log_.add(*mode);
    return mode.has_value();
  }

  bool try_choices(const std::vector<MenuChoice>& choices, const Lines& question,
                   bool is_blind = false) {
    if (answers_.size() >= options_->answers.size() + most_questions || choices.empty()) {
      return false;
    }
    const std::string text = question_in(question);
    const bool is_new = asked_.emplace(last_text(question, 3), times_asked(question)).second ||
                        options_->all_combinations;
    const bool is_guess = choices.size() > 1 && choices[0].priority == unknown_priority;
    bool found = false;
    path_.push_back(question);
    for (const MenuChoice& choice : choices) {
      if (found && !is_new) break;
      answers_.push_back({text, "", choice.priority, is_guess, is_blind, choice.names_computer});
      const bool works = try_spellings(choice.spellings);
      answers_.pop_back();
      if (!works && choice.names_computer) log_.note_unread_computer(choice.spellings[0], text);
      found |= works;
    }
    path_.pop_back();
    return found;
  }

  // Of the last answer.
  bool try_spellings(const Lines& spellings) {
    std::set<Lines> replies;
    for (const std::string& input : spellings) {
      answers_.back().input = input;
      const bool is_new = tried_answers_.insert(inputs_of(answers_)).second;
      const std::optional<Lines> reply = is_new ? next_question() : std::nullopt;
      if (!reply || !replies.insert(*reply).second) continue;
      const bool is_name = contains(player_names, input);
      if (!has_come_before(*reply) || (is_name && !answers_.back().is_blind)) {
        if (explore(*reply)) return true;
      } else if (times_asked(*reply) == 1 &&
                 (is_name || (input == spellings[0] && !answers_.back().is_blind))) {
        postponed_.push_front({answers_, path_, *reply, true});
      }
    }
    return false;
  }

  [[nodiscard]] std::ptrdiff_t times_asked(const Lines& question) const {
    return std::count_if(answers_.begin(), answers_.end(), [&](const Answer& answer) {
      return answer.question == question_in(question);
    });
  }

  const MenuOptions* options_;
  SearchLog log_;
  MoveTrials trials_;
  std::vector<Answer> answers_;
  std::vector<Lines> path_;  // What each of those was given to.
  std::deque<Postponed> postponed_;
  std::set<std::pair<std::string, std::ptrdiff_t>> asked_;
  std::set<Lines> tried_answers_;
  std::set<std::pair<Lines, bool>> tried_moves_;
};

}  // namespace

Menu find_console_modes(const ConsoleProgram& program, const MenuOptions& options,
                        const Limits& limits) {
  return MenuSearch(program, options, limits).run();
}

}  // namespace ttt::classroom
