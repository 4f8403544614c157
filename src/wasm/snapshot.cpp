#include "wasm/snapshot.hpp"

#include "base/text.hpp"
#include "coach/coach.hpp"
#include "coach/reasons.hpp"
#include "computer/computer.hpp"
#include "game/catalogue.hpp"
#include "game/queries.hpp"
#include "session/phrases.hpp"
#include "session/saved_game.hpp"

namespace ttt {
namespace {

template <class T>
Json name_or_null(const std::optional<T>& value) {
  return value ? Json(to_string(*value)) : Json();
}

template <class Items, class Convert>
Json list_of(const Items& items, const Convert& convert) {
  Json list = Json::array();
  for (const auto& item : items) list.push_back(convert(item));
  return list;
}

Json move_json(const Game& game, Move move) {
  Json json;
  json["name"] = game.to_string(move);
  json["from"] = move.is_slide() ? Json(move.from()) : Json();
  json["to"] = move.to();
  return json;
}

Json cell_json(const CellView& cell) {
  Json json;
  json["name"] = cell.name;
  json["label"] = cell.label;
  json["x"] = cell.x;
  json["y"] = cell.y;
  json["mark"] = name_or_null(cell.mark);
  json["fading"] = cell.fading;
  return json;
}

Json link_json(const Link& link) {
  Json json;
  json["from"] = link.from;
  json["to"] = link.to;
  json["curved"] = link.curved;
  return json;
}

Json group_json(const Group& group) {
  Json json;
  json["cells"] = group.cells;
  json["outcome"] = name_or_null(group.outcome);
  json["playable"] = group.playable;
  return json;
}

Json game_json(const GameInfo& info) {
  Json json;
  json["name"] = info.name;
  json["title"] = info.title;
  json["summary"] = info.summary;
  json["rules"] = info.rules;
  return json;
}

Json seat_json(const Session& session, Seat seat) {
  Json json;
  json["name"] = seat_name(session, seat);
  json["mark"] = to_string(session.mark_of(seat));
  json["wins"] = seat == Seat::One ? session.score().one : session.score().two;
  return json;
}

Json settings_json(const Session& session) {
  const Settings& settings = session.settings();
  Json json;
  json["game"] = settings.game;
  json["level"] = to_string(settings.level);
  json["players"] = cat(settings.players);
  json["mark"] = to_string(session.mark_of(Seat::One));
  json["first"] = to_string(settings.first);
  return json;
}

std::string status_text(const Session& session) {
  const Game& game = session.game();
  if (!game.outcome()) return turn_text(session);
  const bool you_won =
      session.settings().players == 1 && game.outcome() == win_for(session.mark_of(Seat::One));
  return you_won ? "You win!" : result_text(session);
}

std::string news_text(const Session& session) {
  if (!session.game().moves().empty()) return last_move_text(session);
  return session.settings().first == First::Toss ? opening_text(session) : "";
}

}  // namespace

Json view_json(const Game& game) {
  const View view = view_of(game);
  Json json;
  json["rows"] = view.shape.rows;
  json["columns"] = view.shape.columns;
  json["cells"] = list_of(view.cells, cell_json);
  json["links"] = list_of(view.links, link_json);
  json["groups"] = list_of(view.groups, group_json);
  json["moves"] = list_of(view.moves, [&](Move move) { return move_json(game, move); });
  json["last"] = view.last ? move_json(game, *view.last) : Json();
  json["lines"] = view.lines;
  json["note"] = view.note;
  json["toMove"] = to_string(game.to_move());
  return json;
}

Json snapshot_json(const Session& session) {
  const Game& game = session.game();
  Json json;
  json["state"]["saved"] = write_saved_game(session.record());
  json["state"]["seed"] = cat(session.chance().seed);
  json["state"]["round"] = session.chance().round;
  json["game"] = game_json(describe_game(game.name()));
  json["settings"] = settings_json(session);
  json["starter"] =
      to_string(session.seat_of(game.first()) == Seat::One ? First::You : First::Computer);
  json["view"] = view_json(game);
  json["moves"] = move_names(game, game.moves());
  json["outcome"] = name_or_null(game.outcome());
  json["computerToMove"] = session.computer_to_move();
  json["canUndo"] = session.can_undo();
  json["canRedo"] = session.can_redo();
  json["seats"] = list_of(std::array{Seat::One, Seat::Two},
                          [&](Seat seat) { return seat_json(session, seat); });
  json["ties"] = session.score().ties;
  json["status"] = status_text(session);
  json["news"] = news_text(session);
  json["levelNote"] = describe(session.settings().level, is_solved(game));
  const std::optional<Level> easier = easier_level(session);
  json["tip"] = easier ? easier_level_text(*easier) : "";
  return json;
}

Json analysis_json(const Game& game, const Analysis& analysis) {
  Json json;
  json["hint"] = hint_text(game, analysis);
  json["legend"] = badge_legend(analysis);
  json["moves"] = list_of(analysis.moves, [&](const MoveAnalysis& each) {
    Json entry = move_json(game, each.move);
    entry["value"] = to_string(each.evaluation.value);
    entry["badge"] = badge(each.evaluation);
    entry["claim"] = claim(each.evaluation, game.to_move());
    return entry;
  });
  return json;
}

Json step_json(const Session& session, const MoveReview& move, std::size_t index) {
  Json json;
  json["heading"] = heading(session.game(), move, index);
  json["reason"] = move.reason;
  json["advice"] = move.advice;
  json["standing"] = claim(move.evaluation, move.mark);
  json["score"] = score_for_x(move);
  json["isError"] = is_error(move.verdict);
  json["canRetry"] = is_error(move.verdict) && session.is_person(move.mark);
  json["digest"] =
      std::vector<int>{static_cast<int>(move.verdict), static_cast<int>(move.evaluation.value)};
  return json;
}

Json menu_json() {
  Json json;
  json["games"] = list_of(catalogue(), game_json);
  json["levels"] = list_of(all_levels, [](Level level) { return to_string(level); });
  return json;
}

}  // namespace ttt
