#include "classroom/judges/game_log.hpp"

namespace ttt::classroom {
namespace {

std::vector<int> changes(const ShownBoard& before, const ShownBoard& after) {
  std::vector<int> cells;
  for (int cell = 0; cell < cell_count; ++cell) {
    if (before[cell] != after[cell]) cells.push_back(cell);
  }
  return cells;
}

// Takes `board` for the turn's result, if the rules allow it.
void read_board(Turn& turn, const ShownBoard& board, bool has_computer) {
  const ShownBoard ours = turn.with_ours();
  if (board == ours || ours.is_over()) {
    turn.is_shown |= board.contains(ours);
    return;
  }
  const bool may_reply = has_computer || ours.marks() == cell_count - 1;
  for (const int cell : may_reply ? ours.free_cells() : std::vector<int>()) {
    ShownBoard after = ours.with(cell, other(turn.mark));
    // It may fill in the last cell for us.
    if (board.is_full() && after.marks() == cell_count - 1 && !after.is_over()) {
      after = after.with(after.free_cells()[0], turn.mark);
    }
    if (board != after) continue;
    turn.reply = cell;
    turn.after = after;
    turn.is_shown = true;
  }
}

bool has_stopped(const Output& output) {
  const bool has_new_game = !output.boards.empty() && output.boards.back().marks() == 0;
  return output.state == Output::State::Ended ||
         (output.is_waiting() && (output.prompt == Output::Prompt::Other || has_new_game));
}

// Many show no board after the computer's last move. It has won, or has filled the last cell, or
// has left so little open that the program ends the game by itself.
void deduce_reply(Turn& turn) {
  std::optional<int> ending;
  std::optional<int> deciding;
  for (const int cell : turn.after.free_cells()) {
    const ShownBoard next = turn.after.with(cell, other(turn.mark));
    if (next.is_over() && !ending) ending = cell;
    if (!next.is_over() && (next.marks() == cell_count - 1 || !next.can_be_won(turn.mark))) {
      deciding = cell;
    }
  }
  turn.reply = ending ? ending : deciding;
  if (!turn.reply) return;
  turn.after = turn.after.with(*turn.reply, other(turn.mark));
  turn.is_deduced = true;
  turn.is_ambiguous = deciding.has_value();
  turn.odd.reset();
}

Turn read_turn(const ShownBoard& before, Mark mark, const Step& step, bool has_computer) {
  Turn turn{&step, mark, before, before.with(step.cell, mark)};
  std::optional<ShownBoard> last;
  for (const ShownBoard& board : step.output.boards) {
    read_board(turn, board, has_computer);
    if (board.marks() > 0) last = board;  // An empty one may be a legend.
  }
  const bool lacks_reply = has_computer && !turn.reply && !turn.after.is_over();
  if (last != turn.after || lacks_reply) turn.odd = last;
  if (lacks_reply && has_stopped(step.output) && last.value_or(turn.after) == turn.after) {
    deduce_reply(turn);
  }
  return turn;
}

// It may deal out the marks by chance, and what we took for its first move may be an example.
Turn read_first_turn(const GameLog& log, const Step& step, bool has_computer) {
  const Turn usual = read_turn(log.start, log.mover, step, has_computer);
  if (usual.is_shown) return usual;
  for (const Mark mark : {log.mover, other(log.mover)}) {
    const Turn turn = read_turn(ShownBoard(), mark, step, has_computer);
    if (turn.is_shown) return turn;
  }
  return usual;
}

Fault fault_of(const Turn& turn, bool has_computer) {
  const ShownBoard& board = *turn.odd;
  const ShownBoard ours = turn.with_ours();
  const Mark theirs = other(turn.mark);
  if (!has_computer) {
    return board == turn.before.with(turn.step->cell, theirs) ? Fault::WrongMark
                                                              : Fault::WrongBoard;
  }
  const std::vector<int> cells = changes(ours, board);
  if (!std::all_of(cells.begin(), cells.end(), [&](int cell) { return board[cell] == theirs; })) {
    return Fault::WrongBoard;
  }
  if (cells.empty()) return Fault::NoReply;
  if (cells.size() == 1 && ours[cells[0]]) return Fault::Overwrote;
  return cells.size() == 2 && board.contains(ours) ? Fault::TwoReplies : Fault::WrongBoard;
}

// No decoration looks like one of these two, so they count even if the game ends with them.
bool is_unmistakable(Fault fault) {
  return fault == Fault::Overwrote || fault == Fault::TwoReplies;
}

// Whether the output of the `next` move builds on the turn's odd board.
bool is_built_on(const Turn& turn, Fault fault, const Step& next) {
  const ShownBoard& odd = *turn.odd;
  const Mark theirs = other(turn.mark);
  return std::any_of(
      next.output.boards.begin(), next.output.boards.end(), [&](const ShownBoard& board) {
        if (is_unmistakable(fault)) {
          return board.marks() >= odd.marks() && changes(odd, board).size() <= 3;
        }
        const bool was_only_late =
            fault == Fault::NoReply && board.count(theirs) > odd.count(theirs) + 1;
        return board.contains(odd) && !odd[next.cell] && board[next.cell] && !was_only_late;
      });
}

// Notes why the game cannot go on from its last turn to the `next`, if it cannot.
void compare_with_last(GameLog& log, const Turn& next, bool has_computer) {
  const Turn& last = log.turns.back();
  const bool is_whole = !has_computer || last.reply;
  // A computer that is one move ahead shows boards that seem right, and then one more.
  const bool is_ahead = has_computer && last.odd && next.odd && next.odd->contains(*last.odd) &&
                        fault_of(last, has_computer) == Fault::TwoReplies;
  if (next.is_shown && is_whole && !is_ahead) return;
  if (last.odd && is_built_on(last, fault_of(last, has_computer), *next.step)) {
    log.fault = fault_of(last, has_computer);
    return;
  }
  // It may show its board only when both have moved, and leave out the last one.
  log.is_lost = !is_whole || (!last.is_shown && (last.odd || !next.after.is_over()));
}

bool shows_more_than(const Output& output, const ShownBoard& end) {
  return std::any_of(output.boards.begin(), output.boards.end(), [&](const ShownBoard& board) {
    return board.contains(end) && board.marks() > end.marks();
  });
}

void add_move(GameLog& log, const Step& step, bool has_computer) {
  const Turn turn = log.turns.empty() ? read_first_turn(log, step, has_computer)
                                      : read_turn(log.grid(), log.mover, step, has_computer);
  if (!log.turns.empty()) compare_with_last(log, turn, has_computer);
  if (!log.is_followed()) return;
  if (log.turns.empty()) log.start = turn.before;
  log.turns.push_back(turn);
  log.mover = has_computer ? turn.mark : other(turn.mark);
  if (turn.after.is_over()) {
    const bool has_played_on = has_computer && shows_more_than(step.output, turn.after) &&
                               turn.odd && changes(turn.after, *turn.odd).size() == 1;
    if (has_played_on) log.move_after_end = &step;
  } else if (turn.odd && is_unmistakable(fault_of(turn, has_computer)) &&
             has_stopped(step.output)) {
    log.fault = fault_of(turn, has_computer);
  } else if (!step.output.is_waiting()) {
    log.stop = &step;
  }
}

void add_probe(GameLog& log, const Step& step) {
  log.probes.push_back(&step);
  const ShownBoard& end = log.grid();
  const auto has_our_move = [&](const ShownBoard& board) {
    return board.contains(end) && !end[step.cell] && board[step.cell] &&
           board.marks() <= end.marks() + 3;
  };
  if (log.move_after_end == nullptr &&
      std::any_of(step.output.boards.begin(), step.output.boards.end(), has_our_move)) {
    log.move_after_end = &step;
  }
}

}  // namespace

GameLog follow(const Seats& seats, const Output& opening, std::span<const Step> steps) {
  GameLog log{&opening, {}, seats.our_mark};
  for (const ShownBoard& board : opening.boards) {
    if (seats.has_computer && board.marks() > 0) {
      log.start = board.marks() == 1 ? board : ShownBoard();
    }
  }
  if (log.start.marks() == 1) log.mover = log.start.count(Mark::X) == 1 ? Mark::O : Mark::X;
  for (const Step& step : steps) {
    if (!log.is_followed()) break;
    if (step.kind != Step::Kind::Move) {
      // Whatever it shows at a refusal, the next move tells what has become of the game.
      if (!step.output.is_waiting()) log.stop = &step;
    } else if (log.grid().is_over()) {
      add_probe(log, step);
    } else {
      add_move(log, step, seats.has_computer);
    }
  }
  return log;
}

}  // namespace ttt::classroom
