// What the page draws, as JSON.
#pragma once

#include <nlohmann/json.hpp>

#include "session/session.hpp"
#include "tictactoe/analysis.hpp"

namespace ttt {

using Json = nlohmann::json;

Json view_json(const Game& game);
Json snapshot_json(const Session& session);
Json analysis_json(const Game& game, const Analysis& analysis);
Json step_json(const Session& session, const MoveReview& move, std::size_t index);
Json menu_json();

}  // namespace ttt
