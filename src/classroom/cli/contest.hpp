// What match and tournament share: playing as their flags say.
#pragma once

#include "classroom/bots/bots.hpp"
#include "classroom/check/bot.hpp"
#include "classroom/cli/recorder.hpp"
#include "cli/options.hpp"
#include "cli/output.hpp"

namespace ttt {

class Contest {
 public:
  // Reads the flags, and finds the openings.
  Contest(const Options& options, std::vector<Bot> bots);

  [[nodiscard]] const Game& game() const { return game_; }
  [[nodiscard]] const MatchOptions& settings() const { return settings_; }
  [[nodiscard]] const std::string& name(int player) const { return bots_[player].name(); }

  // A match between two of the players, by their places among the bots.
  MatchResult play(int a, int b, ProgressLine& progress,
                   const std::function<void(const MatchGame&)>& on_game = {});

  // Tells on standard error of a player's forfeits, and of what CodinGame would not let it do.
  void report_faults(int player, std::string_view label, std::int64_t forfeits,
                     const std::string& first_forfeit) const;

 private:
  Game game_;
  std::vector<Bot> bots_;
  MatchOptions settings_;
  std::optional<Recorder> recorder_;
  std::vector<Violations> violations_;
  std::int64_t games_before_ = 0;  // In the matches so far.
};

// With a sign, as in "+35".
std::string signed_elo(double elo);

}  // namespace ttt
