#include "session/fields.hpp"

#include <algorithm>

#include "base/message.hpp"
#include "computer/computer.hpp"
#include "game/queries.hpp"
#include "session/phrases.hpp"

namespace ttt {
namespace {

Field level_field(const Settings& settings) {
  const Seat& opponent = settings.opponent;
  Field field{"level", tr("Level"), to_string(opponent.level), {}, opponent.is_computer()};
  const bool is_exact = is_solved(Game(settings.game));
  for (const Level level : all_levels) {
    field.options.push_back({to_string(level), level_title(level), describe(level, is_exact)});
  }
  if (opponent.kind == Seat::Kind::Bot) {
    field.value = opponent.name;
    field.options.push_back({opponent.name, computer_name(opponent)});
  }
  return field;
}

Field mark_field(const Settings& settings, std::string label) {
  Field field{"mark",
              std::move(label),
              to_string(settings.mark.value_or(Mark::X)),
              {{"X", "X"}, {"O", "O"}}};
  if (settings.first == First::Turns) return field;
  field.options.push_back({"either", tr("either"), tr("Whoever starts is X.")});
  if (!settings.mark) field.value = "either";
  return field;
}

}  // namespace

const Option& Field::option(int steps) const {
  const auto is_chosen = [this](const Option& each) { return each.value == value; };
  const auto index = std::find_if(options.begin(), options.end(), is_chosen) - options.begin();
  return options[(index + steps + std::ssize(options)) % std::ssize(options)];
}

std::vector<Field> fields_of(const Settings& settings) {
  const bool is_alone = settings.opponent.is_computer();
  const auto player = [](int number) { return tr("Player {number}", number); };
  const auto called = [&](int number, const std::string& name) {
    return name.empty() ? player(number) : name;
  };
  return {{"players",
           tr("Players"),
           players_text(settings.opponent),
           {{"1", "1", tr("You against the computer.")}, {"2", "2", tr("Two people.")}}},
          level_field(settings),
          {"name1", player(1), settings.you.name, {}, !is_alone},
          {"name2", player(2), settings.second_name, {}, !is_alone},
          {"first",
           tr("Who starts"),
           to_string(settings.first),
           {{"you", is_alone ? tr("You") : called(1, settings.you.name)},
            {"computer", is_alone ? tr("Computer") : called(2, settings.second_name)},
            {"toss", tr("Coin toss")},
            {"turns", tr("Take turns")}}},
          mark_field(settings, is_alone ? tr("Your mark") : tr("Player 1's mark"))};
}

}  // namespace ttt
