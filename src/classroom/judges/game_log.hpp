// Follows the moves of a transcript by the rules, and notes where its boards do not.
//
// Programs also draw examples, hints and highlights. So a board that the moves rule out counts only
// if the program then builds on it.
#pragma once

#include <span>

#include "classroom/drivers/transcript.hpp"

namespace ttt::classroom {

// A move of ours, and all that came of it.
struct Turn {
  const Step* step = nullptr;
  Mark mark = Mark::X;
  ShownBoard before{};
  ShownBoard after{};          // By the rules, with the computer's reply.
  std::optional<int> reply{};  // The computer's move, or the last cell if it was filled in unasked.
  bool is_shown = false;       // A board had just that.
  bool is_deduced = false;     // It stopped, and did not show the reply that ended the game.
  bool is_ambiguous = false;   // That reply may have ended it in another way.
  std::optional<ShownBoard>
      odd{};  // Its last board, if that is another, or lacks the computer's reply.

  [[nodiscard]] const Output& output() const { return step->output; }
  [[nodiscard]] ShownBoard with_ours() const { return before.with(step->cell, mark); }
  [[nodiscard]] Mark next_mover() const { return reply ? mark : other(mark); }
};

enum class Fault : std::uint8_t {
  WrongBoard,
  WrongMark,  // Our move has the other side's mark.
  NoReply,
  TwoReplies,
  Overwrote  // The computer put its mark on one of ours.
};

// It points into its transcript.
struct GameLog {
  const Output* opening = nullptr;
  ShownBoard start{};  // With the computer's first move, if it starts.
  Mark mover = Mark::X;
  std::vector<Turn> turns{};

  // A game that does not reach its end has one of these three.
  std::optional<Fault> fault{};  // Of the last turn's odd board.
  const Step* stop = nullptr;    // After which the program ended or broke down.
  bool is_lost = false;          // We could not follow it.

  std::vector<const Step*> probes{};     // Our moves after the end.
  const Step* move_after_end = nullptr;  // Its output shows that one was made, by either side.

  [[nodiscard]] const ShownBoard& grid() const {
    return turns.empty() ? start : turns.back().after;
  }
  [[nodiscard]] const Output& output() const {
    return turns.empty() ? *opening : turns.back().output();
  }
  [[nodiscard]] bool is_followed() const { return !fault && stop == nullptr && !is_lost; }
  [[nodiscard]] bool can_go_on() const {
    return is_followed() && !grid().is_over() && output().is_waiting();
  }
};

// `steps` are those of one game.
GameLog follow(const Seats& seats, const Output& opening, std::span<const Step> steps);

}  // namespace ttt::classroom
