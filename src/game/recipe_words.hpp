// A recipe's title and rules, put together from those of its options.
#pragma once

#include "game/catalogue.hpp"
#include "rules/recipe.hpp"

namespace ttt {

GameInfo describe_recipe(const Recipe& recipe);

}  // namespace ttt
