#include "homework/console/console_game.hpp"

#include "arena/ask.hpp"
#include "base/clock.hpp"
#include "base/text.hpp"
#include "homework/console/prompts.hpp"

namespace ttt::console {
namespace {

// A program may hang once it has lost, and then there is nothing more to see.
constexpr double seconds_after_the_end = 2;

// What has happened between two boards, if only `theirs` has been put down.
struct Change {
  std::vector<Move> added;
  std::vector<Move> overwritten;
  bool is_theirs_alone = true;
};

Change change_between(const Grid& before, const Grid& after, Mark theirs) {
  Change change;
  for (int cell = 0; cell < cell_count; ++cell) {
    if (before[cell] == after[cell]) continue;
    change.is_theirs_alone &= after[cell] == theirs;
    (before[cell] ? change.overwritten : change.added).push_back(Move::place(cell));
  }
  return change;
}

bool has_crashed(const Terminal& terminal) {
  const std::optional<ExitStatus> ending = terminal.ending();
  if (!ending || (ending->exit_code == 0 && ending->signal == 0)) return false;
  // The code alone says little: a `void main` ends with any.
  const std::string text = join(terminal.lines(), "\n");
  return ending->looks_like_crash() || text.find("Error") != std::string::npos ||
         text.find("Exception") != std::string::npos;
}

}  // namespace

std::unique_ptr<Terminal> open_game(const ConsoleProfile& profile, const Lines& answers,
                                    const Limits& limits) {
  auto terminal = std::make_unique<Terminal>(profile.command, profile.timeouts, limits);
  for (const std::string& answer : answers) {
    if (!answer.empty()) terminal->pass_pauses(limits);
    if (!terminal->is_reading()) break;
    terminal->forget_lines();
    terminal->type(answer, limits);
  }
  terminal->pass_pauses(limits);
  return terminal;
}

Grid opening_board(const Lines& lines, const Notation& notation) {
  const std::vector<Grid> boards = find_boards(lines, notation);
  return !boards.empty() && boards.back().marks() == 1 ? boards.back() : Grid();
}

void type_move(Terminal& terminal, const CellForm& form, int cell, const Limits& limits) {
  if (terminal.is_reading()) terminal.forget_lines();
  for (const std::string& line : form.lines_for(cell)) terminal.type(line, limits);
}

ConsoleGame::ConsoleGame(const ConsoleProfile& profile, const Lines& answers, const Limits& limits)
    : profile_(&profile), terminal_(open_game(profile, answers, limits)), ours_(profile.our_mark) {
  if (!terminal_->is_reading()) fault(cat("It ", terminal_->trouble(), " before our first move."));
  const Grid start = opening_board(terminal_->lines(), profile.notation);
  for (int cell = 0; cell < cell_count; ++cell) {
    if (!start[cell]) continue;
    seat_ = CheckSeat::First;
    ours_ = other(*start[cell]);
    add(Move::place(cell), *start[cell]);
  }
}

void ConsoleGame::add(Move move, Mark mark) {
  game_.play(move);
  shown_ = shown_.with(move.to(), mark);
}

void ConsoleGame::play(Move move, const Limits& limits) {
  const Grid before = shown_;
  if (before.marks() == cell_count - 1) {
    // No answer can come, and many programs would look for a free cell for ever.
    const bool wins = before.with(move.to(), ours_).has_line(ours_);
    if (!wins) return add(move, ours_);
  }
  terminal_->pass_pauses(limits);
  if (!terminal_->is_reading()) {
    fault(cat("It ", terminal_->trouble(), " before the game was over."));
  }
  move_prompt_ = prompt_of(terminal_->lines());
  Limits time = limits;
  if (before.with(move.to(), ours_).has_line(ours_)) {
    time.seconds = std::min(time.seconds, seconds_after_the_end);
  }
  type_move(*terminal_, profile_->cells, move.to(), time);
  if (!says_game_is_over(terminal_->lines())) terminal_->pass_pauses(time);

  if (before.marks() == 0) {
    // It may deal out the marks by chance.
    const std::vector<Grid> boards = find_boards(terminal_->lines(), profile_->notation);
    const Grid last = boards.empty() ? Grid() : boards.back();
    if (last.count(Mark::X) == 1 && last.count(Mark::O) == 1) {
      ours_ = last[move.to()].value_or(ours_);
    }
  }
  add(move, ours_);
  const std::size_t plies = game_.moves().size();
  const bool saw_our_move = follow(before);
  if (game_.moves().size() == plies && !game_.outcome()) infer_last_move(saw_our_move);
}

// Goes through the boards since our move, and plays the program's. Returns whether ours was shown.
bool ConsoleGame::follow(const Grid& before) {
  const int marks_with_ours = shown_.marks();
  bool saw_our_move = false;
  for (const Grid& board : find_boards(terminal_->lines(), profile_->notation)) {
    if (board == before && !saw_our_move) continue;
    const Change change = change_between(shown_, board, other(ours_));
    const bool is_next_game = board.marks() == 1 && marks_with_ours > 2;
    // After the end it may show anything, such as its line struck through, but no further move.
    const bool is_free =
        game_.outcome() && (!change.is_theirs_alone || shown_.marks() == cell_count);
    if (is_next_game || is_free) break;
    const bool is_its_turn = shown_.marks() == marks_with_ours && !game_.outcome();
    if (is_its_turn && change.is_theirs_alone && change.overwritten.empty() &&
        change.added.size() == 1) {
      add(change.added[0], other(ours_));
    } else if (board != shown_) {
      refuse(board, before.marks() == 0 && !saw_our_move);
    }
    saw_our_move = true;
  }
  return saw_our_move;
}

void ConsoleGame::refuse(const Grid& board, bool may_have_started) const {
  const Change change = change_between(shown_, board, other(ours_));
  const std::string boards = cat(shown_.text(), " became ", board.text(), '.');
  if (!change.is_theirs_alone) misread("One board did not follow from the one before: " + boards);
  if (shown_.has_line(ours_)) fault("It played on after the game was won: " + boards);
  if (!change.overwritten.empty()) {
    fault(cat("It put its mark on a taken cell, ", game_.to_string(change.overwritten[0]), ": ",
              boards));
  }
  if (may_have_started) {
    misread("It made two moves in one turn, or it had started without showing a board: " + boards);
  }
  fault("It made two moves in one turn: " + boards);
}

// It has shown no move. Many show no board at the end of a game, where its move can be deduced.
void ConsoleGame::infer_last_move(bool saw_our_move) {
  const Lines& lines = terminal_->lines();
  const bool has_ended = terminal_->status() == Terminal::Status::Ended && !has_crashed(*terminal_);
  if (!has_ended && !terminal_->is_reading()) {
    fault(cat("It ", terminal_->trouble(), " when it was to move."));
  }
  if (!has_ended && !says_game_is_over(lines)) {
    if (!saw_our_move) misread("It showed no board with our move.");
    if (prompt_of(lines) != move_prompt_) misread("It showed no move of its own.");
    fault("It made no move in its turn, or put its mark on a cell that it had already.");
  }
  const Mark theirs = other(ours_);
  const std::span<const Move> moves = game_.legal_moves();
  const auto wins_for = [&](Mark mark) {
    return std::find_if(moves.begin(), moves.end(),
                        [&](Move move) { return shown_.with(move.to(), mark).has_line(mark); });
  };
  const bool can_win = wins_for(theirs) != moves.end();
  if (can_win && !says_draw(lines)) return add(*wins_for(theirs), theirs);
  const bool is_dead = moves.size() == 2 && !can_win && wins_for(ours_) == moves.end();
  if (moves.size() == 1 || is_dead) return add(moves[0], theirs);
  if (moves.size() == 2) misread("It ended the game without showing its last move.");
  fault("It ended the game before it was over.");
}

void ConsoleGame::require_end(const Limits& limits) {
  const bool asks_again = terminal_->is_reading() && prompt_of(terminal_->lines()) == move_prompt_;
  if (!asks_again || shown_.marks() == cell_count) return;
  // That may be the next game's first question. One more move shows which.
  int cell = 0;
  while (shown_[cell]) ++cell;
  type_move(*terminal_, profile_->cells, cell, limits);
  for (const Grid& board : find_boards(terminal_->lines(), profile_->notation)) {
    const Change change = change_between(shown_.with(cell, ours_), board, other(ours_));
    if (change.is_theirs_alone) {
      fault(cat("It played on after the game was won: ", shown_.text(), " became ", board.text(),
                '.'));
    }
  }
}

void ConsoleGame::fault(const std::string& what) const {
  throw PlayerError(
      cat(what, "\nPosition: ", shown_.text(), " (we are ", ours_, ')', terminal_->evidence()));
}

void ConsoleGame::misread(const std::string& what) const {
  throw CannotAsk(cat("Not checked. ", what, "\nWe typed moves as ", profile_->cells.name,
                      ", and were ", ours_, " in ", shown_.text(), terminal_->evidence(),
                      flags_that_help));
}

std::unique_ptr<ConsoleGame> start_in_seat(const ConsoleProfile& profile, CheckSeat seat,
                                           const Limits& limits) {
  if (!profile.opening(seat)) return nullptr;
  // Where it tosses a coin, that may be seeded with the time, and fall alike for whole seconds.
  const double deadline = now() + 10;
  for (int toss = 0; toss < 40 || now() < deadline; ++toss) {
    auto run = std::make_unique<ConsoleGame>(profile, *profile.opening(seat), limits);
    if (run->seat() == seat) return run;
  }
  return nullptr;
}

}  // namespace ttt::console
