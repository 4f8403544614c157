#include "game/recipe_words.hpp"

#include "base/unicode.hpp"

namespace ttt {
namespace {

constexpr const char* layers_rule = msgid("Lines also run straight through the layers.");
constexpr const char* holes_rule = msgid("No mark goes on a hole, and no line crosses one.");

// Both sides are one short of a line, side by side in the middle.
std::string sample_of(const Recipe& grid) {
  const bool is_across = grid.length <= grid.columns;
  const int start = ((is_across ? grid.columns : grid.rows) - grid.length) / 2;
  const int middle = (is_across ? grid.rows : grid.columns) / 2;
  std::vector<std::string> moves;
  for (int along = start; along < start + grid.length - 1; ++along) {
    for (const int line : {middle, middle + 1}) {
      moves.push_back(cat(row_name(is_across ? line : along), 1 + (is_across ? along : line)));
    }
  }
  return join(moves, " ");
}

void add_options(const Recipe& recipe, GameInfo& info) {
  std::vector<std::string> titles = {info.title};
  std::vector<std::string> rules = {
      tr("Take turns to mark an empty cell."),
      tr("A line is {length} equal marks in a row, column or diagonal.", recipe.length)};
  if (recipe.layers > 1) rules.push_back(translate(layers_rule));
  if (!recipe.holes.empty()) {
    titles.push_back(trn("{count} hole", "{count} holes", recipe.holes.size()));
    rules.push_back(translate(holes_rule));
  }
  for (const Switch& each : all_switches) {
    if (!(recipe.*each.is_on)) continue;
    titles.push_back(lower_case(translate(each.title)));
    rules.push_back(translate(each.rule));
  }
  if (!recipe.misere) rules.push_back(tr("Whoever completes a line wins."));
  // A title must fit the top of a phone.
  info.title = titles.size() > 2 ? with_detail(info.title, tr("own rules")) : listed(titles);
  info.goal = recipe.misere ? tr("Whoever completes a line of {length} loses.", recipe.length)
                            : tr("Whoever completes a line of {length} wins.", recipe.length);
  info.summary = info.goal;
  info.rules = sentences({sentences(rules), info.draw});
  info.sample.clear();
}

}  // namespace

std::vector<std::pair<std::string, std::string>> describe_options() {
  std::vector<std::pair<std::string, std::string>> options = {{"layers-3", translate(layers_rule)},
                                                              {"hole-B2", translate(holes_rule)}};
  for (const Switch& each : all_switches) options.emplace_back(each.name, translate(each.rule));
  return options;
}

GameInfo describe_recipe(const Recipe& recipe) {
  const std::string board =
      cat(recipe.rows, 'x', recipe.columns, recipe.layers > 1 ? cat('x', recipe.layers) : "");
  const std::string goal = tr("{length} or more in a row, column or diagonal win.", recipe.length);
  const std::string draw = tr("A full board without a line is a draw.");
  GameInfo info{recipe.name(),
                tr("{length} in a row, {size}", recipe.length, board),
                tr("Line up {length} on a {size} board.", recipe.length, board),
                sentences({tr("Take turns to mark an empty cell."), goal, draw}),
                sample_of(recipe),
                goal,
                draw};
  if (recipe != recipe.without_options()) add_options(recipe, info);
  return info;
}

}  // namespace ttt
