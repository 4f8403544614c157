#include "rules/ultimate.hpp"

#include "base/message.hpp"

namespace ttt {
namespace {

using Position = Ultimate::Position;

std::optional<Outcome> board_outcome(const Position& position, int board) {
  if (const auto winner = square::mark_at(position.won, board)) return win_for(*winner);
  return square::has(position.closed, board) ? std::optional(Outcome::Draw) : std::nullopt;
}

void judge_small_board(Position& position, int board) {
  for (const Mark mark : both_marks) {
    const square::Set marks = position.marks[mark][board];
    if (!square::has_line(marks)) continue;
    if (square::has(position.closed, board)) {
      throw InvalidInput(
          tr("Impossible board: both sides have a line in the {where} board.", board_name(board)));
    }
    if (!square::made_in_one_move(marks)) {
      throw InvalidInput(tr("Impossible board: play went on after a win in the {where} board.",
                            board_name(board)));
    }
    position.won[mark] |= square::bit(board);
    position.closed |= square::bit(board);
  }
  if (position.empty_spots(board) == 0) position.closed |= square::bit(board);
}

Group group_of(const Position& position, int board) {
  Group group{board_name(board),
              {},
              board_outcome(position, board),
              !position.outcome && square::has(position.playable, board)};
  for (int spot = 0; spot < 9; ++spot) group.cells.push_back(Ultimate::cell_at(board, spot));
  return group;
}

}  // namespace

std::string board_name(int board) {
  // TRANSLATORS: These nine fill {where}, as in "the {where} board".
  constexpr std::array names = {
      msgid("top-left"),    msgid("top-middle"),    msgid("top-right"),
      msgid("middle-left"), msgid("centre"),        msgid("middle-right"),
      msgid("bottom-left"), msgid("bottom-middle"), msgid("bottom-right")};
  return translate(names[board]);
}

Position Ultimate::start(Mark first) {
  Position position;
  position.to_move = first;
  return position;
}

std::optional<Mark> Ultimate::at(const Position& position, int cell) {
  for (const Mark mark : both_marks) {
    if (square::has(position.marks[mark][board_of(cell)], spot_of(cell))) return mark;
  }
  return std::nullopt;
}

std::string Ultimate::refusal(const Position& position, Move move) {
  if (at(position, move.to())) return occupied(shape(), move.to());
  if (const auto board = position.forced_board()) {
    return tr("You must play in the {where} board ({first} to {last}).", board_name(*board),
              cell_name(shape(), cell_at(*board, 0)), cell_name(shape(), cell_at(*board, 8)));
  }
  return tr("The {where} board is closed. Play in any open board.",
            board_name(board_of(move.to())));
}

Line Ultimate::centres_of(Line boards) {
  for (int& board : boards) board = cell_at(board, 4);
  return boards;
}

std::vector<Line> Ultimate::lines(const Position& position, Mark side) {
  std::vector<Line> lines = square::lines_within(position.won[side]);
  for (Line& line : lines) line = centres_of(line);
  return lines;
}

Position Ultimate::read(const BoardText& board) const {
  Position position = start(board.to_move());
  for (int cell = 0; cell < shape().cells(); ++cell) {
    if (const auto mark = board.at(cell)) {
      position.marks[*mark][board_of(cell)] |= square::bit(spot_of(cell));
    }
  }
  for (int small = 0; small < 9; ++small) judge_small_board(position, small);
  position.outcome = square::judge(position.won, position.to_move);
  if (!position.outcome && position.closed == square::all) {
    position.outcome = outcome_without_line(position);
  }
  position.playable = square::all ^ position.closed;
  if (board.suffix.empty() || board.suffix == "-") return position;
  const int number = read_number(board.suffix).value_or(0);
  if (number < 1 || number > 9) {
    throw InvalidInput(
        tr("Impossible board: after the colon comes a board, 1 to 9, or - for any."));
  }
  send(position, number - 1);
  return position;
}

void Ultimate::write(const Position& position, BoardText& board) {
  const auto forced = position.forced_board();
  board.suffix = forced ? cat(*forced + 1) : "-";
}

void Ultimate::decorate(const Position& position, View& view) const {
  view.layout = BoardLayout::Boards;
  for (int board = 0; board < 9; ++board) {
    const Group& group = view.groups.emplace_back(group_of(position, board));
    std::string label = tr("{where} board", group.name);
    if (group.outcome) {
      label =
          with_detail(label, group.outcome == Outcome::Draw ? tr("drawn")
                                                            : tr("won by {side}", *group.outcome));
    }
    for (const int cell : group.cells) view.cells[cell].remark = label;
  }
  view.lines = lines(position, other(position.to_move));
  if (!position.outcome) {
    const auto board = position.forced_board();
    view.note = board
                    ? tr("{side} plays in the {where} board.", position.to_move, board_name(*board))
                    : tr("{side} plays in any open board.", position.to_move);
  } else if (!view.lines.empty()) {
    view.note = tr("{side} has three boards in a line.", *position.outcome);
  } else if (tiebreak_ == Tiebreak::Majority) {
    view.note = tr("Boards won: X {crosses}, O {noughts}.", std::popcount(position.won[Mark::X]),
                   std::popcount(position.won[Mark::O]));
  }
}

}  // namespace ttt
