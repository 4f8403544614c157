#include "session/setup_activity.hpp"

#include <algorithm>

#include "base/contains.hpp"
#include "base/marks.hpp"
#include "base/message.hpp"
#include "game/queries.hpp"
#include "session/session_state.hpp"

namespace ttt {
namespace {

std::string how_to_set_up(Shape shape) {
  if (shape.pieces == Pieces::Same) return tr("Choose a cell for an X, and again to empty it.");
  if (shape.pieces == Pieces::Own || shape.pieces == Pieces::Either) {
    return tr("Choose a cell for an X, again for an O, and once more to empty it.");
  }
  return tr("Choose a piece and then its cell. Choose a cell alone to take a piece off.");
}

}  // namespace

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
  const View found = view_of(game);
  for (int cell = 0; cell < found.shape.cells(); ++cell) {
    for (const Piece& piece : found.cells[cell].pieces) pieces_.push_back({cell, piece});
  }
  if (to_move() != game.to_move()) side_ = other(side_);
  const std::vector<Group>& groups = found.groups;
  const auto is_playable = [](const Group& group) { return group.playable; };
  if (std::count_if(groups.begin(), groups.end(), is_playable) == 1) {
    small_board_ = 1 + static_cast<int>(std::find_if(groups.begin(), groups.end(), is_playable) -
                                        groups.begin());
  }
  const auto last_played = [&game](const Placed& piece) {
    const std::span<const Move> moves = game.moves();
    return moves.rend() - std::find(moves.rbegin(), moves.rend(), Move::place(piece.cell));
  };
  std::stable_sort(pieces_.begin(), pieces_.end(), [&](const Placed& a, const Placed& b) {
    return last_played(a) < last_played(b);
  });
}

SetupActivity::SetupActivity(SessionState& state, const LinkFields& fields)
    : Activity(state),
      empty_(field_of(fields, "game")),
      side_(parse_mark(field_of(fields, "side"))),
      small_board_(static_cast<int>(parse_number("go", field_of(fields, "go"), 0, 9))),
      as_found_(field_of(fields, "board")) {
  const std::string pieces = field_of(fields, "setup");
  for (const std::string_view piece : split(pieces, ",")) {
    const std::size_t colon = std::min(piece.find(':'), piece.size());
    const std::size_t cell =
        parse_number("setup", piece.substr(1, colon - 1), 0, shape_of(empty_).cells() - 1);
    pieces_.push_back({static_cast<int>(cell),
                       {parse_mark(piece.substr(0, 1)),
                        cat(piece.substr(std::min(colon + 1, piece.size()), 1))}});
  }
}

std::string SetupActivity::bookmark() const {
  std::string fields = "setup=";
  for (const auto& [cell, piece] : pieces_) {
    fields += cat(piece.side, cell, piece.name.empty() ? "" : ":", piece.name, ',');
  }
  add_field(fields, "board", as_found_);
  return cat(fields, "&game=", empty_.name(), "&side=", side_, "&go=", small_board_);
}

void SetupActivity::describe(Snapshot& snapshot) const {
  snapshot.mode = Mode::Setup;
  snapshot.title = tr("Set up a position");
  snapshot.status = tr("{side} will move.", to_move());
  snapshot.text = {{how_to_set_up(shape_of(empty_))}};
  snapshot.view = view();
  snapshot.picked = state().picked;
  snapshot.mark = to_move();
  int number = 0;
  for (Group& group : snapshot.view.groups) {
    group.playable = small_board_ == 0 || small_board_ == ++number;
    if (small_board_ != 0 && group.playable) {
      snapshot.view.note = tr("{side} plays in the {where} board.", to_move(), group.name);
    }
  }
  snapshot.standings.clear();
  for (int place = 0; place < snapshot.view.places(); ++place) snapshot.open.push_back(place);
}

View SetupActivity::view() const {
  const bool has_numbers = shape_of(empty_).pieces == Pieces::Numbers;
  View view = view_of(Game(empty_.name(), has_numbers ? side_ : to_move()));
  view.note.clear();
  for (auto [cell, piece] : pieces_) {
    for (HandView& held : view.hand) {
      // Whose a number is depends on who starts.
      if (has_numbers && held.piece.name == piece.name) piece = held.piece;
      if (held.piece == piece && !piece.name.empty()) --held.count;
    }
    view.cells[cell].pieces.push_back(piece);
  }
  return view;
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
  side_ = shape_of(empty_).pieces == Pieces::Own ? other(before) : other(side_);
  if (to_move() == before) {
    state().say(tr("{side} has more marks, so it cannot be {side}'s turn.", side_), Tone::Bad);
  }
}

bool SetupActivity::touch(int place, char piece) {
  const View shown = view();
  const int cells = shown.shape.cells();
  std::optional<int>& picked = state().picked;
  if (place >= cells) {
    picked = picked == place ? std::nullopt : std::optional(place);
    return true;
  }
  if (shown.cells[place].is_hole) {
    throw IllegalMove(tr("{cell} is a hole.", shown.cells[place].name));
  }
  const HandView* held = picked ? &shown.hand[*picked - cells] : nullptr;
  for (const HandView& each : shown.hand) {
    if (each.letter() == piece && (held == nullptr || each.is_movers)) held = &each;
  }
  // A mark falls past the holes, until it meets another.
  for (int below = place + shown.shape.columns; shown.shape.falls && below < cells;
       below += shown.shape.columns) {
    if (!shown.cells[place].mark() && !shown.cells[below].mark() && !shown.cells[below].is_hole) {
      place = below;
    }
  }
  held != nullptr ? put_piece(place, *held) : change_mark(place);
  picked.reset();
  as_found_.clear();
  return true;
}

void SetupActivity::put_piece(int cell, const HandView& held) {
  if (held.count == 0) throw IllegalMove(tr("That piece is on the board already."));
  const std::string_view sizes = shape_of(empty_).choices();
  const auto is_here = [cell](const Placed& each) { return each.cell == cell; };
  if (shape_of(empty_).pieces != Pieces::Sizes) std::erase_if(pieces_, is_here);
  for (const Placed& each : pieces_) {
    if (is_here(each) && sizes.find(each.piece.name) >= sizes.find(held.letter())) {
      throw IllegalMove(tr("A piece covers only a smaller one."));
    }
  }
  pieces_.push_back({cell, held.piece});
}

void SetupActivity::change_mark(int cell) {
  const auto top = std::find_if(pieces_.rbegin(), pieces_.rend(),
                                [cell](const Placed& each) { return each.cell == cell; });
  if (top == pieces_.rend()) {
    const Pieces kind = shape_of(empty_).pieces;
    if (kind == Pieces::Numbers || kind == Pieces::Sizes) {
      throw IllegalMove(tr("First choose a piece, and then its cell."));
    }
    pieces_.push_back({cell, {Mark::X}});
  } else if (top->piece == Piece{Mark::X} && shape_of(empty_).pieces != Pieces::Same) {
    top->piece.side = Mark::O;
  } else {
    pieces_.erase(std::next(top).base());
  }
}

Mark SetupActivity::to_move() const {
  const Pieces kind = shape_of(empty_).pieces;
  if (kind == Pieces::Sizes) return side_;
  BySide<int> count;
  for (const Placed& each : pieces_) ++count[each.piece.side];
  const bool is_ahead =
      kind == Pieces::Own ? count[side_] > count[other(side_)] : pieces_.size() % 2 == 1;
  return is_ahead ? other(side_) : side_;
}

std::string SetupActivity::written_board() const {
  const Shape shape = shape_of(empty_);
  std::string cells(shape.cells(), '.');
  std::vector<std::string> suffix;
  for (const auto& [cell, piece] : pieces_) {
    cells[cell] = shape.pieces == Pieces::Numbers ? piece.name[0] : to_string(piece.side)[0];
    if (shape.pieces == Pieces::Sizes) {
      suffix.push_back(cat(cell_name(shape, cell), '=', piece.side, piece.name));
    }
  }
  if (small_board_ != 0) suffix.push_back(cat(small_board_));
  return cat(cells, suffix.empty() ? "" : ":", join(suffix, ","), ' ', to_move());
}

std::string SetupActivity::own_board() const {
  if (!as_found_.empty()) return as_found_;
  try {
    return Game::from_board(empty_.name(), written_board()).board();
  } catch (const InvalidInput&) {
    // Where the marks' ages matter, a board must list them: oldest first, and the sides in turn.
    std::vector<Placed> left = pieces_;
    Game game(empty_.name(), left.size() % 2 == 0 ? to_move() : other(to_move()));
    while (!left.empty() && !game.outcome()) {
      const auto next = std::find_if(left.begin(), left.end(), [&](const Placed& each) {
        return each.piece.side == game.to_move();
      });
      if (next == left.end()) throw;
      const std::span<const Move> legal = game.legal_moves();
      if (!contains(legal, Move::place(next->cell))) throw;
      game.play(Move::place(next->cell));
      left.erase(next);
    }
    for (const auto& [cell, piece] : pieces_) {
      if (game.at(cell) != piece.side) throw;
    }
    return game.board();
  }
}

}  // namespace ttt
