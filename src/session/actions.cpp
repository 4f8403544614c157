#include "session/actions.hpp"

#include <array>

#include "base/keyboards.hpp"
#include "base/message.hpp"

namespace ttt {
namespace {

// In the order of the enum.
// TRANSLATORS: A button's label is one or two short words. The help follows a command's name.
constexpr auto action_table = std::to_array<ActionInfo>({
    {Action::Undo, "undo", "", 'u', msgid("Undo"), msgid("take back your last move"),
     msgid("Nothing to undo.")},
    {Action::Redo, "redo", "", 'r', msgid("Redo"), msgid("bring back what undo took"),
     msgid("Nothing to redo.")},
    {Action::Hint, "hint", "", 'h', msgid("Hint"), msgid("see the best move, and why"),
     msgid("Hints are for when it is your move.")},
    {Action::Values, "values", "", 'v', msgid("Values"),
     msgid("show or hide what each move is worth")},
    {Action::Review, "review", "", 'e', msgid("Review"),
     msgid("go through the game with the coach"), msgid("There are no moves to review.")},
    {Action::New, "new", "", 'n', msgid("New game"), msgid("start a new game")},
    {Action::Swap, "swap", "", 'w', msgid("Swap"),
     msgid("start a new game, with the other side first")},
    {Action::Level, "level", msgid("NAME"), 'l', msgid("Level"), msgid("change the level"),
     msgid("Two people are playing, so there is no level.")},
    {Action::Reset, "reset", "", 0, msgid("Reset score"), msgid("start the score again")},
    {Action::Why, "why", "", 'y', msgid("Why?"), msgid("see the coach's moves, one by one"),
     msgid("The coach has no moves to show just now.")},
    {Action::Rescue, "rescue", "", 'z', msgid("Go back and save it"),
     msgid("go back to where the game could be saved"),
     msgid("A hint offers this when it finds a way to save a lost game.")},
    {Action::Back, "back", "", 0, msgid("Back"), msgid("go a move back"),
     msgid("This is the start.")},
    {Action::Forward, "forward", "", 0, msgid("Forward"), msgid("go a move forward"),
     msgid("This is the end.")},
    {Action::Go, "go", msgid("NUMBER"), 0, msgid("Go"), msgid("go to that number")},
    {Action::Delete, "delete", msgid("NUMBER"), 0, msgid("Delete"), msgid("delete that game")},
    {Action::Moment, "moment", "", 'd', msgid("Key moment"),
     msgid("go to the next move that mattered")},
    {Action::Try, "try", "", 't', msgid("Try again"), msgid("look for a better move")},
    {Action::Show, "show", "", 'x', msgid("Show me"), msgid("see the answer")},
    {Action::Next, "next", "", 0, msgid("Next"), msgid("go on")},
    {Action::Leave, "leave", "", 0, msgid("Close"), msgid("return to the game")},
    {Action::Join, "join", msgid("[NAME]"), 'j', msgid("Join"), msgid("take the free seat")},
    {Action::Resign, "resign", "", 0, msgid("Resign"), msgid("give up this game")},
    {Action::Takeback, "takeback", "", 'u', msgid("Take back"),
     msgid("ask or agree to take a move back")},
    {Action::Rematch, "rematch", msgid("[GAME]"), 'n', msgid("Rematch"),
     msgid("ask or agree to play again, or another game")},
    {Action::Decline, "decline", "", 0, msgid("Decline"),
     msgid("refuse what your friend asks, or withdraw your request")},
    {Action::Name, "name", msgid("NAME"), 0, msgid("Name"),
     msgid("change what your friend sees you as")},
    {Action::Games, "games", "", 'g', msgid("Your games"), msgid("take up an earlier game")},
    {Action::Learn, "learn", msgid("[NUMBER]"), 0, msgid("Learn"), msgid("take a lesson")},
    {Action::Exam, "exam", "", 0, msgid("Exam"), msgid("find out whether you are unbeatable")},
    {Action::Puzzle, "puzzle", msgid("[WHICH]"), 'p', msgid("Puzzles"),
     msgid("solve puzzles: any, today, or a theme such as fork")},
    {Action::Setup, "setup", msgid("[BOARD]"), 0, msgid("Set up"),
     msgid("play from a position of your own")},
    {Action::Players, "players", "", 0, msgid("Players"),
     msgid("choose the opponent, the names and who starts")},
    {Action::Rules, "rules", "", 0, msgid("Rules"), msgid("see the rules in pictures")},
    {Action::Board, "board", msgid("[ROW]"), 0, msgid("Board"),
     msgid("show the board, or read out one row")},
    {Action::Save, "save", msgid("FILE"), 's', msgid("Save"), msgid("save the game")},
    {Action::Load, "load", msgid("FILE"), 'o', msgid("Open"), msgid("open a saved game")},
    {Action::Menu, "menu", "", 'm', msgid("Menu"), msgid("choose another game, or other players")},
    {Action::Help, "help", "", '?', msgid("Help"), msgid("see the rules and the commands")},
    {Action::Quit, "quit", "", 'q', msgid("Quit"), msgid("stop playing")},
});

constexpr bool in_order_of_enum() {
  for (std::size_t i = 0; i < action_table.size(); ++i) {
    if (static_cast<std::size_t>(action_table[i].action) != i) return false;
  }
  return action_table.back().action == Action::Quit;
}
static_assert(in_order_of_enum());

[[noreturn]] void refuse_usage(const ActionInfo& info) {
  throw InvalidInput(tr("Type {command}: {help}.", quote(usage_of(info)), translate(info.help)));
}

}  // namespace

std::span<const ActionInfo> all_actions() { return action_table; }
const ActionInfo& info_of(Action action) { return action_table[static_cast<std::size_t>(action)]; }

std::string usage_of(const ActionInfo& info) {
  return cat(trim(cat(info.word, ' ', translate(info.argument))));
}

std::vector<Action> actions_called(std::string_view words) {
  const std::string name = lower(trim(words));
  if (name == "go back") return {Action::Back, Action::Rescue, Action::Undo, Action::Takeback};
  if (name == "undo" || name == "take back" || name == "takeback") {
    return {Action::Undo, Action::Takeback};
  }
  if (name == "show why") return {Action::Why};
  if (name == "new game" || name == "rematch") return {Action::New, Action::Rematch};
  for (const ActionInfo& info : action_table) {
    if (!is_word(words, info.label)) continue;
    // "save" and "open" may be followed by a file, so they are read as commands.
    if (info.argument.empty() || !is_for_front_end(info.action)) return {info.action};
  }
  return {};
}

std::optional<Request> read_request(std::string_view line) {
  line = trim(line);
  const std::string_view typed = line.substr(0, line.find_first_of(blanks));
  const std::string_view argument = trim(line.substr(typed.size()));
  std::string word = lower(with_ascii_lookalikes(typed));
  if (const std::vector<Action> meant = actions_called(line); !meant.empty()) {
    return Request{meant[0]};
  }
  if (word == "open") word = "load";
  if (word == "exit" || (word == "q" && argument.empty())) word = "quit";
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

}  // namespace ttt
