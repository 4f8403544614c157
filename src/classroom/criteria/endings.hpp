// How a program ends its games. Its announcement is whatever it says then, and never in mid-game,
// so no language has to be known.
#pragma once

#include <deque>
#include <map>
#include <set>

#include "classroom/drivers/referee.hpp"

namespace ttt::classroom {

struct Ending {
  enum class Kind : std::uint8_t {
    Win,
    NinthMoveWin,
    Tie,       // The board is full, or the program stopped when nobody could win any more.
    Early,     // It stopped while somebody could still win.
    BrokenOff  // The game could not be followed to an end.
  };

  Kind kind = Kind::BrokenOff;
  const Turn* turn = nullptr;  // The last that counted. None if there was no move.
  std::optional<Mark> winner{};
  Lines said{};
  bool looks_different = false;  // A page has changed a colour or a number, which we cannot read.
  bool goes_on = false;          // It took a move after the end.
  bool only_pauses = false;      // It waited without a word, and then ended on any input.

  // For a Win or a Tie: whether the program has noticed it.
  [[nodiscard]] bool is_noticed() const;
  [[nodiscard]] std::string words() const;

  // Whether it said this line, numbers and signs aside.
  [[nodiscard]] bool says(const std::string& line) const;
};

using Endings = std::vector<const Ending*>;

std::size_t count_saying(const Endings& endings, const std::string& line);

// Whether one of them has just these lines.
bool any_said(const Endings& endings, const Lines& said);

bool has_number(const std::string& line);

class EndingReader {
 public:
  // Takes in what the program says in mid-game.
  explicit EndingReader(const std::deque<GameLog>& games = {});

  // The result points into `game`.
  [[nodiscard]] Ending read(const GameLog& game) const;

  [[nodiscard]] Lines announcement_in(const View& view) const;

 private:
  [[nodiscard]] Lines new_scores(const View& view, const View& opening) const;
  [[nodiscard]] const Turn* early_end(const GameLog& game) const;

  std::map<std::string, std::ptrdiff_t> usual_wordings_;  // The most times that one view has it.
  std::set<std::string> usual_looks_;
  std::set<Mark> prompt_winners_;  // The sides of which it has announced a win at once.
};

}  // namespace ttt::classroom
