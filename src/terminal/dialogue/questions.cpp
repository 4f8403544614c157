#include "terminal/dialogue/questions.hpp"

#include "base/message.hpp"
#include "computer/computer.hpp"

namespace ttt {
namespace {

template <class Parse>
auto ask(Console& console, std::string_view question, std::string_view fallback,
         const Parse& parse) {
  return console.ask(cat(question, " [", fallback, "]:"), [&](std::string_view answer) {
    if (is_word(answer, info_of(Action::Help).label)) {
      throw InvalidInput(tr("Type one of the choices, or just Enter for the one in []."));
    }
    return parse(answer.empty() ? fallback : answer);
  });
}

}  // namespace

Settings ask_settings(Console& console, const FirstGame& first_game) {
  Settings settings = first_game.settings;
  if (!first_game.has_players) {
    const Seat chosen{ask(console, tr("One player or two (1/2)?"), "1", parse_players)};
    set_by_name(settings, "players", players_text(chosen));
    if (first_game.has_first) settings.first = first_game.settings.first;
  }
  const bool alone = settings.opponent.is_computer();
  const bool is_open = first_game.board.empty();  // A board says who starts.
  if (is_open && alone && !first_game.has_first) {
    settings.first = ask(console,
                         tr("Who starts ({you}/{computer}/{toss})?", first_title(First::You),
                            first_title(First::Computer), first_title(First::Toss)),
                         first_title(First::Toss), parse_first);
  }
  if (is_open && !settings.mark && settings.first != First::Toss) {
    const bool computer = settings.first == First::Computer;
    std::string question = computer ? tr("The computer's mark (X/O)?") : tr("Your mark (X/O)?");
    if (!alone) question = tr("Player 1's mark (X/O)?");
    const Mark mark = ask(console, question, "X", parse_mark);
    settings.mark = computer ? other(mark) : mark;
  }
  if (alone && !first_game.has_level) {
    std::vector<std::string> levels;
    levels.reserve(all_levels.size());
    for (const Level level : all_levels) levels.push_back(level_title(level));
    settings.opponent.level = ask(console, tr("Level ({levels})?", join(levels, "/")),
                                  level_title(Level::Medium), parse_level);
  }
  return settings;
}

Settings ask_for_game(Console& console, Settings settings) {
  for (const GameInfo& info : catalogue()) console.say("  ", info.name, ": ", info.summary);
  settings.game = ask(console, tr("Which game?"), settings.game, describe_game).name;
  const Seat chosen{
      ask(console, tr("One player or two (1/2)?"), players_text(settings.opponent), parse_players)};
  if (chosen.is_computer() != settings.opponent.is_computer()) {
    set_by_name(settings, "players", players_text(chosen));
  }
  return settings;
}

}  // namespace ttt
