#include "wasm/requests.hpp"

#include "base/text.hpp"
#include "coach/coach.hpp"
#include "game/queries.hpp"
#include "session/saved_game.hpp"
#include "wasm/snapshot.hpp"

namespace ttt {
namespace {

std::string text_at(const Json& json, const char* key) { return json.at(key).get<std::string>(); }

std::uint64_t read_seed(const Json& json) { return parse_number("A seed", text_at(json, "seed")); }

// What the request does not name stays as it is in `settings`.
Settings read_settings(const Json& request, Settings settings) {
  const Json& json = request.at("settings");
  if (json.contains("game")) settings.game = text_at(json, "game");
  if (json.contains("level")) settings.level = parse_level(text_at(json, "level"));
  if (json.contains("players")) settings.players = parse_players(text_at(json, "players"));
  if (json.contains("mark")) settings.mark = parse_mark(text_at(json, "mark"));
  if (json.contains("first")) settings.first = parse_first(text_at(json, "first"));
  return settings;
}

Session start(const Json& request) {
  Settings defaults;
  defaults.first = First::You;
  Session session(read_settings(request, defaults), read_seed(request));
  const std::string moves = text_at(request, "moves");
  check_move_count(split_moves(moves).size());
  Record record = session.record();
  record.game.play_all(moves);
  session.load(std::move(record));
  return session;
}

// The requests that change the session, and need no thought.
void act(Session& session, const std::string& op, const Json& request) {
  if (op == "play") {
    if (request.contains("ply")) session.rewind(request.at("ply").get<std::size_t>());
    session.play(session.game().parse(text_at(request, "move")));
  } else if (op == "undo") {
    session.undo();
  } else if (op == "redo") {
    session.redo();
  } else if (op == "new") {
    session.new_game(read_settings(request, session.settings()));
  } else if (op == "level") {
    const Level level = parse_level(text_at(request, "level"));
    if (session.settings().players == 1) session.set_level(level);
  } else if (op == "open") {
    const auto bytes = request.at("bytes").get<std::vector<int>>();
    session.load(read_game_to_resume(std::string(bytes.begin(), bytes.end()), session.settings()));
  }
}

Json think(const Session& session) {
  // It outlives the request, so that master keeps its tree for as long as the worker lives.
  static std::unique_ptr<Player> computer;
  const Level level = session.settings().level;
  if (!computer || computer->name() != to_string(level)) computer = make_computer(level);
  Context context = session.context({});
  return session.game().to_string(computer->choose(session.game(), context));
}

// Judges the move after those in `digests`, which are what conclude() needs of each earlier step.
Json review_next(const Session& session, const Json& digests) {
  const Game& game = session.game();
  std::vector<MoveReview> moves;
  for (const Json& digest : digests) {
    MoveReview move;
    move.move = game.moves()[moves.size()];
    move.mark = moves.size() % 2 == 0 ? game.first() : other(game.first());
    move.verdict = static_cast<Verdict>(digest.at(0).get<int>());
    move.evaluation.value = static_cast<Value>(digest.at(1).get<int>());
    moves.push_back(std::move(move));
  }
  const std::size_t ply = moves.size();
  moves.push_back(review_move(game_after(game, ply), game.moves()[ply], limits_in_review({})));
  Json json;
  json["step"] = step_json(session, moves.back(), ply);
  const Review review = conclude(game, std::move(moves));
  json["decisive"] = review.decisive ? Json(*review.decisive) : Json();
  json["summary"] = summary(game, review);
  return json;
}

Json judge_attempt(const Game& game, const Json& request) {
  const auto ply = request.at("ply").get<std::size_t>();
  const Attempt attempt = try_again(game_after(game, ply), game.moves()[ply],
                                    game.parse(text_at(request, "move")), limits_in_review({}));
  Json json;
  json["better"] = attempt.better;
  json["message"] = attempt.message;
  return json;
}

Json result_of(const Json& request) {
  const std::string op = text_at(request, "op");
  if (op == "menu") return menu_json();
  if (op == "start") return snapshot_json(start(request));

  const Json& state = request.at("state");
  Session session(read_saved_game(text_at(state, "saved")),
                  {read_seed(state), state.at("round").get<std::uint32_t>()});
  const Game& game = session.game();
  if (op == "think") return think(session);
  if (op == "analyze") return analysis_json(game, analyze(game));
  if (op == "review") return review_next(session, request.at("digests"));
  if (op == "attempt") return judge_attempt(game, request);
  if (op == "view") return view_json(game_after(game, request.at("ply").get<std::size_t>()));
  act(session, op, request);
  return snapshot_json(session);
}

}  // namespace

std::string respond_to(const std::string& request) {
  Json response;
  try {
    response["result"] = result_of(Json::parse(request));
  } catch (const Json::exception&) {
    response = {{"error", "That text cannot be read."}};
  } catch (const std::exception& error) {
    response = {{"error", error.what()}};
  }
  return response.dump(-1, ' ', false, Json::error_handler_t::replace);
}

}  // namespace ttt
