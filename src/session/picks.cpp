#include "session/picks.hpp"

#include "base/contains.hpp"
#include "base/message.hpp"
#include "game/queries.hpp"

namespace ttt {
namespace {

Pick pick_from_hand(const View& view, int place) {
  const HandView& held = view.hand[place - view.shape.cells()];
  if (!held.is_movers) throw IllegalMove(tr("That piece is not yours."));
  if (held.count == 0) throw IllegalMove(tr("That piece is on the board already."));
  return {{}, place, tr("Choose a cell for the {piece}.", piece_in_words(held.piece))};
}

Pick pick_from_board(const View& view, int cell) {
  const std::string& name = view.cells[cell].name;
  std::vector<std::string> targets;
  for (const int target : open_places(view, cell)) targets.push_back(view.cells[target].name);
  if (targets.empty()) return {{}, {}, tr("{cell} cannot move.", name)};
  return {{}, cell, tr("Slide {cell} to {targets}.", name, either_of(targets))};
}

}  // namespace

std::vector<int> open_places(const View& view, std::optional<int> picked) {
  std::vector<int> places;
  for (const Move move : view.moves) {
    const std::optional<int> source = view.source_of(move);
    if (picked && source != picked) continue;
    const int place = source && !picked ? *source : move.to();
    if (!source || !contains(places, place)) places.push_back(place);
  }
  return places;
}

Pick pick_place(const Game& game, std::optional<int> picked, int place) {
  const View view = view_of(game);
  const int cells = view.shape.cells();
  if (!view.source_of(view.moves.front())) return {landed(game, Move::place(place))};
  if (picked == place) {
    return {{}, {}, place < cells ? tr("{cell} is put down.", view.cells[place].name) : ""};
  }
  if (place >= cells) return pick_from_hand(view, place);

  const std::optional<Mark> mark = game.at(place);
  const bool is_own = view.shape.slides && mark == game.to_move();
  if (picked) {
    const Move move = *picked < cells
                          ? Move::slide(*picked, place)
                          : landed(game, Move::place(place, view.hand[*picked - cells].letter()));
    if (!is_own || contains(view.moves, move)) return {move};
  }
  if (is_own) return pick_from_board(view, place);
  if (!view.hand.empty()) throw IllegalMove(tr("First choose a piece, and then its cell."));
  // Either is illegal, and brings the refusal that fits.
  return {mark ? Move::slide(place, place) : Move::place(place)};
}

}  // namespace ttt
