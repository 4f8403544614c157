/// @file
/// Whoever chooses moves: the computer's levels, or a player of your own.
#pragma once

#include <atomic>
#include <cstdint>
#include <memory>
#include <string>
#include <string_view>

#include "tictactoe/game.hpp"

namespace ttt {

/// A random generator (SplitMix64) that gives the same numbers on every platform.
class Random {
 public:
  /// Starts from `seed`. Each `stream` of one seed is a sequence of its own.
  explicit constexpr Random(std::uint64_t seed, std::uint64_t stream = 0)
      : state_(mix(mix(seed) + stream)) {}

  /// 64 random bits.
  constexpr std::uint64_t next() { return mix(state_ += 0x9E3779B97F4A7C15U); }

  /// A number from 0 to `count - 1`, uniform to within 2^-32. `count` must be positive.
  constexpr int below(int count) {
    return static_cast<int>(((next() >> 32U) * static_cast<std::uint64_t>(count)) >> 32U);
  }

  /// One of `moves`, which must not be empty.
  constexpr Move pick(std::span<const Move> moves) {
    return moves[static_cast<std::size_t>(below(static_cast<int>(moves.size())))];
  }

 private:
  static constexpr std::uint64_t mix(std::uint64_t bits) {
    bits = (bits ^ (bits >> 30U)) * 0xBF58476D1CE4E5B9U;
    bits = (bits ^ (bits >> 27U)) * 0x94D049BB133111EBU;
    return bits ^ (bits >> 31U);
  }

  std::uint64_t state_;
};

/// When thinking must stop.
struct Limits {
  /// The time for one move or one position.
  double seconds = 1.0;
  /// If given, thinking ends soon after another thread sets this flag.
  const std::atomic<bool>* cancel = nullptr;
  /// If not 0, a search of a large game also ends after this many positions. With `seconds` so high
  /// that the clock never comes first, a seed then gives the same moves on every machine.
  std::uint64_t nodes = 0;

  /// Whether the flag is set.
  [[nodiscard]] bool cancelled() const { return cancel != nullptr && cancel->load(); }
};

/// What a player is given beside the game.
struct Context {
  Random random{0};  ///< Take all chance from here, and a seed will repeat the game.
  Limits limits{};   ///< When to stop thinking.
};

/// Anything that chooses moves. Derive from it to write a bot.
class Player {
 public:
  /// Frees the player.
  virtual ~Player() = default;

  /// What results and messages call this player.
  [[nodiscard]] virtual std::string name() const = 0;

  /// A legal move in `game`, which is not over. One player serves many games, in any order.
  /// A player that is cancelled, or that gives up its turn, may return `Move()`.
  virtual Move choose(const Game& game, Context& context) = 0;
};

/// How well the computer plays.
enum class Level : std::uint8_t {
  Random,  ///< Any legal move.
  Easy,    ///< Often misses a win or a block.
  Medium,  ///< Wins and blocks, but does not see a fork coming.
  Hard,    ///< Looks ahead, and slips now and then.
  Master   ///< Perfect in the small games; elsewhere as strong as its time allows.
};

/// The level's name in lower case.
std::string to_string(Level level);

/// The level called `name`, in either case.
/// @throws InvalidInput with the list of levels.
Level parse_level(std::string_view name);

/// The computer at `level`, for any game. Its choose() throws IllegalMove if the game is over.
std::unique_ptr<Player> make_computer(Level level);

}  // namespace ttt
