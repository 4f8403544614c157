// Chooses the games that the judges need of one mode, and plays them.
#pragma once

#include "classroom/judges/criteria.hpp"
#include "classroom/planner/playthrough.hpp"
#include "classroom/planner/scripts.hpp"
#include "classroom/planner/steering.hpp"

namespace ttt::classroom {

// Its functions throw PlayerError if they are cancelled.
class Planner {
 public:
  // Unless it is to be thorough, it plays only a few games of each kind. `mode` must outlive it.
  Planner(const GameMode& mode, bool is_thorough, const Limits& limits, std::uint64_t seed);
  Planner(const Planner&) = delete;
  Planner& operator=(const Planner&) = delete;

  // The games with legal moves alone, which come first; and then all the others.
  void play_clean_games();
  void play_special_games();

  // It is valid until more is played.
  [[nodiscard]] Evidence evidence() const { return {*mode_, transcripts_}; }

  // A failure stands only if a second run shows it too, and our machine cannot be its cause.
  Verdict confirmed(Judge judge);

 private:
  // Against a computer, the goals take over where its reply is in the way of the script.
  struct Course {
    Script script{};
    std::set<Goal> goals = Goal::all();
  };

  struct WrongInput {
    std::size_t turn = 0;        // Before which it comes.
    std::size_t index = 0;       // Among those of its kind.
    bool is_taken_cell = false;  // Whatever the plan's purpose.

    bool operator==(const WrongInput&) const = default;
  };
  static constexpr std::size_t before_a_win = cell_count;

  // All that is needed to play a run, or to play it again.
  struct Plan {
    Purpose purpose = Purpose::Clean;
    Course first{};
    Course second{};
    std::vector<WrongInput> wrong_inputs{};
    std::size_t way = 0;  // To go on after a wrong input, or to restart.
    int trial = 0;
  };

  // In planner.cpp.
  const Transcript& add(const Plan& plan);
  void drop_last();
  Transcript play(const Plan& plan);
  void play_out(Playthrough& run, const Course& course, const Plan& plan);
  int next_move(const Playthrough& run, const Course& course);
  void play_with_wrong_inputs(Playthrough& run, const Course& course, const Plan& plan);
  [[nodiscard]] std::vector<Lines> wrong_inputs(const Playthrough& run, Purpose purpose,
                                                int cell) const;
  [[nodiscard]] Course course_like(std::size_t script) const;
  [[nodiscard]] bool has_dragged_on() const;
  bool comes_again(Judge judge, std::size_t index);

  // In clean_games.cpp.
  GameLog add_clean(const Course& course);
  [[nodiscard]] bool has_enough() const;
  void play_as_two();
  void play_missing_lines();
  void play_against_computer();

  // In special_games.cpp.
  void try_wrong_inputs(Purpose purpose);
  std::size_t try_each_way(Plan plan);
  bool add_with_wrong_inputs(const Plan& plan);  // Returns whether the game went on rightly.
  void try_second_games();
  void try_haste();

  const GameMode* mode_;
  bool is_thorough_;
  Limits limits_;
  Random random_;
  Steering steering_;
  std::vector<Plan> plans_;
  std::vector<Transcript> transcripts_;  // One for each plan.
  std::size_t ways_ = 0;                 // To go on after a wrong input, in the last run.
  std::vector<Run::Restart> restarts_;   // Likewise.
  int hangs_ = 0;
  int trials_ = 0;
  double end_ = 0;  // Of the time for the clean games.
};

}  // namespace ttt::classroom
