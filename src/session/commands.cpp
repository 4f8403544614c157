#include "session/commands.hpp"

#include <cassert>

#include "base/text.hpp"
#include "computer/computer.hpp"
#include "game/queries.hpp"

namespace ttt {

std::optional<Order> read_order(std::string_view line) {
  line = trim(line);
  const std::string_view word = line.substr(0, line.find_first_of(blanks));
  const std::string_view argument = trim(line.substr(word.size()));
  for (const CommandInfo& info : commands) {
    if (!info.in_dialogue || info.name != lower(word)) continue;
    const bool optional = info.argument.starts_with('[');
    if (!optional && info.argument.empty() != argument.empty()) {
      throw InvalidInput(
          cat("Type ", quote(trim(cat(info.name, ' ', info.argument))), " to ", info.help, '.'));
    }
    return Order{info.action, std::string(argument)};
  }
  return std::nullopt;
}

Reply apply(Session& session, const Order& command) {
  switch (command.action) {
    case Action::Undo:
      return session.undo() ? Reply{true, "Move taken back."} : Reply{false, "Nothing to undo."};
    case Action::Redo:
      return session.redo() ? Reply{true, "Move restored."} : Reply{false, "Nothing to redo."};
    case Action::New: session.new_game(); return {true, ""};
    case Action::Swap: session.swap(); return {true, ""};
    default:
      assert(command.action == Action::Level);
      const Level level = parse_level(command.argument);
      session.set_level(level);
      return {false, cat("Level: ", level, ". ", describe(level, is_solved(session.game())))};
  }
}

std::string typing_help(const Game& game) {
  const Shape shape = shape_of(game);
  return cat("Type a move as a row and a column, such as B2, or as a box number from 1 to ",
             shape.cells(), '.', shape.slides ? " Type a slide as A1-B2." : "");
}

}  // namespace ttt
