#include "wasm/snapshot.hpp"

#include "base/text.hpp"
#include "computer/computer.hpp"
#include "game/queries.hpp"

namespace ttt {
namespace {

// `names` has one word for each value of the enum, in its order.
template <class Enum>
Json name_among(std::string_view names, Enum value) {
  return split(names)[static_cast<std::size_t>(value)];
}

Json move_json(const std::optional<Move>& move) {
  if (!move) return {};
  return Json::object().set("from", move->is_slide() ? move->from() : Json()).set("to", move->to());
}

Json cell_json(const CellView& cell) {
  return Json::object()
      .set("name", cell.name)
      .set("label", cell.label)
      .set("x", cell.x)
      .set("y", cell.y)
      .set("mark", cell.mark)
      .set("fading", cell.fading);
}

Json link_json(const Link& link) {
  return Json::object().set("from", link.from).set("to", link.to).set("curved", link.curved);
}

Json group_json(const Group& group) {
  return Json::object()
      .set("cells", group.cells)
      .set("outcome", group.outcome)
      .set("playable", group.playable);
}

Json info_json(const GameInfo& info) {
  return Json::object()
      .set("name", info.name)
      .set("title", info.title)
      .set("summary", info.summary)
      .set("rules", info.rules);
}

Json sketch_json(const Sketch& sketch) {
  const auto threat_json = [](const Threat& threat) {
    return Json::object().set("side", threat.side).set("cells", threat.cells);
  };
  return Json::object()
      .set("threats", Json::list(sketch.threats, threat_json))
      .set("cells", sketch.cells)
      .set("better", move_json(sketch.better));
}

Json badge_json(const Badge& badge) {
  return Json::object()
      .set("cell", badge.cell)
      .set("text", badge.text)
      .set("claim", badge.claim)
      .set("value", badge.value)
      .set("best", badge.best);
}

Json paragraph_json(const Paragraph& paragraph) {
  return Json::object()
      .set("text", paragraph.text)
      .set("tone", name_among("plain strong good bad advice", paragraph.tone));
}

Json offer_json(const Offer& offer) {
  return Json::object()
      .set("action", info_of(offer.action).word)
      .set("label", offer.label)
      .set("enabled", offer.enabled)
      .set("primary", offer.primary)
      .set("pressed", offer.pressed);
}

Json step_json(const Step& step) {
  return Json::object()
      .set("heading", step.heading)
      .set("score", step.score)
      .set("isError", step.is_error);
}

Json entry_json(const Entry& entry) {
  return Json::object()
      .set("title", entry.title)
      .set("detail", entry.detail)
      .set("picture", entry.picture ? view_json(view_of(*entry.picture)) : Json())
      .set("done", entry.done);
}

Json standing_json(const SeatScore& standing) {
  return Json::object()
      .set("name", standing.name)
      .set("mark", standing.mark)
      .set("wins", standing.wins);
}

Json settings_json(const Settings& settings) {
  return Json::object()
      .set("game", settings.game)
      .set("level", settings.opponent.level)
      .set("players", players_text(settings.opponent))
      .set("mark", settings.mark)
      .set("first", settings.first)
      .set("name1", settings.you.name)
      .set("name2", settings.opponent.name);
}

std::vector<int> movable_cells(const Snapshot& snapshot) {
  std::vector<int> cells;
  for (const Move move : snapshot.view.moves) {
    if (move.is_slide() && !snapshot.open.empty()) cells.push_back(move.from());
  }
  return cells;
}

Json snapshot_json(const Snapshot& snapshot) {
  const Game& game = snapshot.game;
  return Json::object()
      .set("mode", name_among("play review why practice list setup friend", snapshot.mode))
      .set("info", info_json(snapshot.info))
      .set("board", game.board())
      .set("plies", game.moves().size())
      .set("toMove", game.to_move())
      .set("outcome", game.outcome())
      .set("view", view_json(snapshot.view))
      .set("open", snapshot.open)
      .set("movable", movable_cells(snapshot))
      .set("picked", snapshot.picked)
      .set("sketch", sketch_json(snapshot.sketch))
      .set("badges", Json::list(snapshot.badges, badge_json))
      .set("legend", snapshot.legend)
      .set("title", snapshot.title)
      .set("news", snapshot.news)
      .set("status", snapshot.status)
      .set("text", Json::list(snapshot.text, paragraph_json))
      .set("remark", paragraph_json(snapshot.remark))
      .set("remarkNumber", std::size_t{snapshot.remark_number})
      .set("offers", Json::list(snapshot.offers, offer_json))
      .set("steps", Json::list(snapshot.steps, step_json))
      .set("step", snapshot.step)
      .set("entries", Json::list(snapshot.entries, entry_json))
      .set("settings", settings_json(snapshot.settings))
      .set("levelNote", describe(snapshot.settings.opponent.level, is_solved(game)))
      .set("standings", Json::list(snapshot.standings, standing_json))
      .set("ties", snapshot.ties)
      .set("link", snapshot.link);
}

Json event_json(const Event& event) {
  return Json::object()
      .set("kind", name_among("began opened moved rewound ended", event.kind))
      .set("move", event.move)
      .set("mark", event.mark);
}

Json in_hand_json(const Game& game) {
  return Json::object()
      .set("game", game.name())
      .set("board", start_board(game))
      .set("moves", move_names(game, game.moves()))
      .set("outcome", game.outcome());
}

Json job_json(const std::optional<Job>& job) {
  if (!job) return {};
  return Json::object().set("id", std::size_t{job->id}).set("seconds", job->beats * beat_seconds);
}

}  // namespace

Json view_json(const View& view) {
  return Json::object()
      .set("rows", view.shape.rows)
      .set("columns", view.shape.columns)
      .set("cells", Json::list(view.cells, cell_json))
      .set("links", Json::list(view.links, link_json))
      .set("groups", Json::list(view.groups, group_json))
      .set("last", move_json(view.last))
      .set("lines", view.lines)
      .set("note", view.note);
}

Json state_json(Controller& controller) {
  return Json::object()
      .set("snapshot", snapshot_json(controller.snapshot()))
      .set("events", Json::list(controller.take_events(), event_json))
      .set("inHand", in_hand_json(controller.game_in_hand().game))
      .set("job", job_json(controller.job()));
}

Json menu_json() {
  return Json::object()
      .set("games", Json::list(catalogue(), info_json))
      .set("levels", Json::list(all_levels, [](Level level) { return level; }));
}

}  // namespace ttt
