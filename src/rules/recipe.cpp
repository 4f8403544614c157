#include "rules/recipe.hpp"

#include <algorithm>

#include "base/keyboards.hpp"
#include "base/unicode.hpp"
#include "rules/move_list.hpp"

namespace ttt {
namespace {

constexpr std::string_view layers_prefix = "layers-";
constexpr std::string_view hole_prefix = "hole-";

[[noreturn]] void refuse_option(std::string_view word) {
  std::vector<std::string> names = {cat(layers_prefix, 2), cat(hole_prefix, "B2")};
  for (const Switch& each : all_switches) names.emplace_back(each.name);
  throw InvalidInput(
      tr("{text} is not an option. Choose {options}.", quote(word), either_of(names)));
}

void read_layers(Recipe& recipe, std::string_view word) {
  const int layers = read_number(word.substr(layers_prefix.size())).value_or(0);
  if (layers < 2 || layers > max_layers || (recipe.layers > 1 && recipe.layers != layers)) {
    throw InvalidInput(
        tr("Give one number of layers, from 2 to {most}, so not {text}.", max_layers, quote(word)));
  }
  recipe.layers = layers;
}

void read_hole(Recipe& recipe, std::string_view word) {
  const std::string_view cell = word.substr(hole_prefix.size());
  const Shape shape{recipe.shape().rows, recipe.columns};
  if (!is_cell_name(shape, cell)) {
    throw InvalidInput(tr("{text} is not a cell of this board.", quote(cell)));
  }
  recipe.holes.insert(read_move(shape, cell).to());
}

void read_switch(Recipe& recipe, std::string_view word) {
  for (const Switch& each : all_switches) {
    if (each.name != word && lower_case(each.title) != word) continue;
    recipe.*each.is_on = true;
    return;
  }
  refuse_option(word);
}

}  // namespace

Shape Recipe::shape() const {
  const Pieces shared = wild ? Pieces::Either : Pieces::Same;
  return {rows * layers, columns, false, wild || same ? shared : Pieces::Own, gravity, layers};
}

std::string Recipe::name() const {
  std::string text = cat(rows, ',', columns, ',', length);
  if (layers > 1) text += cat(',', layers_prefix, layers);
  for (const Switch& each : all_switches) {
    // What shapes the board comes before what says how it is played on.
    if (each.is_on == &Recipe::gravity) {
      for (const int hole : holes) text += cat(',', hole_prefix, cell_name(shape(), hole));
    }
    if (this->*each.is_on) text += cat(',', each.name);
  }
  return text;
}

void Recipe::check() const {
  const int longer = std::max(rows, columns);
  if (std::min(rows, columns) < 3 || longer > max_side) {
    throw InvalidInput(
        tr("A board has 3 to {most} rows and columns, so {size} will not do.", max_side, name()));
  }
  // These options make lines that no row or column has room for.
  const int longest = layers > 1 || torus || squares ? max_side : longer;
  if (length < 3 || length > longest) {
    throw InvalidInput(longest == longer
                           ? tr("The line length must be from 3 to the longer side ({most}), so "
                                "{size} will not do.",
                                longer, name())
                           : tr("The line length must be from 3 to {most}, so {size} will not do.",
                                longest, name()));
  }
  if (shape().cells() > max_cells) {
    throw InvalidInput(tr("A game has {most} cells at most, and this one would have {cells}.",
                          max_cells, shape().cells()));
  }
  if (exact && (torus || squares)) {
    throw InvalidInput(
        tr("An exact length needs lines with two ends, so it does not go with wrapping round or "
           "with squares."));
  }
  if (layers > 1 && (torus || gravity)) {
    throw InvalidInput(tr("Layers do not go with wrapping round or with gravity."));
  }
  if (wild && same) {
    throw InvalidInput(tr("The sides place either mark or the same mark, not both."));
  }
}

std::optional<Recipe> read_recipe(std::string_view name) {
  const std::string text = lower_case(with_ascii_lookalikes(name));
  std::vector<std::string_view> words = split(text, ",");
  if (words.size() < 3 || std::ssize(words) != 1 + std::count(text.begin(), text.end(), ',')) {
    return std::nullopt;
  }
  std::transform(words.begin(), words.end(), words.begin(), trim);
  const std::array size = {read_number(words[0]), read_number(words[1]), read_number(words[2])};
  if (!size[0] || !size[1] || !size[2]) return std::nullopt;

  Recipe recipe{*size[0], *size[1], *size[2]};
  std::vector<std::string_view> holes;  // Their names depend on the layers.
  for (const std::string_view word : std::span(words).subspan(3)) {
    if (word.starts_with(hole_prefix)) {
      holes.push_back(word);
    } else {
      word.starts_with(layers_prefix) ? read_layers(recipe, word) : read_switch(recipe, word);
    }
  }
  recipe.check();
  for (const std::string_view word : holes) read_hole(recipe, word);
  return recipe;
}

}  // namespace ttt
