#include "classroom/drivers/referee.hpp"

#include "base/text.hpp"

namespace ttt::classroom {
namespace {

// The cells in which two boards differ.
std::vector<int> changes(const Grid& before, const Grid& after) {
  std::vector<int> cells;
  for (int cell = 0; cell < cell_count; ++cell) {
    if (before[cell] != after[cell]) cells.push_back(cell);
  }
  return cells;
}

// The one cell that `board` has filled since our move, if that wins. The marks are not compared,
// since a line that is struck through may be misread.
std::optional<int> winning_reply(const Turn& turn, const Grid& board) {
  std::vector<int> filled = turn.after.free_cells();
  std::erase_if(filled, [&](int cell) { return !board[cell]; });
  const bool wins = filled.size() == 1 && board.marks() == turn.after.marks() + 1 && !turn.reply &&
                    !turn.after.is_over() && turn.after.with(filled[0], other(turn.mark)).winner();
  return wins ? std::optional(filled[0]) : std::nullopt;
}

// The text of `view` that `earlier` did not have.
std::string news(const View& view, const View& earlier) {
  Lines lines = view.text;
  std::erase_if(lines, [&](const std::string& line) {
    return std::count(earlier.text.begin(), earlier.text.end(), line) > 0;
  });
  return join(lines, " ");
}

}  // namespace

bool GameLog::went_on() const {
  const auto has_more = [&](const Grid& board) {
    return board.contains(grid()) && board.marks() > grid().marks();
  };
  return (!turns.empty() && turns.back().fault == Fault::PlayedOn) ||
         (encore && std::any_of(encore->boards.begin(), encore->boards.end(), has_more));
}

Referee::Referee(const Mode& mode, Run& run) : mode_(&mode), run_(&run), mover_(mode.our_mark) {
  log_.opening = run.view();
  log_.inputs = run.inputs();
  for (const Grid& board : log_.opening.boards) {
    if (mode.has_computer && board.marks() > 0) log_.start = board.marks() == 1 ? board : Grid();
  }
  if (log_.start.marks() == 1) mover_ = log_.start.count(Mark::X) == 1 ? Mark::O : Mark::X;
}

bool Referee::can_play() const {
  const Fault fault = log_.turns.empty() ? Fault::None : log_.turns.back().fault;
  return log_.view().is_waiting() && !grid().is_over() &&
         (fault == Fault::None || fault == Fault::WrongMark);
}

const Turn& Referee::play(int cell, const Limits& limits) {
  return play(cell, run_->inputs_for(cell), limits);
}

const Turn& Referee::play(int cell, const Lines& inputs, const Limits& limits) {
  run_->enter(inputs, limits);
  Turn turn = follow(cell);
  const auto may_be_early = [&] {
    const bool lacks_board = !turn.shown && !turn.after.is_over();
    return turn.view.is_waiting() && (turn.fault != Fault::None || lacks_board);
  };
  while (may_be_early() && run_->wait_longer(limits)) turn = follow(cell);
  mover_ = mode_->has_computer ? turn.mark : other(turn.mark);
  log_.inputs = turn.inputs = run_->inputs();
  return log_.turns.emplace_back(std::move(turn));
}

// It may show its board only when both have moved, but no later.
bool Referee::is_board_due() const {
  return mode_->has_computer || (!log_.turns.empty() && !log_.turns.back().shown);
}

Turn Referee::follow(int cell) const {
  Turn turn;
  turn.cell = cell;
  turn.mark = mover_;
  turn.before = grid();
  turn.after = grid().with(cell, mover_);
  turn.view = run_->view();
  bool shows_old_board = false;
  for (const Grid& board : turn.view.boards) {
    if (board.marks() == 0) continue;  // It may be a legend.
    if (board == turn.before && !turn.shown) {
      shows_old_board = true;
      continue;
    }
    const bool is_next_game = board.marks() == 1 && turn.after.marks() > 4;
    if (!is_next_game) follow_board(turn, board);
    if (is_next_game || turn.fault != Fault::None) break;
  }
  if (turn.fault != Fault::None || turn.after.is_over()) return turn;
  if (mode_->has_computer && !turn.reply) deduce_reply(turn);
  if (turn.is_deduced) return turn;
  if (!turn.view.is_waiting()) {
    turn.fault = Fault::Stopped;
  } else if (!turn.shown && (shows_old_board || is_board_due())) {
    turn.fault = Fault::WrongBoard;
    if (shows_old_board) turn.shown = turn.before;
  } else if (mode_->has_computer && !turn.reply) {
    turn.fault = Fault::NoReply;
  }
  return turn;
}

void Referee::follow_board(Turn& turn, const Grid& board) const {
  const bool is_other_mark = !turn.shown && board[turn.cell] == other(turn.mark);
  // It may deal out the marks by chance, or let the loser start.
  const bool is_fair = turn.before.marks() == 0 &&
                       (board.count(turn.mark) == 1 || board.marks() == 1 || !mode_->has_computer);
  // Against a computer, the other mark in our cell is its reply on top of our move.
  const bool is_misturn =
      !mode_->has_computer && board == turn.before.with(turn.cell, other(turn.mark));
  if (is_other_mark && (is_fair || is_misturn)) {
    turn.mark = other(turn.mark);
    turn.after = turn.before.with(turn.cell, turn.mark);
    if (!is_fair) turn.fault = Fault::WrongMark;
  }
  const Mark theirs = other(turn.mark);
  const std::vector<int> cells = changes(turn.after, board);
  const bool are_theirs =
      std::all_of(cells.begin(), cells.end(), [&](int cell) { return board[cell] == theirs; });
  const bool are_added = are_theirs && board.contains(turn.after);
  // After the end it may show anything, such as its line struck through, but no further move.
  if (turn.after.is_over() && !are_added) return;
  turn.shown = board;
  if (cells.empty()) return;
  if (const std::optional<int> reply = winning_reply(turn, board); reply && mode_->has_computer) {
    turn.reply = reply;
    turn.shown = turn.after = turn.after.with(*reply, theirs);
    return;
  }
  const bool may_reply = mode_->has_computer || turn.after.marks() == cell_count - 1;
  if (!may_reply || !are_theirs) {
    turn.fault = Fault::WrongBoard;
  } else if (turn.after.is_over()) {
    turn.fault = Fault::PlayedOn;
  } else if (!are_added) {
    turn.fault = Fault::Overwrote;
  } else if (turn.reply || cells.size() > 1) {
    turn.fault = Fault::TwoReplies;
  } else {
    turn.reply = cells[0];
    turn.after = board;
  }
}

// Many show no board after the computer's last move. It has won, or has filled the last cell.
void Referee::deduce_reply(Turn& turn) const {
  const View& view = turn.view;
  const std::string said = news(view, log_.view());
  const bool has_ended =
      view.state == View::State::Ended ||
      (view.is_waiting() && (view.prompt == View::Prompt::Other || says_game_is_over(said)));
  if (!has_ended) return;
  const std::vector<int> free = turn.after.free_cells();
  for (const int cell : free) {
    const Grid next = turn.after.with(cell, other(turn.mark));
    if (free.size() > 1 && (!next.winner() || says_tie(said))) continue;
    turn.reply = cell;
    turn.after = next;
    turn.is_deduced = true;
    return;
  }
}

void Referee::try_encore(const Limits& limits) {
  if (!log_.view().is_waiting() || log_.went_on()) return;
  int chosen = 0;
  // Where it can be helped, this move must not end the game in another way.
  for (const int cell : grid().free_cells()) {
    if (grid()[chosen] || !grid().with(cell, mover_).has_line(mover_)) chosen = cell;
  }
  run_->enter(run_->inputs_for(chosen), limits);
  log_.encore = run_->view();
  log_.inputs = run_->inputs();
}

}  // namespace ttt::classroom
