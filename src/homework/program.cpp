#include "homework/program.hpp"

#include "arena/ask.hpp"
#include "base/text.hpp"
#include "bots/bots.hpp"
#include "bots/protocol.hpp"
#include "computer/computer.hpp"
#include "game/queries.hpp"
#include "homework/console/console_bot.hpp"
#include "homework/console/terminal.hpp"
#include "homework/sources/function_bot.hpp"
#include "host/process.hpp"

namespace ttt {
namespace {

constexpr std::string_view needs_window = "It needs a window, which we cannot play in.";

}  // namespace

void Program::prepare(const Limits& limits) {
  const std::lock_guard lock(mutex_);
  if (failure_) std::rethrow_exception(failure_);
  if (is_prepared_) return;
  const Description as_written = description_;
  try {
    if (!description_.source.empty()) {
      examine_source(limits);
    } else if (description_.kind == BotKind::Console) {
      find_profile(description_.command, limits);
    }
    is_prepared_ = true;
  } catch (const PlayerError&) {
    if (limits.cancelled()) description_ = as_written;
    if (!limits.cancelled()) failure_ = std::current_exception();
    throw;
  }
}

void Program::examine_source(const Limits& limits) {
  build_dir_.emplace(description_.source);
  if (description_.kind == BotKind::Console) {
    return find_profile(build_dir_->program_without_pauses(limits), limits);
  }
  if (description_.function.empty() && build_dir_->main().is_cs50()) {
    description_.kind = BotKind::Cs50;
    if (!traits_of(game_).is_classic) {
      throw CannotAsk("Not checked. CS50's minimax plays classic only.");
    }
    description_.function = "minimax";
  }
  if (!description_.function.empty()) {
    description_.command = build_dir_->function(description_.function, limits);
    return;
  }
  const bool uses_window = build_dir_->uses_window();
  if (uses_window && !build_dir_->reads_keyboard()) throw CannotAsk(advice(needs_window));
  try {
    examine_program(limits);
  } catch (const PlayerError&) {
    if (!uses_window || limits.cancelled()) throw;
    description_.kind.reset();
    throw CannotAsk(advice(needs_window));
  }
}

// A program for people says something first, and a bot on our protocol waits for its question. Each
// is given the benefit of the doubt, for a bot may print a greeting, and a game no prompt.
void Program::examine_program(const Limits& limits) {
  description_.command = build_dir_->program(limits);
  description_.kind = BotKind::Protocol;
  if (!traits_of(game_).is_classic) return;
  bool is_silent = false;
  {
    const console::Terminal start(description_.command + " 2>/dev/null", options_.timeouts, limits);
    const std::optional<ExitStatus> end = start.ending();
    is_silent = start.lines().empty() && start.is_reading();
    if (start.lines().empty() && end && end->exit_code == 0 && end->signal == 0) {
      description_.kind.reset();
      throw CannotAsk(advice("It ends at once: it has functions, but starts no game."));
    }
  }
  if (is_silent && answers_our_question(limits)) return;
  description_.kind = BotKind::Console;
  try {
    find_profile(build_dir_->program_without_pauses(limits), limits);
  } catch (const CannotAsk&) {
    if (!is_silent && !answers_our_question(limits)) throw;
    description_.kind = BotKind::Protocol;
  } catch (const PlayerError&) {
    description_.kind.reset();  // It failed before it showed what it is.
    throw;
  }
}

// One that is only slow, or does not flush, passes. It is told so when it is asked in earnest.
bool Program::answers_our_question(const Limits& limits) const {
  const Game game = Game::from_board("classic", "XO./.X./..O");  // Quick for any search.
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

void Program::find_profile(const std::string& command, const Limits& limits) {
  const console::ConsoleFlags flags{options_.answers, options_.cells};
  profile_ = console::find_profile(command, flags, options_.timeouts, limits);
}

std::string Program::advice(std::string_view trouble) const {
  return cat("Not checked. ", trouble, '\n',
             glue_advice(build_dir_->main(), build_dir_->original_of_main()));
}

std::unique_ptr<Player> Program::player(const std::string& name) const {
  const std::string& command = description_.command;
  switch (*description_.kind) {
    case BotKind::Level: break;
    case BotKind::Protocol: return make_line_bot(name, command, game_, options_.timeouts);
    case BotKind::CodinGame: return make_codingame_bot(name, command, game_, options_.timeouts);
    case BotKind::Gomocup: return make_gomocup_bot(name, command, game_, options_.timeouts);
    case BotKind::Console: return console::make_console_bot(*profile_);
    case BotKind::Function:
    case BotKind::Cs50: return make_function_bot(command, options_.timeouts);
  }
  auto computer = std::make_unique<Computer>(parse_level(command));
  computer->prepare(game_);
  return computer;
}

std::string Program::without_our_paths(std::string message) const {
  return build_dir_ ? build_dir_->without_our_paths(std::move(message)) : message;
}

}  // namespace ttt
