#include "session/setup_activity.hpp"

#include <algorithm>

#include "base/contains.hpp"
#include "base/marks.hpp"
#include "base/message.hpp"
#include "game/queries.hpp"
#include "session/session_state.hpp"

namespace ttt {

Record record_from_board(const SessionState& state, const std::string& game,
                         std::string_view board) {
  Settings settings = state.games.settings();
  settings.game = game;
  settings.first = First::You;
  settings.mark.reset();
  return new_record(settings, state.games.chance(), board);
}

void play_from_board(SessionState& state, const std::string& game, std::string_view board) {
  const bool has_guests_players = state.games.has_guests_players();
  state.games.open(
      {record_from_board(state, game, board), state.games.settings(), has_guests_players});
  state.show_game();
}

SetupActivity::SetupActivity(SessionState& state, const Game& game)
    : Activity(state), empty_(game.name()), side_(game.to_move()), as_found_(game.board()) {
  for (int cell = 0; cell < game.rows() * game.columns(); ++cell) {
    if (const auto mark = game.at(cell)) pieces_.push_back({cell, *mark});
  }
  const std::vector<Group> groups = view_of(game).groups;
  const auto is_playable = [](const Group& group) { return group.playable; };
  if (std::count_if(groups.begin(), groups.end(), is_playable) == 1) {
    small_board_ = 1 + static_cast<int>(std::find_if(groups.begin(), groups.end(), is_playable) -
                                        groups.begin());
  }
  const auto last_played = [&game](const Piece& piece) {
    const std::span<const Move> moves = game.moves();
    return moves.rend() - std::find(moves.rbegin(), moves.rend(), Move::place(piece.cell));
  };
  std::sort(pieces_.begin(), pieces_.end(),
            [&](const Piece& a, const Piece& b) { return last_played(a) < last_played(b); });
}

SetupActivity::SetupActivity(SessionState& state, const LinkFields& fields)
    : Activity(state),
      empty_(field_of(fields, "game")),
      side_(parse_mark(field_of(fields, "side"))),
      small_board_(static_cast<int>(parse_number("go", field_of(fields, "go"), 0, 9))),
      as_found_(field_of(fields, "board")) {
  const std::string pieces = field_of(fields, "setup");
  for (const std::string_view piece : split(pieces, ",")) {
    const std::size_t cell =
        parse_number("setup", piece.substr(1), 0, shape_of(empty_).cells() - 1);
    pieces_.push_back({static_cast<int>(cell), parse_mark(piece.substr(0, 1))});
  }
}

std::string SetupActivity::bookmark() const {
  std::string fields = "setup=";
  for (const auto& [cell, mark] : pieces_) fields += cat(mark, cell, ',');
  add_field(fields, "board", as_found_);
  return cat(fields, "&game=", empty_.name(), "&side=", side_, "&go=", small_board_);
}

void SetupActivity::describe(Snapshot& snapshot) const {
  snapshot.mode = Mode::Setup;
  snapshot.title = tr("Set up a position");
  snapshot.status = tr("{side} will move.", to_move());
  snapshot.text = {{tr("Choose a cell for an X, again for an O, and once more to empty it.")}};
  snapshot.view.note.clear();
  snapshot.mark = to_move();
  int number = 0;
  for (Group& group : snapshot.view.groups) {
    group.playable = small_board_ == 0 || small_board_ == ++number;
    if (small_board_ != 0 && group.playable) {
      snapshot.view.note = tr("{side} plays in the {where} board.", to_move(), group.name);
    }
  }
  snapshot.standings.clear();
  for (int cell = 0; cell < snapshot.view.shape.cells(); ++cell) snapshot.open.push_back(cell);
  for (const auto& [cell, mark] : pieces_) {
    CellView& shown = snapshot.view.cells[cell];
    shown.mark = mark;
    shown.label = with_detail(shown.name, to_string(mark));
  }
}

std::vector<Button> SetupActivity::buttons() const {
  return {Button{Action::Next, true, msgid("Play from here"), true}.at(Place::Middle),
          Button{Action::Go, !view_of(empty_).groups.empty()}.at(Place::OwnControl, Rank::Rare),
          Button{Action::Swap, true, msgid("Other side moves")}.at(Place::OwnControl),
          Button{Action::New, true, msgid("Clear")}.at(Place::Left),
          Button{Action::Leave, true, msgid("Cancel")}.at(Place::Right)};
}

void SetupActivity::act(const Request& request) {
  if (request.action == Action::Leave) return state().pop();
  if (request.action == Action::Next) {
    if (Game::from_board(empty_.name(), own_board()).outcome()) {
      throw IllegalMove(tr("The game is over."));
    }
    return play_from_board(state(), empty_.name(), own_board());
  }
  if (request.action == Action::Go) {
    small_board_ = static_cast<int>(parse_number("go", request.argument, 0, 9));
  }
  as_found_.clear();
  if (request.action == Action::New) {
    pieces_.clear();
    side_ = Mark::X;
    small_board_ = 0;
  }
  if (request.action != Action::Swap) return;
  const Mark before = to_move();
  side_ = other(before);
  if (to_move() == before) {
    state().say(tr("{side} has more marks, so it cannot be {side}'s turn.", side_), Tone::Bad);
  }
}

bool SetupActivity::touch(int cell) {
  as_found_.clear();
  const auto piece = std::find_if(pieces_.begin(), pieces_.end(),
                                  [cell](const Piece& each) { return each.cell == cell; });
  if (piece == pieces_.end()) {
    pieces_.push_back({cell, Mark::X});
  } else if (piece->mark == Mark::X) {
    piece->mark = Mark::O;
  } else {
    pieces_.erase(piece);
  }
  return true;
}

Mark SetupActivity::to_move() const {
  BySide<int> count;
  for (const Piece& piece : pieces_) ++count[piece.mark];
  return count[side_] > count[other(side_)] ? other(side_) : side_;
}

std::string SetupActivity::own_board() const {
  if (!as_found_.empty()) return as_found_;
  std::string cells(static_cast<std::size_t>(empty_.rows()) * empty_.columns(), '.');
  for (const auto& [cell, mark] : pieces_) cells[cell] = to_string(mark)[0];
  if (small_board_ != 0) cells += cat(':', small_board_);
  try {
    return Game::from_board(empty_.name(), cat(cells, ' ', to_move())).board();
  } catch (const InvalidInput&) {
    // Where the marks' ages matter, a board must list them: oldest first, and the sides in turn.
    std::vector<Piece> left = pieces_;
    Game game(empty_.name(), left.size() % 2 == 0 ? to_move() : other(to_move()));
    while (!left.empty() && !game.outcome()) {
      const auto next = std::find_if(left.begin(), left.end(), [&](const Piece& piece) {
        return piece.mark == game.to_move();
      });
      if (next == left.end()) throw;
      const std::span<const Move> legal = game.legal_moves();
      if (!contains(legal, Move::place(next->cell))) throw;
      game.play(Move::place(next->cell));
      left.erase(next);
    }
    for (const auto& [cell, mark] : pieces_) {
      if (game.at(cell) != mark) throw;
    }
    return game.board();
  }
}

}  // namespace ttt
