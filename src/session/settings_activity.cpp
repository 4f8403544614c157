#include "session/settings_activity.hpp"

#include "base/message.hpp"
#include "session/confirm_activity.hpp"
#include "session/session_state.hpp"

namespace ttt {

bool change_settings(SessionState& state, const LinkFields& changes) {
  GameLibrary& games = state.games;
  const Settings before = games.settings();
  Settings settings = before;
  // Who starts is kept for each number of players, so that number comes first.
  if (changes.contains("players")) set_by_name(settings, "players", changes.at("players"));
  for (const auto& [name, value] : changes) {
    if (name == "game" || !set_by_name(settings, name, value)) {
      throw InvalidInput(tr("{text} is no setting.", quote(name)));
    }
  }
  const Record& current = games.current();
  const bool has_other_players = settings.opponent.is_computer() != before.opponent.is_computer();
  const bool has_other_start = settings.first != before.first || settings.mark != before.mark;
  const bool is_unplayed = current.is_untouched() && start_board(current.game).empty();
  const bool begins = has_other_players || (has_other_start && is_unplayed) ||
                      (current.outcome() && (has_other_start || changes.contains("level")));
  begins ? games.begin(settings) : games.change(settings);
  state.say(has_other_start && !begins ? tr("That applies from the next game on.") : "");
  return begins;
}

const Game& SettingsActivity::position() const { return state().current().game; }

std::vector<Field> SettingsActivity::fields_that_apply() const {
  std::vector<Field> fields = fields_of(state().games.settings());
  std::erase_if(fields, [](const Field& field) { return !field.applies; });
  return fields;
}

void SettingsActivity::describe(Snapshot& snapshot) const {
  snapshot.mode = Mode::Settings;
  snapshot.title = tr("Players");
  const bool has_names = !state().games.settings().opponent.is_computer();
  snapshot.status =
      sentences({tr("Choose what to change."),
                 has_names ? tr("For a name, type {command} and the name.", quote("go 2")) : ""});
  snapshot.fields = fields_of(state().games.settings());
  for (const Field& field : fields_that_apply()) {
    const Option chosen = field.options.empty() ? Option{"", field.value} : field.option();
    snapshot.items.push_back({tr("{title}: {text}", field.label, chosen.label), chosen.note});
  }
}

std::vector<Button> SettingsActivity::buttons() const {
  return {Button{Action::Go}.at(Place::OwnControl, Rank::Rare),
          {Action::Reset},
          {Action::Leave, true, "", true}};
}

void SettingsActivity::act(const Request& request) {
  if (request.action == Action::Leave) return state().pop();
  if (request.action == Action::Reset) {
    const auto reset = [this] {
      state().games.reset_score();
      state().say(tr("The score starts again."));
    };
    return state().push(
        std::make_shared<ConfirmActivity>(state(), position(), tr("Reset the score?"), reset));
  }
  const std::string_view argument = request.argument;
  const std::string_view number = argument.substr(0, argument.find(' '));
  const std::vector<Field> fields = fields_that_apply();
  const Field& field = fields[parse_number("go", number, 1, fields.size()) - 1];
  const std::string typed(trim(argument.substr(number.size())));
  if (typed.empty() && field.options.empty()) {
    throw InvalidInput(tr("Type {command} and the name.", quote(cat("go ", number))));
  }
  change_settings(state(), {{field.name, typed.empty() ? field.option(1).value : typed}});
}

}  // namespace ttt
