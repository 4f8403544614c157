#include "classroom/planner/planner.hpp"

#include "base/clock.hpp"
#include "base/contains.hpp"
#include "base/text.hpp"

namespace ttt::classroom {
namespace {

// Each hang costs the whole time for an input.
constexpr int most_hangs = 4;
constexpr int most_replays = 120;  // A computer may play by chance.
constexpr double seconds_for_replays = 20;

bool can_win_now(const ShownBoard& grid, Mark side) {
  const std::vector<int> free = grid.free_cells();
  return std::any_of(free.begin(), free.end(),
                     [&](int cell) { return grid.with(cell, side).has_line(side); });
}

// After a refusal: what that way to retry types before the move. None if we cannot tell, since it
// may be asking for the column alone.
std::optional<Lines> keys_back_to_move(const Playthrough& run, int cell, std::size_t way) {
  const Lines move = run.run().inputs_for(cell);
  if (run.transcript().steps.back().inputs.size() < move.size()) return std::nullopt;
  if (run.output().prompt == Output::Prompt::ForMove) return Lines();
  const std::vector<Lines> ways = run.run().ways_to_retry(cell);
  if (way >= ways.size() || ways[way].size() < move.size()) return std::nullopt;
  return Lines(ways[way].begin(), ways[way].end() - std::ssize(move));
}

std::string doubt_in(const Transcript& transcript) {
  for (const Step& step : transcript.steps) {
    if (!step.output.doubt.empty()) return step.output.doubt;
  }
  return "";
}

}  // namespace

Planner::Planner(const GameMode& mode, bool is_thorough, const Limits& limits, std::uint64_t seed)
    : mode_(&mode), is_thorough_(is_thorough), limits_(limits), random_(seed) {}

const Transcript& Planner::add(const Plan& plan) {
  plans_.push_back(plan);
  return transcripts_.emplace_back(play(plan));
}

void Planner::drop_last() {
  plans_.pop_back();
  transcripts_.pop_back();
}

bool Planner::has_dragged_on() const { return now() > end_ || hangs_ > most_hangs; }

// Two people follow the script. Against a computer we head for an ending of the same kind.
Planner::Course Planner::course_like(std::size_t script) const {
  if (!mode_->has_computer) return {two_player_scripts()[script]};
  std::set<Goal> goals = Goal::all();
  std::erase_if(goals, [&](const Goal& goal) {
    if (goal.line == Goal::tie) return script < tie_script;
    if (goal.line == Goal::ninth_move) return script != ninth_move_script;
    return script != (goal.we_win ? first_wins_script : second_wins_script);
  });
  return {{}, goals};
}

Transcript Planner::play(const Plan& plan) {
  Playthrough run(*mode_, plan.purpose, limits_);
  ways_ = 0;
  restarts_.clear();
  if (plan.purpose == Purpose::Haste && !plan.first.script.empty() && mode_->has_computer) {
    steering_.aim(plan.first.goals, run.game().mover);
    run.run().set_hurry(true);
    for (int click = 0; click < 2 && run.can_play(); ++click) {
      run.enter_move(next_move(run, plan.first));
    }
    return run.transcript();
  }
  play_out(run, plan.first, plan);
  const bool has_ended =
      run.game().is_followed() && run.game().grid().is_over() && run.output().is_waiting();
  if (plan.purpose == Purpose::SecondGame && has_ended) {
    restarts_ = run.run().ways_to_restart();
    if (plan.way < restarts_.size()) {
      // A cell of the first game shows whether that is forgotten.
      Course second = plan.second;
      if (mode_->has_computer) second.script = {run.game().turns[0].step->cell};
      run.restart(restarts_[plan.way].inputs);
      play_out(run, second, plan);
    }
  }
  if (hangs_ <= most_hangs / 2 || run.output().prompt != Output::Prompt::Other) run.probe();
  if (run.output().state == Output::State::Hung) ++hangs_;
  Transcript transcript = run.transcript();
  transcript.trial = plan.trial;
  return transcript;
}

void Planner::play_out(Playthrough& run, const Course& course, const Plan& plan) {
  for (std::optional<Mark> aimed; run.can_play();) {
    // It may deal out the marks at the first move.
    const Mark mover = run.game().mover;
    if (mode_->has_computer && std::exchange(aimed, mover) != mover) {
      steering_.aim(course.goals, mover);
    }
    if (!plan.wrong_inputs.empty()) {
      play_with_wrong_inputs(run, course, plan);
      continue;
    }
    const int cell = next_move(run, course);
    const ShownBoard next = run.game().grid().with(cell, mover);
    const bool may_end = next.is_over() || (mode_->has_computer && can_win_now(next, other(mover)));
    run.run().set_hurry(plan.purpose == Purpose::Haste && may_end);
    run.play(cell);
  }
}

int Planner::next_move(const Playthrough& run, const Course& course) {
  const std::vector<int> free = run.free_cells();
  const std::size_t turn = run.game().turns.size();
  if (turn < course.script.size() && contains(free, course.script[turn])) {
    return course.script[turn];
  }
  return mode_->has_computer ? steering_.choose(run.game().grid(), free, random_) : free[0];
}

std::vector<Lines> Planner::wrong_inputs(const Playthrough& run, Purpose purpose, int cell) const {
  if (purpose != Purpose::TakenCell) {
    return (purpose == Purpose::Junk ? mode_->junk : mode_->out_of_range)(cell);
  }
  // A cell of the other side, and then one of the mover's own.
  std::vector<Lines> inputs;
  for (const Mark mark : {other(run.game().mover), run.game().mover}) {
    for (int taken = 0; taken < cell_count; ++taken) {
      if (run.game().grid()[taken] != mark) continue;
      inputs.push_back(run.run().inputs_for(taken));
      break;
    }
  }
  return inputs;
}

// One turn.
void Planner::play_with_wrong_inputs(Playthrough& run, const Course& course, const Plan& plan) {
  int cell = next_move(run, course);
  const Mark mover = run.game().mover;
  const bool wins = run.game().grid().with(cell, mover).has_line(mover);
  bool has_erred = false;
  for (const WrongInput& wrong : plan.wrong_inputs) {
    const std::vector<Lines> inputs =
        wrong_inputs(run, wrong.is_taken_cell ? Purpose::TakenCell : plan.purpose, cell);
    const bool is_due =
        wrong.turn == run.game().turns.size() || (wrong.turn == before_a_win && wins);
    if (!is_due || inputs.empty() || !run.can_play()) continue;
    std::optional<Lines> keys =
        has_erred && !mode_->is_clicked ? keys_back_to_move(run, cell, plan.way) : Lines();
    if (!keys || (!has_erred && run.output().prompt == Output::Prompt::Other)) continue;
    const Lines& input = inputs[wrong.index % inputs.size()];
    keys->insert(keys->end(), input.begin(), input.end());
    run.enter_wrong(*keys);
    has_erred = true;
  }
  if (!has_erred) return run.play(cell);
  if (!run.can_play()) return;
  if (!contains(run.free_cells(), cell)) cell = next_move(run, course);
  const std::vector<Lines> ways = run.run().ways_to_retry(cell);
  ways_ = std::max(ways_, ways.size());
  run.play(cell, ways[std::min(plan.way, ways.size() - 1)]);
}

Verdict Planner::confirmed(Judge judge) {
  Verdict verdict = judge(evidence());
  verdict.keep_game(*mode_);
  if (!verdict.has_failed()) return verdict;
  const Transcript* transcript = verdict.account().transcript;
  if (const std::string doubt = doubt_in(*transcript); !doubt.empty()) {
    return verdict.doubted(doubt);
  }
  return comes_again(judge, transcript - transcripts_.data())
             ? verdict
             : verdict.doubted("We saw a fault, but could not make it come again.");
}

// Without the transcript at `index`: in one of the others, or in a new run that takes its place.
bool Planner::comes_again(Judge judge, std::size_t index) {
  const Transcript original = std::exchange(transcripts_[index], {plans_[index].purpose});
  Plan alike = plans_[index];
  const GameLog game = follow(*mode_, original.opening, original.steps);
  if (mode_->has_computer && alike.purpose == Purpose::Clean && !game.turns.empty()) {
    alike.first = {
        {}, {game.grid().is_over() ? Goal::reached_in(game.grid(), game.turns[0].mark) : Goal()}};
  }
  Plan same = alike;
  if (mode_->has_computer && same.purpose != Purpose::Haste) {
    same.first.script.clear();
    for (const Turn& turn : game.turns) same.first.script.push_back(turn.step->cell);
  }
  bool has_failed = judge(evidence()).has_failed();
  const double end = now() + seconds_for_replays;
  for (int tries = 0;
       !has_failed && tries < (mode_->has_computer ? most_replays : 3) && now() < end; ++tries) {
    transcripts_[index] = play(tries % 2 == 0 ? same : alike);
    has_failed = judge(evidence()).has_failed();
  }
  transcripts_[index] = original;
  return has_failed;
}

}  // namespace ttt::classroom
