#include "session/recipe_activity.hpp"

#include "rules/move_list.hpp"
#include "session/session_state.hpp"

namespace ttt {
namespace {

struct RecipeNumber {
  const char* name;
  int Recipe::* value;
  const char* title;
  int least;
  int most;
};

constexpr auto recipe_numbers = std::to_array<RecipeNumber>({
    {"rows", &Recipe::rows, msgid("Rows"), 3, max_side},
    {"columns", &Recipe::columns, msgid("Columns"), 3, max_side},
    {"length", &Recipe::length, msgid("In a row"), 3, max_side},
    {"layers", &Recipe::layers, msgid("Layers"), 1, max_layers},
});

// The holes stay in their layers, rows and columns, as far as the new board has those.
std::set<int> moved_holes(const Recipe& from, const Recipe& to) {
  std::set<int> holes;
  for (const int hole : from.holes) {
    const int layer = hole / from.columns / from.rows;
    const int row = hole / from.columns % from.rows;
    const int column = hole % from.columns;
    if (layer < to.layers && row < to.rows && column < to.columns) {
      holes.insert((((layer * to.rows) + row) * to.columns) + column);
    }
  }
  return holes;
}

}  // namespace

RecipeActivity::RecipeActivity(SessionState& state, const std::string& game)
    : Activity(state),
      recipe_(read_recipe(game).value_or(Recipe{4, 4, 3})),
      game_(recipe_.name()) {}

void RecipeActivity::resume() {
  if (!value_) state().start_job(SolveTask{game_});
}

std::string RecipeActivity::verdict() const {
  if (!value_) return tr("Working out who wins...");
  switch (*value_) {
    case Value::Win: return tr("The first player can always win.");
    case Value::Loss: return tr("The second player can always win.");
    case Value::Draw: return tr("It is a draw with best play.");
    default: return tr("Who wins with best play could not be proven in a few seconds.");
  }
}

void RecipeActivity::describe(Snapshot& snapshot) const {
  snapshot.mode = Mode::Recipe;
  snapshot.title = tr("Make your own");
  snapshot.status = verdict();
  snapshot.text = {{snapshot.info.rules}};
  snapshot.view.hand.clear();
  for (const RecipeNumber& number : recipe_numbers) {
    Field& field = snapshot.fields.emplace_back(
        Field{number.name, translate(number.title), cat(recipe_.*number.value)});
    for (int value = number.least; value <= number.most; ++value) {
      field.options.push_back({cat(value), cat(value)});
    }
  }
  for (const Switch& each : all_switches) {
    snapshot.fields.push_back(
        {std::string(each.name), translate(each.title), recipe_.*each.is_on ? "on" : "off"});
  }
}

void RecipeActivity::act(const Request& /*request*/) { state().pop(); }

bool RecipeActivity::touch(int place, char /*piece*/) {
  Recipe recipe = recipe_;
  if (place < recipe.shape().cells() && recipe.holes.erase(place) == 0) recipe.holes.insert(place);
  change_to(recipe);
  return true;
}

bool RecipeActivity::fill_in(const LinkFields& changes) {
  Recipe recipe = recipe_;
  for (const auto& [name, value, title, least, most] : recipe_numbers) {
    if (!changes.contains(name)) continue;
    recipe.*value = static_cast<int>(parse_number(name, changes.at(name), least, most));
    // A board that shrinks takes the line with it.
    if (value != &Recipe::length) {
      recipe.length =
          std::min(recipe.length, std::max({recipe.rows, recipe.columns, recipe.layers}));
    }
  }
  for (const Switch& each : all_switches) {
    const auto found = changes.find(std::string(each.name));
    if (found != changes.end()) recipe.*each.is_on = found->second == "on";
  }
  recipe.holes = moved_holes(recipe_, recipe);
  change_to(recipe);
  return true;
}

void RecipeActivity::change_to(const Recipe& recipe) {
  game_ = Game(recipe.name());
  recipe_ = recipe;
  value_.reset();
  resume();
}

}  // namespace ttt
