// The games that were played with one mode of a program, from which the criteria judge it.
#pragma once

#include <deque>

#include "classroom/criteria/endings.hpp"
#include "classroom/criteria/scripts.hpp"
#include "classroom/criteria/verdict.hpp"

namespace ttt::classroom {

class Evidence;

// What one game shows of one criterion: a failure, a doubt, a pass, or nothing.
using GameTest = std::optional<Verdict> (*)(const GameLog&, const Evidence&);

class Evidence {
 public:
  // Plays the games. If it need not be thorough, only a few. `mode` must outlive it.
  Evidence(const Mode& mode, bool is_thorough, const Limits& limits, std::uint64_t seed);

  [[nodiscard]] const Mode& mode() const { return *mode_; }
  [[nodiscard]] bool is_thorough() const { return is_thorough_; }
  [[nodiscard]] const Limits& limits() const { return limits_; }
  [[nodiscard]] const std::deque<GameLog>& games() const { return games_; }
  [[nodiscard]] const EndingReader& reader() const { return reader_; }
  // One for each game.
  [[nodiscard]] const std::vector<Ending>& endings() const { return endings_; }

  // What it said at the endings of one kind.
  [[nodiscard]] Endings announced(Ending::Kind kind) const;

  // Whether `said` has a line that it has at all its ties, and at none of its shorter wins.
  [[nodiscard]] bool is_tie_message(const Lines& said) const;

  // A failure is made as short as it can be, and must come again in a new run. `cause` is for when
  // no game shows anything.
  Verdict judge(GameTest test, const std::string& cause);

  // Whether `test` fails in one of the games.
  [[nodiscard]] bool is_failed(GameTest test) const;

  // Whether a fault that `special` showed comes without what was special about that game. A
  // computer may have kept it from us so far; a game that shows it then joins the others.
  bool fails_in_plain_game(GameTest test, const GameLog& special);

  // Plays until the mover can win, and returns that cell.
  std::optional<int> play_until_win(Referee& referee);

  // Goes on to the end. Where a computer's reply is in the way of `script`, it heads for `goals`.
  void play_out(Referee& referee, const Script& script, const std::set<Goal>& goals = Goal::all());

  // For messages.
  [[nodiscard]] std::string name_of(Mark mark) const;
  [[nodiscard]] std::string picture(const Grid& grid) const;

 private:
  GameLog play(const Script& script, const std::set<Goal>& goals);
  void play_computer();
  [[nodiscard]] bool fails(GameTest test, const GameLog& game) const;
  std::optional<GameLog> replay(GameTest test, const GameLog& game);
  Verdict shrink(GameTest test, GameLog game);

  const Mode* mode_;
  bool is_thorough_;
  Limits limits_;
  Random random_;
  Planner planner_;
  std::deque<GameLog> games_;
  EndingReader reader_;
  std::vector<Ending> endings_;
};

Script script_of(const GameLog& game);

// "It said "Draw"." or "It said nothing.", and what became of the program.
std::string what_it_did(const Lines& said, const View& view);

}  // namespace ttt::classroom
