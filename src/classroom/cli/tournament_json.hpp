// A tournament's result as JSON.
#pragma once

#include "arena/tournament.hpp"
#include "classroom/cli/contest.hpp"
#include "classroom/tournament/telling_games.hpp"
#include "cli/json.hpp"

namespace ttt {

// For --json.
Json tournament_json(const Contest& contest, const Tournament& result);

// For --html. `verdicts` are in the order in which the bots were entered, if there are any.
Json page_json(const Contest& contest, const Tournament& result, const TellingGames& told,
               const std::vector<std::string>& verdicts);

}  // namespace ttt
