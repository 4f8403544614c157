#include "records/record_reader.hpp"

#include <algorithm>

#include "base/contains.hpp"
#include "base/message.hpp"
#include "notation/move_text.hpp"
#include "records/saved_game.hpp"

namespace ttt {
namespace {

std::vector<int> read_counts(std::string_view text, int wanted) {
  std::vector<int> counts;
  for (const std::string_view word : split_moves(text)) {
    counts.push_back(read_number(word).value_or(-1));
  }
  if (std::ssize(counts) != wanted || contains(counts, -1)) {
    throw InvalidInput(trn("{text} is not {count} number.", "{text} is not {count} numbers.",
                           quote(text), wanted));
  }
  return counts;
}

Game started_by(Mark first, const Game& start) {
  if (start.to_move() == first) return start;
  const std::string board = start.board();
  if (board.find(' ') != std::string::npos) {
    throw InvalidInput(
        tr("On this board it is {mover}'s turn, not {side}'s.", start.to_move(), first));
  }
  return Game::from_board(start.name(), cat(board, ' ', first));
}

// Builds a record from a file's lines, in the order in which they depend on each other.
class RecordReader {
 public:
  explicit RecordReader(const GameText& text) : text_(&text) {}

  SavedGame read(std::string_view default_game, std::string_view default_board) {
    record_.game = Game(default_game);
    try {
      read_start(default_board);
      read_moves();
      read_resignation();
      read_seats();
    } catch (const Error& error) {
      if (line_ == 0) throw;
      const bool has_other_rules = !text_->other_rules.empty();
      refuse_line(line_,
                  cat(error.what(), has_other_rules ? ' ' + other_rules_remark(*text_) : ""));
    }
    return std::move(record_);
  }

 private:
  // The value of a key, if the file has it. An error is then blamed on its line.
  const std::string* find(const char* key) {
    const auto found = text_->settings.find(key);
    if (found == text_->settings.end()) return nullptr;
    line_ = found->second.number;
    return &found->second.text;
  }

  void read_start(std::string_view default_board) {
    Game& game = record_.game;
    if (const auto* name = find("game")) game = Game(*name);
    line_ = 0;
    if (!default_board.empty()) game = Game::from_board(game.name(), default_board);
    if (const auto* board = find("board")) game = Game::from_board(game.name(), *board);
    if (const auto* first = find("first")) {
      game = started_by(parse_mark(*first), game);
      return;
    }
    for (const NumberedLine& line : text_->moves) {
      const std::vector<WrittenMove> moves = written_moves(line.text);
      if (moves.empty()) continue;
      line_ = line.number;
      game = started_by(moves[0].mark.value_or(game.to_move()), game);
      return;
    }
  }

  void replay(Game& game, const std::vector<NumberedLine>& lines) {
    OneGameCheck one_game;
    for (const NumberedLine& line : lines) {
      line_ = line.number;
      one_game.add(line.text);
      check_move_count(game.moves().size() + written_moves(line.text).size());
      game.play_all(line.text);
    }
    check_move_count(game.moves().size());  // Joined moves were counted as one.
  }

  void read_moves() {
    replay(record_.game, text_->moves);
    Game ahead = record_.game;
    replay(ahead, text_->undone);
    const std::span<const Move> undone = ahead.moves().subspan(record_.game.moves().size());
    record_.undone.assign(undone.begin(), undone.end());
  }

  void read_resignation() {
    const auto* resigned = find("resigned");
    if (resigned == nullptr) return;
    record_.resigned = parse_mark(*resigned);
    if (record_.game.outcome()) {
      throw InvalidInput(tr("The game ended on the board, so nobody resigned."));
    }
  }

  void read_seats() {
    const Game& game = record_.game;
    Seat& opponent = record_.opponent;
    record_.names_level = find("level") != nullptr || find("bot") != nullptr;
    record_.names_players = record_.names_level || find("players") != nullptr;
    if (const auto* players = find("players")) opponent.kind = parse_players(*players);
    if (const auto* level = find("level")) opponent.level = parse_level(*level);
    if (const auto* bot = find("bot"); bot != nullptr && !bot->empty() && opponent.is_computer()) {
      opponent = {Seat::Kind::Bot, opponent.level, *bot};
    }
    if (const auto* name = find("name1")) record_.you.name = sanitised_name(unescaped_name(*name));
    if (const auto* name = find("name2"); name != nullptr && !opponent.is_computer()) {
      opponent.name = sanitised_name(unescaped_name(*name));
    }
    // Where the file does not say, you take the side whose turn it is.
    record_.mark = opponent.is_computer() && !game.outcome() ? game.to_move() : game.first();
    if (const auto* mark = find("mark")) record_.mark = parse_mark(*mark);
    record_.starts = record_.mark == game.first() ? First::You : First::Computer;
    if (const auto* starts = find("starts")) record_.starts = parse_first(*starts);
    if (const auto* score = find("score")) {
      const std::vector<int> counts = read_counts(*score, 3);
      record_.score = {counts[0], counts[1], counts[2], 0};
    }
    if (const auto* streak = find("streak")) {
      record_.score.losses_in_a_row = read_counts(*streak, 1)[0];
    }
  }

  const GameText* text_;
  SavedGame record_;
  int line_ = 0;
};

bool ends_on(std::string_view board, const GameText& text, std::string_view default_game) {
  try {
    const Game game = RecordReader(text).read(default_game, {}).game;
    return Game::from_board(game.name(), board).board() == game.board();
  } catch (const Error&) {
    return false;
  }
}

}  // namespace

std::string other_rules_remark(const GameText& text) {
  return tr(
      "It names other rules ({text}), but is judged by ours, in which no move is forbidden and six "
      "in a row win too.",
      quote(text.other_rules));
}

SavedGame read_record(GameText& text, std::string_view default_game, std::string_view board) {
  try {
    return RecordReader(text).read(default_game, board);
  } catch (const InvalidInput&) {
    // Version 1 has no such key, so there a board that is not the start is a note. Without
    // a version line, we believe that only of the board at the end.
    const auto found = text.settings.find("board");
    if (text.version > 1 || found == text.settings.end()) throw;
    const NumberedLine note = found->second;
    text.settings.erase(found);
    text.skipped.push_back({note.number, "board: " + note.text});
    if (text.version == 0 && !ends_on(note.text, text, default_game)) throw;
    return RecordReader(text).read(default_game, board);
  }
}

}  // namespace ttt
