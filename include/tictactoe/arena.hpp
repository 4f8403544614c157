/// @file
/// Matches between players, and the exhaustive check of one.
#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "tictactoe/game.hpp"
#include "tictactoe/player.hpp"

namespace ttt {

/// Makes a player. A match calls it once for each thread.
using PlayerFactory = std::function<std::unique_ptr<Player>()>;

/// Games won, drawn and lost.
struct Tally {
  std::int64_t wins = 0;    ///< Games won.
  std::int64_t draws = 0;   ///< Games drawn.
  std::int64_t losses = 0;  ///< Games lost.

  /// All the games.
  [[nodiscard]] std::int64_t games() const { return wins + draws + losses; }
};

/// One finished game of a match.
struct MatchGame {
  std::int64_t index = 0;  ///< Its number, from 0. A starts the even ones.
  Game game;               ///< Its moves.
  std::string forfeit;     ///< Why the side to move forfeited; empty if it did not.
};

/// How to run a match.
struct MatchOptions {
  std::int64_t games = 500;  ///< How many games to play.
  int threads = 1;           ///< How many to play at once.
  std::uint64_t seed = 0;    ///< Fixes the result, wherever no clock ends a search.
  Limits limits{};           ///< For each move. Cancelling returns the results so far.
  /// If given, it is called after each game, by one thread at a time.
  std::function<void(const MatchGame&)> on_game{};
  /// If given, it is called about ten times a second with the number of games finished.
  std::function<void(std::int64_t)> on_progress{};
  /// If given, each two games begin with the next of these lists of moves, round and round. A
  /// takes the starter's side in one of the two, and B in the other.
  std::vector<std::vector<Move>> openings{};
  /// If given, A's lead in Elo under H0 and under H1, the lower first. The match then ends as soon
  /// as a sequential probability ratio test accepts either, which errs about one time in twenty.
  std::optional<std::array<double, 2>> sprt{};
};

/// What a sequential test accepted.
enum class Hypothesis : std::uint8_t {
  H0,  ///< A's lead is not as high as the higher of the two.
  H1   ///< A's lead is not as low as the lower of the two.
};

/// The figures of a match, from A's side.
struct MatchResult {
  Tally as_first;               ///< The games that A started.
  Tally as_second;              ///< The games that B started.
  std::int64_t forfeits_a = 0;  ///< How many of A's losses were forfeits.
  std::int64_t forfeits_b = 0;  ///< How many of A's wins were forfeits by B.
  std::string first_forfeit_a;  ///< The cause of A's first forfeit, if any.
  std::string first_forfeit_b;  ///< The cause of B's first forfeit, if any.
  std::int64_t distinct = 0;    ///< How many different games were played, counted up to 10,000.
  std::int64_t openings = 0;    ///< How many openings were given.
  /// With openings or a test, the pairs of games in which A took 0, 0.5, 1, 1.5 and 2 points.
  std::array<std::int64_t, 5> pairs{};
  std::optional<Hypothesis> sprt{};  ///< What the test accepted, if there was one and it did.

  /// Both seats together.
  [[nodiscard]] Tally total() const;

  /// A's share of the points, with a half for a draw; 0.5 if no game was finished.
  [[nodiscard]] double score() const;

  /// The ends of the score's 95% confidence interval, which is taken over `pairs` if there are any.
  /// If the players showed no chance at all, a repeated game does not narrow it.
  [[nodiscard]] std::array<double, 2> interval() const;

  /// A's lead in Elo; empty if the score is 0 or 1.
  [[nodiscard]] std::optional<double> elo() const;
};

/// Plays A against B from the position of `game`; they take turns to start. A player that throws
/// or gives an illegal move forfeits that game.
/// @throws PlayerError if a player fails three times without ever giving a legal move.
/// @throws InvalidInput if the game is over, or an option makes no sense.
/// @throws Error if this machine runs out of memory or threads, which is never a forfeit.
MatchResult match(const Game& game, const PlayerFactory& a, const PlayerFactory& b,
                  const MatchOptions& options = {});

/// What a check found.
enum class Grade : std::uint8_t {
  Flawless,    ///< It never gives up value, though it may win slowly.
  MissesWins,  ///< It lets a win go, but never turns a safe position into a loss.
  Beatable,    ///< It turns a safe position into a loss.
  Failed       ///< It gave no legal move somewhere, or the check was cancelled.
};

/// `flawless`, `misses-wins`, `beatable` or `failed`.
std::string to_string(Grade grade);

/// The chances of each result, which add up to 1.
struct Odds {
  double win = 0;   ///< The chance of a win.
  double draw = 0;  ///< The chance of a draw.
  double loss = 0;  ///< The chance of a loss.
};

/// Odds in each seat.
struct SeatOdds {
  Odds as_first;   ///< When the player starts.
  Odds as_second;  ///< When its opponent starts.
};

/// A move that gives up value.
struct Mistake {
  std::vector<Move> moves;   ///< The shortest way to the position.
  Move played;               ///< The player's answer there.
  std::vector<Move> better;  ///< The moves that it should have chosen from.
  std::string reason;        ///< Why, in plain words.
};

/// How to run a check.
struct CheckOptions {
  int repeat = 1;          ///< How often to ask each position. Every answer seen is followed.
  std::uint64_t seed = 0;  ///< For the player's Context.
  Limits limits{};         ///< For each answer.
};

/// The result of a check.
struct CheckResult {
  Grade grade = Grade::Failed;  ///< What the check found.
  std::int64_t positions = 0;   ///< How many different positions were asked.
  bool varies = false;          ///< Whether one position got different answers.
  bool sampled = false;         ///< Whether unseen answers may exist, so that this is no proof.
  std::string error;            ///< Why the check failed, if it did.
  /// The odds against uniformly random play; empty in games with cycles.
  std::optional<SeatOdds> against_random;
  /// The same odds for the player that wins most while it never errs.
  std::optional<SeatOdds> best_against_random;
  std::vector<Mistake> mistakes;  ///< Every mistake, shortest first.
  std::vector<Move> losing_game;  ///< A game that beats the player, if it is beatable.
};

/// Leads `player` into every position that an opponent could from the position of `game`, starting
/// and second, and judges each answer against exact values.
/// @throws InvalidInput if the game is over, or has too many positions to list.
CheckResult check(const Game& game, Player& player, const CheckOptions& options = {});

}  // namespace ttt
