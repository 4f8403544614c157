#include "classroom/check/program.hpp"

#include "arena/ask.hpp"
#include "base/text.hpp"
#include "bots/protocol.hpp"
#include "classroom/bots/bots.hpp"
#include "classroom/check/function_bot.hpp"
#include "classroom/drivers/console/console_menu.hpp"
#include "classroom/drivers/console/pty.hpp"
#include "classroom/drivers/console/terminal.hpp"
#include "classroom/process/process.hpp"
#include "computer/computer.hpp"
#include "game/queries.hpp"

namespace ttt {
namespace {

constexpr std::string_view needs_window = "It needs a desktop window, in which only grade plays.";

// Of classic, and quick for any search.
Game quick_position() { return Game::from_board("classic", "XO./.X./..O"); }

}  // namespace

void Program::prepare(const Limits& limits) {
  const std::scoped_lock lock(mutex_);
  if (failure_) std::rethrow_exception(failure_);
  if (is_prepared_) return;
  const Description as_written = description_;
  try {
    if (description_.source) {
      examine_source(limits);
    } else if (description_.kind == BotKind::Console) {
      find_opponent(limits);
    }
    is_prepared_ = true;
  } catch (const PlayerError&) {
    if (limits.cancelled()) description_ = as_written;
    if (!limits.cancelled()) failure_ = std::current_exception();
    throw;
  }
}

void Program::examine_source(const Limits& limits) {
  opponent_.reset();
  classroom::BuildDir& files = build_dir_.emplace(*description_.source, needs_sandbox(), limits);
  main_ = files.entries()[0];
  if (description_.kind == BotKind::Console) return find_opponent(limits);
  if (!description_.function.empty()) return find_function(limits);
  if (const classroom::Source* module = files.find_cs50(files.sources(), true, limits)) {
    main_ = module;
    description_.kind = BotKind::Cs50;
    if (!traits_of(game_).is_classic) throw CannotAsk("CS50's minimax plays classic only.");
    description_.command = files.function(*main_, "minimax", limits);
    return;
  }
  const std::string obstacle = files.obstacle(*main_);
  const bool is_page = main_->language == classroom::Language::Html;
  if (!obstacle.empty()) throw CannotAsk(is_page ? obstacle : advice(obstacle));
  const std::vector<const classroom::Source*> parts = files.parts(*main_);
  if (std::none_of(parts.begin(), parts.end(), std::mem_fn(&classroom::Source::reads_keyboard))) {
    if (files.uses_window(*main_)) throw CannotAsk(advice(needs_window));
    if (try_usual_function(limits)) return;
  }
  if (is_page) {
    description_.kind = BotKind::Page;
    if (!traits_of(game_).is_classic) throw CannotAsk("A page can play classic only.");
    return find_opponent(limits);
  }
  try {
    examine_program(limits);
  } catch (const PlayerError&) {
    if (!files.uses_window(*main_) || limits.cancelled()) throw;
    description_.kind.reset();
    throw CannotAsk(advice(needs_window));
  }
}

// Of several files, the function is looked for in the likeliest that has its name.
void Program::find_function(const Limits& limits) {
  std::vector<const classroom::Source*> files = build_dir_->entries();
  for (const classroom::Source* source : build_dir_->sources()) files.push_back(source);
  std::erase_if(files,
                [](const classroom::Source* file) { return !file->has_callable_functions(); });
  if (files.empty()) throw CannotAsk("A function can be called in Python and JavaScript only.");
  const auto found = std::find_if(files.begin(), files.end(), [&](const classroom::Source* file) {
    return classroom::has_word(file->text, description_.function);
  });
  main_ = found == files.end() ? files.front() : *found;
  description_.kind = BotKind::Function;
  description_.command = build_dir_->function(*main_, description_.function, limits);
}

// The manual's first bot is a function called move. One of that name may as well make a move as
// choose one, so it counts only if it answers with a legal one.
bool Program::try_usual_function(const Limits& limits) {
  if (!main_->has_callable_functions() || !classroom::has_word(main_->text, "move") ||
      !function_can_play(game_)) {
    return false;
  }
  const std::string command = build_dir_->function(*main_, "move", limits);
  Context context{Random(0), limits};
  try {
    const Game asked = traits_of(game_).is_classic ? quick_position() : game_;
    static_cast<void>(make_function_bot(command, options_.timeouts)->choose(asked, context));
  } catch (const PlayerError& error) {
    usual_function_fault_ = error.what();
    return false;
  }
  description_.kind = BotKind::Function;
  description_.command = command;
  return true;
}

// A program for people says something first, and a bot on our protocol waits for its question. Each
// is given the benefit of the doubt, for a bot may print a greeting, and a game no prompt.
void Program::examine_program(const Limits& limits) {
  const auto try_protocol = [&] {
    description_.command = build_dir_->program(*main_, limits);
    description_.kind = BotKind::Protocol;
    return !traits_of(game_).is_classic || answers_our_question(limits);
  };
  if (!traits_of(game_).is_classic && try_protocol()) return;
  bool is_silent = false;
  {
    const classroom::Terminal start(
        classroom::on_pseudo_terminal(build_dir_->console_program(*main_, limits) + " 2>/dev/null",
                                      options_.timeouts),
        {std::min(limits.seconds, classroom::seconds_for_a_guess), limits.cancel});
    is_silent = !start.has_printed() && start.is_waiting();
    if (!start.has_printed() && start.has_ended_well()) {
      description_.kind.reset();
      throw CannotAsk(advice(
          usual_function_fault_.empty()
              ? "It ends at once: it has functions, but starts no game."
              : cat("It starts no game, and calling move gave no move. ", usual_function_fault_)));
    }
  }
  if (is_silent && try_protocol()) return;
  description_.kind = BotKind::Console;
  try {
    find_opponent(limits);
  } catch (const CannotAsk&) {
    if (try_protocol() || is_silent) return;
    description_.kind = BotKind::Console;
    throw;
  } catch (const PlayerError&) {
    description_.kind.reset();  // It failed before it showed what it is.
    throw;
  }
}

// One that is only slow, or does not flush, passes. It is told so when it is asked in earnest.
bool Program::answers_our_question(const Limits& limits) const {
  const Game game = quick_position();
  Process process(description_.command);
  const Process::Reply reply = process.exchange(
      write_question(Protocol::Ours, game, game.legal_moves()), {3, limits.cancel});
  const bool is_late = reply.status == Process::Status::Silent;
  const std::string output = is_late ? process.stop().unread : reply.line;
  const std::vector<std::string_view> lines = split(output, "\r\n");
  try {
    if (!lines.empty()) static_cast<void>(game.parse(trim(lines.front())));
    return is_late || !lines.empty();
  } catch (const Error&) {
    return false;
  }
}

void Program::find_opponent(const Limits& limits) {
  const classroom::MenuOptions options{options_.answers, options_.cells, options_.timeouts, true};
  opponent_ = strongest_opponent(
      build_dir_ ? build_dir_->find_modes(*main_, options, limits)
                 : find_console_modes(
                       classroom::on_pseudo_terminal(description_.command, options_.timeouts),
                       options, limits),
      limits);
}

std::string Program::advice(std::string_view trouble) const {
  return cat(
      trouble,
      main_->has_callable_functions()
          ? "\nA function that chooses its move can be checked alone: tictactoe check "
            "FILE:FUNCTION, "
            "or FOLDER:FUNCTION for a class."
          : "\nIts choice of a move can be checked as a bot, with a main that reads a board and "
            "prints a cell.",
      "\ndocs/bots.md shows how.");
}

std::unique_ptr<Player> Program::player(const std::string& name) const {
  const std::string& command = description_.command;
  switch (*description_.kind) {
    case BotKind::Level: break;
    case BotKind::Protocol: return make_line_bot(name, command, game_, options_.timeouts);
    case BotKind::CodinGame: return make_codingame_bot(name, command, game_, options_.timeouts);
    case BotKind::Gomocup: return make_gomocup_bot(name, command, game_, options_.timeouts);
    case BotKind::Console:
    case BotKind::Page: return make_opponent_player(name, *opponent_);
    case BotKind::Function:
    case BotKind::Cs50: return make_function_bot(command, options_.timeouts);
  }
  auto computer = std::make_unique<Computer>(parse_level(command));
  computer->prepare(game_);
  return computer;
}

std::vector<std::string> Program::warnings() const {
  return build_dir_ ? build_dir_->remarks().warnings : std::vector<std::string>();
}

std::string Program::without_our_paths(std::string message) const {
  return build_dir_ ? build_dir_->without_our_paths(std::move(message)) : message;
}

}  // namespace ttt
