// What the transcripts of one mode show, read once for all the judges.
//
// An announcement is what a program says at the end of a game, and never in the middle of one. So
// announcements can be found and compared in any language.
#pragma once

#include <map>
#include <set>

#include "classroom/judges/game_log.hpp"
#include "classroom/judges/verdict.hpp"

namespace ttt::classroom {

struct Ending {
  enum class Kind : std::uint8_t {
    None,  // The game could not be followed to one.
    Win,
    NinthMoveWin,
    Tie,   // The board is full, or the program stopped when nobody could win any more.
    Early  // It stopped while somebody could still win.
  };

  Kind kind = Kind::None;
  std::size_t turn = 0;
  std::optional<Mark> winner{};
  Lines said{};    // The lines of its announcement.
  Lines news{};    // Those, and the lines in which only a number is new.
  Lines styles{};  // Those of a page that it never has in mid-game.

  [[nodiscard]] bool is_win() const { return kind == Kind::Win || kind == Kind::NinthMoveWin; }
  [[nodiscard]] bool is_silent() const { return news.empty() && styles.empty(); }
};

struct PlayedGame : GameLog {
  const Transcript* transcript = nullptr;
  Ending ending{};

  [[nodiscard]] const Turn& last_turn() const { return turns[ending.turn]; }

  // For a witness of what came after `step`.
  [[nodiscard]] Witness::Account account(const Step& step, Statement expected, Statement got) const;
};

class Evidence {
 public:
  // `transcripts` must outlive it.
  Evidence(Seats seats, std::span<const Transcript> transcripts);

  [[nodiscard]] const Seats& seats() const { return seats_; }
  [[nodiscard]] const std::vector<PlayedGame>& clean_games() const { return clean_; }
  template <class Test>
  [[nodiscard]] bool any_clean_game(const Test& test) const {
    return std::any_of(clean_.begin(), clean_.end(), test);
  }
  [[nodiscard]] std::vector<const Transcript*> transcripts(Purpose purpose) const;

  // The first game of a transcript, or the one after its restart.
  [[nodiscard]] PlayedGame first_game(const Transcript& transcript) const;
  [[nodiscard]] PlayedGame second_game(const Transcript& transcript) const;

  // There is one only if the clean games have shown both marks in all nine cells. A computer keeps
  // some cells from each side, so there each cell and each mark will do. No first move may be
  // missing.
  [[nodiscard]] std::optional<Calibration> calibration() const;

  // The same for a program that has never placed the other mark.
  [[nodiscard]] std::optional<Calibration> calibration_for_only(Mark mark) const;

  // Why there is none.
  [[nodiscard]] std::string unread_cell() const;
  [[nodiscard]] bool has_read(int cell) const { return seen_[0][cell] || seen_[1][cell]; }

  // How many clean games have an ending of this kind, and how many of those have the line, whatever
  // its numbers.
  [[nodiscard]] int count(Ending::Kind kind) const;
  [[nodiscard]] int count(Ending::Kind kind, const std::string& line) const;

  // The lines of those that were won before the ninth move.
  [[nodiscard]] std::set<std::pair<Mark, int>> won_lines() const;

  // Whether some short wins have it and no tie does; and the other way round.
  [[nodiscard]] bool is_win_line(const std::string& line) const;
  [[nodiscard]] bool is_tie_line(const std::string& line) const;

  // Whether it has been seen in mid-game, whatever its numbers.
  [[nodiscard]] bool is_usual(const std::string& line) const;

  // Whether it ended with a move that was not shown, and that may have had any result.
  [[nodiscard]] bool is_ambiguous(const GameLog& game) const;

  // For messages.
  [[nodiscard]] std::string name_of(Mark mark) const { return seats_.name_of(mark); }
  [[nodiscard]] Statement on(const ShownBoard& board, std::string text) const {
    return {std::move(text), seats_.cells_of(board)};
  }

 private:
  [[nodiscard]] int cells_read(Mark mark) const;
  [[nodiscard]] bool has_read_enough(Mark mark) const;
  void learn_from(const GameLog& game);
  void learn_from(const Output& output);
  [[nodiscard]] Ending announcement_in(const Output& output) const;
  [[nodiscard]] Ending ending_of(const GameLog& game) const;

  Seats seats_;
  std::span<const Transcript> transcripts_;
  std::vector<PlayedGame> clean_;
  std::array<std::array<bool, cell_count>, 2> seen_{};  // For each mark.
  std::optional<int> missed_cell_;
  bool shows_last_reply_ = false;
  std::map<std::string, int> usual_lines_;  // The most times that one output has it.
  std::set<std::string> usual_wordings_;
  std::set<std::string> usual_styles_;
  std::map<std::pair<Ending::Kind, std::string>, int> announced_;
};

// A line with # for each number, and without punctuation.
std::string wording_of(const std::string& line);

// "It said "Draw"." or "It said nothing.", and what became of the program.
std::string what_it_did(const Lines& said, const Output& output);

}  // namespace ttt::classroom
