// The five levels.
#pragma once

#include <array>
#include <memory>
#include <vector>

#include "tictactoe/player.hpp"

namespace ttt {

class Engine;

inline constexpr std::array<Level, 5> all_levels = {Level::Random, Level::Easy, Level::Medium,
                                                    Level::Hard, Level::Master};

// A few words on what to expect.
std::string describe(Level level, bool solved_game);

// Its name in the current language. to_string() gives the one to type.
std::string level_title(Level level);

// A seed that differs from run to run.
std::uint64_t fresh_seed();

struct Choice {
  Move move;
  double chance = 0;
};

// How a move is chosen. A level mixes two of these.
enum class Strategy : std::uint8_t {
  AnyMove,
  WinOrBlock,   // Else any move.
  RuleOfThumb,  // Win or block; else a move that looks good.
  BestMove
};

class Computer final : public Player {
 public:
  explicit Computer(Level level);
  ~Computer() override;

  [[nodiscard]] std::string name() const override { return to_string(level_); }
  Move choose(const Game& game, Context& context) override;

  // In a solved game: every move that choose() may return, with its chance. Moves may repeat.
  std::vector<Choice> choices(const Game& game);

  // Builds the table that this level needs for `game`, if any, so that no move waits for it.
  void prepare(const Game& game);

 private:
  Engine& engine_for(const Game& game);
  std::vector<Move> equal_moves(Strategy strategy, const Game& game);
  Move search(Strategy strategy, const Game& game, Context& context);

  Level level_;
  std::unique_ptr<Engine> engine_;
  std::string engine_game_;
};

// As parse_level(), but it gives nothing for another name.
std::optional<Level> level_named(std::string_view name);

}  // namespace ttt
