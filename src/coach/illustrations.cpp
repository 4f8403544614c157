#include "coach/illustrations.hpp"

#include <array>
#include <set>

#include "base/message.hpp"
#include "game/catalogue.hpp"
#include "game/queries.hpp"
#include "game/state.hpp"
#include "tictactoe/player.hpp"

namespace ttt {
namespace {

// The sample, played out between a careful side and a careless one until somebody wins.
Game decided_game(const GameInfo& info) {
  const auto careful = make_computer(Level::Medium);
  const auto careless = make_computer(Level::Random);
  for (std::uint64_t seed = 0;; ++seed) {
    Game game(info.name);
    game.play_all(info.sample);
    Context context{Random(seed), {}};
    while (!game.outcome()) {
      game.play((game.moves().size() % 2 == 0 ? careful : careless)->choose(game, context));
    }
    if (game.outcome() != Outcome::Draw) return game;
  }
}

// The rule that the move shows, if it is a special one.
std::optional<Illustration> special_rule(const Game& before, const Game& after, Move move) {
  const Facts facts = before.state().facts(move);
  if (move.is_slide()) {
    return {{before,
             tr("Then slide a piece one step along a line, to an empty point."),
             {.better = move}}};
  }
  if (facts.vanished) {
    return {{after,
             tr("With your fourth mark, your oldest one leaves."),
             {.cells = {*facts.vanished}}}};
  }
  if (facts.boards && !facts.boards->made.empty()) {
    return {{after, tr("A line in a small board wins that board. Whoever is sent there plays in "
                       "any open one.")}};
  }
  if (facts.boards && facts.boards->sends_to) {
    return {{after,
             tr("Where you play in a small board says in which board the other side must play.")}};
  }
  return std::nullopt;
}

}  // namespace

std::vector<Illustration> illustrate_rules(const std::string& game) {
  const GameInfo info = describe_game(game);
  const Game whole = decided_game(info);
  std::vector<Illustration> pictures = {
      {game_after(whole, 2), shape_of(whole).slides ? tr("Take turns to place your three pieces.")
                                                    : tr("Take turns to mark an empty cell.")}};
  std::set<std::string> shown;
  Game now = game_after(whole, 2);
  for (const Move move : whole.moves().subspan(2)) {
    const Game before = now;
    now.play(move);
    const std::optional<Illustration> picture = special_rule(before, now, move);
    if (picture && shown.insert(picture->caption).second) pictures.push_back(*picture);
  }
  pictures.push_back({whole, sentences({info.goal, info.draw})});
  return pictures;
}

}  // namespace ttt
