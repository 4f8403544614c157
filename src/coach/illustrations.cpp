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

// The sample, played out between a careful side and a careless one.
Game played_out(const GameInfo& info, std::uint64_t seed) {
  const auto careful = make_computer(Level::Medium);
  const auto careless = make_computer(Level::Random);
  Game game(info.name);
  game.play_all(info.sample);
  Context context{Random(seed), {}};
  while (!game.outcome()) {
    game.play((game.moves().size() % 2 == 0 ? careful : careless)->choose(game, context));
  }
  return game;
}

// Whether the game ends with a line of a kind that a plain board lacks, where it has such lines.
bool ends_typically(const Game& game) {
  const View view = view_of(game);
  if (view.lines.empty()) return game.outcome() != Outcome::Draw;
  const Line& line = view.lines.front();
  const int layer = view.shape.cells() / view.shape.layers;
  if (view.layout == BoardLayout::Layers) return line.front() / layer != line.back() / layer;
  return !view.wraps || !is_straight(line);
}

// On some boards hardly any game is won, so the search for one is short.
Game decided_game(const GameInfo& info) {
  const int tries = 1 + (1000 / shape_of(Game(info.name)).cells());
  Game best = played_out(info, 0);
  for (int seed = 1; seed < tries && !ends_typically(best); ++seed) {
    if (Game game = played_out(info, seed); game.outcome() != Outcome::Draw) best = std::move(game);
  }
  return best;
}

std::string how_to_move(Shape shape) {
  const std::string falls =
      shape.falls ? tr("A mark falls to the lowest free cell of its column.") : "";
  switch (shape.pieces) {
    case Pieces::Same: return sentences({tr("Both sides place X."), falls});
    case Pieces::Either: return sentences({tr("Both sides may place either X or O."), falls});
    case Pieces::Numbers:
      return tr("One side places the odd numbers, and the other the even ones.");
    case Pieces::Sizes: return tr("Take turns to place a piece: small, medium or large.");
    default:
      if (shape.slides) return tr("Take turns to place your three pieces.");
      return shape.falls ? falls : tr("Take turns to mark an empty cell.");
  }
}

// The rule that the move shows, if it is a special one.
std::optional<Illustration> special_rule(const Game& before, const Game& after, Move move) {
  const Facts facts = before.state().facts(move);
  if (move.is_slide()) {
    return {{before,
             shape_of(before).pieces == Pieces::Sizes
                 ? tr("Or move a piece of yours that is on top. Mind what it uncovers!")
                 : tr("Then slide a piece one step along a line, to an empty point."),
             {.better = move}}};
  }
  if (before.at(move.to())) {
    return {{after, tr("A piece may cover a smaller one."), {.cells = {move.to()}}}};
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
  std::vector<Illustration> pictures = {{game_after(whole, 2), how_to_move(shape_of(whole))}};
  std::set<std::string> shown;
  Game now = game_after(whole, 2);
  for (const Move move : whole.moves().subspan(2)) {
    const Game before = now;
    now.play(move);
    const std::optional<Illustration> picture = special_rule(before, now, move);
    if (picture && shown.insert(picture->caption).second) pictures.push_back(*picture);
  }
  // A game of one's own may have any of the options, so its whole rules are told.
  pictures.push_back({whole, info.sample.empty() ? info.rules : sentences({info.goal, info.draw})});
  return pictures;
}

}  // namespace ttt
