// One table of the commands in play, for reading them and for the help.
#pragma once

#include <array>
#include <optional>
#include <string>

#include "session/session.hpp"

namespace ttt {

enum class Action : std::uint8_t {
  Undo,
  Redo,
  Hint,
  Values,
  Review,
  Board,
  New,
  Swap,
  Level,
  Save,
  Load,
  Menu,
  Help,
  Quit
};

struct CommandInfo {
  Action action;
  std::string_view name;
  std::string_view argument;
  char key;  // In full screen; 0 if it has none.
  bool in_dialogue;
  std::string_view help;
};

inline constexpr std::array<CommandInfo, 14> commands = {{
    {Action::Undo, "undo", "", 'u', true, "take back your last move"},
    {Action::Redo, "redo", "", 'r', true, "bring back what undo took"},
    {Action::Hint, "hint", "", 'h', true, "see the best move, and why"},
    {Action::Values, "values", "", 'v', false, "show or hide what each move is worth"},
    {Action::Review, "review", "", 'e', true, "go through the moves with the coach"},
    {Action::Board, "board", "[ROW]", 0, true, "show the board, or read out one row"},
    {Action::New, "new", "", 'n', true, "start a new game"},
    {Action::Swap, "swap", "", 'w', true, "start a new game, with the other side first"},
    {Action::Level, "level", "NAME", 'l', true, "change the level"},
    {Action::Save, "save", "FILE", 's', true, "save the game"},
    {Action::Load, "load", "FILE", 'o', true, "open a saved game"},
    {Action::Menu, "menu", "", 'm', false, "choose another game, or other players"},
    {Action::Help, "help", "", '?', true, "see the rules and the commands"},
    {Action::Quit, "quit", "", 'q', true, "stop playing"},
}};

struct Order {
  Action action;
  std::string argument;
};

// The command that a line of the dialogue starts with, if any. Throws InvalidInput if its argument
// is missing or unwanted.
std::optional<Order> read_order(std::string_view line);

struct Reply {
  bool game_changed = false;
  std::string message;
};

// Carries out undo, redo, new, swap and level, which need nothing of the host.
Reply apply(Session& session, const Order& command);

// How to type a move in this game.
std::string typing_help(const Game& game);

}  // namespace ttt
