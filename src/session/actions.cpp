#include "session/actions.hpp"

#include <array>

#include "base/text.hpp"
#include "game/queries.hpp"

namespace ttt {
namespace {

// In the order of the enum.
constexpr auto action_table = std::to_array<ActionInfo>({
    {Action::Undo, "undo", "", 'u', "Undo", "take back your last move", "Nothing to undo."},
    {Action::Redo, "redo", "", 'r', "Redo", "bring back what undo took", "Nothing to redo."},
    {Action::Hint, "hint", "", 'h', "Hint", "see the best move, and why",
     "Hints are for when it is your move."},
    {Action::Values, "values", "", 'v', "Values", "show or hide what each move is worth"},
    {Action::Review, "review", "", 'e', "Review", "go through the game with the coach",
     "There are no moves to review."},
    {Action::New, "new", "", 'n', "New game", "start a new game"},
    {Action::Swap, "swap", "", 'w', "Swap", "start a new game, with the other side first"},
    {Action::Level, "level", "NAME", 'l', "Level", "change the level",
     "Two people are playing, so there is no level."},
    {Action::Reset, "reset", "", 0, "Reset score", "start the score again"},
    {Action::Why, "why", "", 'y', "Show why", "see the coach's moves, one by one",
     "The coach has no moves to show just now."},
    {Action::Rescue, "rescue", "", 'z', "Go back", "go back to where the game could be saved"},
    {Action::Back, "back", "", 0, "Back", "go a move back", "This is the start."},
    {Action::Forward, "forward", "", 0, "Forward", "go a move forward", "This is the end."},
    {Action::Go, "go", "NUMBER", 0, "Go", "go to that number"},
    {Action::Delete, "delete", "NUMBER", 0, "Delete", "delete that game"},
    {Action::Moment, "moment", "", 'd', "Key moment", "go to the next move that mattered"},
    {Action::Try, "try", "", 't', "Try again", "look for a better move"},
    {Action::Show, "show", "", 'x', "Show me", "see the answer"},
    {Action::Next, "next", "", 0, "Next", "go on"},
    {Action::Leave, "leave", "", 0, "Close", "return to the game"},
    {Action::Join, "join", "", 'j', "Join", "take the free seat"},
    {Action::Resign, "resign", "", 0, "Resign", "give up this game"},
    {Action::Takeback, "takeback", "", 'u', "Take back", "ask or agree to take a move back"},
    {Action::Rematch, "rematch", "[GAME]", 'n', "Rematch",
     "ask or agree to play again, or another game"},
    {Action::Decline, "decline", "", 0, "Decline",
     "refuse what your friend asks, or withdraw your request"},
    {Action::Name, "name", "NAME", 0, "Name", "change what your friend sees you as"},
    {Action::Games, "games", "", 'g', "Your games", "take up an earlier game"},
    {Action::Learn, "learn", "[NUMBER]", 0, "Learn", "take a lesson"},
    {Action::Exam, "exam", "", 0, "Exam", "find out whether you are unbeatable"},
    {Action::Puzzle, "puzzle", "[WHICH]", 'p', "Puzzles",
     "solve puzzles: any, today, or a theme such as fork"},
    {Action::Setup, "setup", "[BOARD]", 0, "Set up", "play from a position of your own"},
    {Action::Board, "board", "[ROW]", 0, "Board", "show the board, or read out one row"},
    {Action::Save, "save", "FILE", 's', "Save", "save the game"},
    {Action::Load, "load", "FILE", 'o', "Open", "open a saved game"},
    {Action::Menu, "menu", "", 'm', "Menu", "choose another game, or other players"},
    {Action::Help, "help", "", '?', "Help", "see the rules and the commands"},
    {Action::Quit, "quit", "", 'q', "Quit", "stop playing"},
});

constexpr bool in_order_of_enum() {
  for (std::size_t i = 0; i < action_table.size(); ++i) {
    if (static_cast<std::size_t>(action_table[i].action) != i) return false;
  }
  return action_table.back().action == Action::Quit;
}
static_assert(in_order_of_enum());

[[noreturn]] void refuse_usage(const ActionInfo& info) {
  throw InvalidInput(
      cat("Type ", quote(trim(cat(info.word, ' ', info.argument))), " to ", info.help, '.'));
}

}  // namespace

std::span<const ActionInfo> all_actions() { return action_table; }
const ActionInfo& info_of(Action action) { return action_table[static_cast<std::size_t>(action)]; }

std::vector<Action> actions_called(std::string_view words) {
  const std::string name = lower(trim(words));
  if (name == "go back") return {Action::Back, Action::Rescue, Action::Undo, Action::Takeback};
  if (name == "undo" || name == "take back" || name == "takeback") {
    return {Action::Undo, Action::Takeback};
  }
  if (name == "new game" || name == "rematch") return {Action::New, Action::Rematch};
  for (const ActionInfo& info : action_table) {
    if (lower(info.label) == name && !is_for_front_end(info.action)) return {info.action};
  }
  return {};
}

std::optional<Request> read_request(std::string_view line) {
  line = trim(line);
  std::string word = lower(line.substr(0, line.find_first_of(blanks)));
  const std::string_view argument = trim(line.substr(word.size()));
  if (const std::vector<Action> meant = actions_called(line); !meant.empty()) {
    return Request{meant[0]};
  }
  if (word == "open") word = "load";
  if (word == "exit" || lower(line) == "q") word = "quit";
  for (const ActionInfo& info : action_table) {
    if (info.word != word) continue;
    if (info.argument.empty() && !argument.empty()) refuse_usage(info);
    return Request{info.action, std::string(argument)};
  }
  return std::nullopt;
}

void require_argument(const Request& request) {
  const ActionInfo& info = info_of(request.action);
  const bool needed = !info.argument.empty() && !info.argument.starts_with('[');
  if (needed && request.argument.empty()) refuse_usage(info);
}

std::string typing_help(const Game& game) {
  const Shape shape = shape_of(game);
  return cat("Type a move as a row and a column, such as B2, or as a box number from 1 to ",
             shape.cells(), '.', shape.slides ? " Type a slide as A1-B2." : "");
}

}  // namespace ttt
