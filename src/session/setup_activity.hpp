// Setting up a position, mark by mark, to play on from it.
#pragma once

#include "base/link_fields.hpp"
#include "session/activity.hpp"

namespace ttt {

// A game from this position, with the same opponent, and you to move.
Record record_from_board(const SessionState& state, const std::string& game,
                         std::string_view board);

// Starts that game, as a guest.
void play_from_board(SessionState& state, const std::string& game, std::string_view board);

class SetupActivity final : public Activity {
 public:
  // It starts from the position of `game`.
  SetupActivity(SessionState& state, const Game& game);

  // From the fields of bookmark(). Throws InvalidInput.
  SetupActivity(SessionState& state, const LinkFields& fields);

  [[nodiscard]] const Game& position() const override { return empty_; }
  [[nodiscard]] std::string own_board() const override;
  [[nodiscard]] std::optional<Mark> chosen_mover() const override { return to_move(); }
  [[nodiscard]] std::string bookmark() const override;
  void describe(Snapshot& snapshot) const override;
  [[nodiscard]] std::vector<Button> buttons() const override;
  void act(const Request& request) override;
  bool touch(int place, char piece) override;

 private:
  struct Placed {
    int cell;
    Piece piece;
  };

  [[nodiscard]] View view() const;
  [[nodiscard]] std::string written_board() const;
  void change_mark(int cell);
  void put_piece(int cell, const HandView& held);
  [[nodiscard]] Mark to_move() const;

  Game empty_;
  std::vector<Placed> pieces_;  // Oldest first, which matters where marks vanish or are covered.
  Mark side_;                   // To move, if both have played as often.
  int small_board_ = 0;         // In ultimate, where the mover must play: 1 to 9, or 0 for any.
  std::string as_found_;        // The board that it started from, until that is changed.
};

}  // namespace ttt
