#include "classroom/drivers/console/console_menu.hpp"

#include "arena/ask.hpp"
#include "base/contains.hpp"
#include "base/text.hpp"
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
    throw CannotAsk(cat(doubt, ' ', what, terminal.evidence()));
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
  if (is_error_in_every_version(what)) throw PlayerError(what + terminal.evidence());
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

class MenuSearch {
 public:
  MenuSearch(const ConsoleProgram& program, const MenuOptions& options, const Limits& limits)
      : options_(&options), log_(options, limits), trials_(program, options.cells, log_) {
    for (const std::string& input : options.answers) answers_.push_back({"", input});
  }

  Menu run() {
    try {
      descend({});
    } catch (const SearchLog::OutOfTime&) {
      log_.note_unfinished();
    }
    return log_.conclude(flags_that_help);
  }

 private:
  // Whether a game can be reached from `answers_`.
  bool descend(const Lines& question_before) {
    std::unique_ptr<Terminal> terminal = trials_.start(answers_);
    const bool is_root = answers_.size() == options_->answers.size();
    const bool has_failed = !terminal->is_waiting() && terminal->state() != Output::State::Hung;
    if (is_root && has_failed) terminal = trials_.start(answers_);  // It must happen twice.
    if (is_root && !terminal->is_waiting()) fail_at_start(*terminal);
    const Lines lines = terminal->lines();
    if (!terminal->is_waiting()) {
      log_.note(SearchLog::answered,
                cat("After our answers it ", terminal->trouble(), '.', terminal->evidence()));
      return false;
    }
    log_.note(SearchLog::started,
              "We found no way from its first question to a game." + terminal->evidence());
    terminal.reset();
    const bool was_refused =
        !is_root && (lines.empty() || is_same_question(lines, question_before));
    // The question for a name may come once for each player.
    const bool is_a_name = !is_root && contains(player_names, answers_.back().input) &&
                           (answers_.back().input == player_names[0] || !answers_.back().is_blind);
    // A menu may lead back to itself, and a move that we took for an answer leads to the next.
    const auto is_again = [&](const Lines& earlier) {
      return earlier == lines ||
             (prompt_of(earlier) == prompt_of(lines) && offered_choices(lines).empty() &&
              has_drawing(lines) && has_drawing(earlier) && prompt_of(lines).size() > 8);
    };
    if (!is_a_name && (was_refused || std::any_of(path_.begin(), path_.end(), is_again))) {
      return false;
    }
    path_.push_back(lines);
    const bool found = explore(lines) || try_as_name(lines);
    path_.pop_back();
    return found;
  }

  bool explore(const Lines& lines) {
    const std::vector<MenuChoice> offered = offered_choices(lines, inputs_of(answers_));
    const auto is_plain = [](const MenuChoice& choice) {
      return choice.priority != unknown_priority || is_digit(choice.spellings[0][0]);
    };
    // A move is seldom asked for without a drawing, and a question may hang on a move's keys.
    const bool is_menu = !asks_for_move(lines) &&
                         (has_drawing(lines) ? std::any_of(offered.begin(), offered.end(), is_plain)
                                             : !offered.empty());
    if (is_menu) {
      const bool is_plain_question = offered[0].priority != unknown_priority &&
                                     question_in(lines).find('?') != std::string::npos;
      const bool may_be_move = has_drawing(lines) && !is_plain_question;
      return (may_be_move && try_moves(lines, false)) || try_choices(offered, lines) ||
             try_moves(lines, true);
    }
    // The question may be for a size or a line's length, so 3 comes first.
    const auto try_numbers = [&] { return try_choices({{{"3"}}, {{"1"}}, {{"2"}}}, lines, true); };
    const auto try_letters = [&] {
      return try_choices({{{"X", "O", "x", "y", "s", ""}, 0}}, lines, true);
    };
    if (asks_for_move(lines)) return try_moves(lines, true) || try_choices(offered, lines);
    if (has_drawing(lines)) {
      return try_moves(lines, true) || try_choices(offered, lines) || try_numbers() ||
             try_letters();
    }
    // "Player 1:" may be all that it says when it wants a name.
    const Lines words = words_of(question_in(lines));
    const bool may_be_name = words.size() == 2 && is_digit(words[1][0]);
    const auto try_name = [&] {
      return may_be_name && try_choices({{{unused_name(inputs_of(answers_))}, 0}}, lines);
    };
    return try_moves(lines, false) || try_name() || try_numbers() || try_moves(lines, true) ||
           try_letters();
  }

  // Any question may be for one, whatever its words. That is the last resort.
  bool try_as_name(const Lines& lines) {
    return log_.menu().modes.empty() && !asks_for_move(lines) &&
           try_choices({{{unused_name(inputs_of(answers_))}, 0}}, lines, true);
  }

  bool try_moves(const Lines& question, bool in_every_form) {
    std::optional<GameMode> mode = trials_.find_mode(answers_, question, in_every_form);
    if (mode) log_.add(*mode);
    return mode.has_value();
  }

  bool try_choices(const std::vector<MenuChoice>& choices, const Lines& question,
                   bool is_blind = false) {
    if (answers_.size() >= options_->answers.size() + most_questions || choices.empty()) {
      return false;
    }
    const std::string text = question_in(question);
    const bool is_new = asked_.insert(last_text(question, 3)).second || options_->all_combinations;
    const bool is_guess = choices.size() > 1 && choices[0].priority == unknown_priority;
    bool found = false;
    for (const MenuChoice& choice : choices) {
      if (found && !is_new) break;
      const bool works = std::any_of(
          choice.spellings.begin(), choice.spellings.end(), [&](const std::string& input) {
            answers_.push_back(
                {text, input, choice.priority, is_guess, is_blind, choice.names_computer});
            const bool leads_to_game = descend(question);
            answers_.pop_back();
            return leads_to_game;
          });
      if (!works && choice.names_computer) log_.note_unread_computer(choice.spellings[0], text);
      found |= works;
    }
    return found;
  }

  const MenuOptions* options_;
  SearchLog log_;
  MoveTrials trials_;
  std::vector<Answer> answers_;
  std::vector<Lines> path_;  // What each of those was given to.
  std::set<std::string> asked_;
};

}  // namespace

Menu find_console_modes(const ConsoleProgram& program, const MenuOptions& options,
                        const Limits& limits) {
  return MenuSearch(program, options, limits).run();
}

}  // namespace ttt::classroom
