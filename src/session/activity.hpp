// One thing that a person can be doing: playing, reviewing, taking a lesson. Activities form a
// stack with the game at the bottom, and input goes to the one on top.
#pragma once

#include "base/link_fields.hpp"
#include "session/jobs.hpp"
#include "session/snapshot.hpp"

namespace ttt {

class SessionState;

// For an activity that is stepped through.
inline std::vector<Button> step_buttons(bool can_go_back, bool can_go_on) {
  return {Button{Action::Back, can_go_back}.at(Place::Left, Rank::Steady),
          Button{Action::Forward, can_go_on, "", can_go_on}.at(Place::Middle, Rank::Steady),
          Button{Action::Leave, true, "", !can_go_on}.at(Place::Right)};
}

// A function that throws an Error must leave everything as it was.
class Activity {
 public:
  explicit Activity(SessionState& state) : state_(&state) {}
  Activity(const Activity&) = delete;
  Activity& operator=(const Activity&) = delete;
  virtual ~Activity() = default;

  // It has come to the top, for the first time or again. Any job has been cancelled.
  virtual void resume() {}

  // The game on the board.
  [[nodiscard]] virtual const Game& position() const = 0;

  // Whether it is a game that is being played. Lessons and lists cover a game, and never close it.
  [[nodiscard]] virtual bool is_game() const { return false; }

  // It is about to be closed, with all above it.
  virtual void leave() {}

  // The snapshot comes with the board, the picks and the seats filled in.
  virtual void describe(Snapshot& snapshot) const = 0;

  [[nodiscard]] virtual std::vector<Button> buttons() const = 0;

  // Only for one of its buttons that is enabled.
  virtual void act(const Request& request) = 0;

  [[nodiscard]] virtual bool wants_move() const { return false; }

  // A legal move in position(), while it wants one.
  virtual void play(Move /*move*/) {}

  // A move was typed while it wants none. Returns whether it keeps that for its next question.
  virtual bool keep_for_later(Move /*move*/) { return false; }

  // The fields by which it can be taken up again after a reload, if it can.
  [[nodiscard]] virtual std::string bookmark() const { return {}; }

  // Its position as a board, if that is not one of the game beneath it. Throws if it is impossible.
  [[nodiscard]] virtual std::string own_board() const { return {}; }

  // The fields of a link to it, if that is not a link to the game or the position on the board.
  [[nodiscard]] virtual std::string own_link() const { return {}; }

  // The side that moves on a pasted board which leaves that open.
  [[nodiscard]] virtual std::optional<Mark> chosen_mover() const { return std::nullopt; }

  [[nodiscard]] virtual bool is_puzzle() const { return false; }

  // Returns whether it has a use of its own for a click on this place, or for a cell that was typed
  // with a piece.
  virtual bool touch(int /*place*/, char /*piece*/) { return false; }

  // Returns whether it has fields of its own, which these change.
  virtual bool fill_in(const LinkFields& /*changes*/) { return false; }

  // The board was clicked while it wants no move. It may begin to want one.
  virtual void offer_move() {}

  // Whether a typed move or command that it has no use for closes it, and goes to the one below.
  [[nodiscard]] virtual bool is_dismissible() const { return false; }

  // The end of the job that it last asked for.
  virtual void finish(const Result& /*result*/) {}
  virtual void fail(const std::string& cause);

 protected:
  [[nodiscard]] SessionState& state() const { return *state_; }

 private:
  SessionState* state_;
};

}  // namespace ttt
