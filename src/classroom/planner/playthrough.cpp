#include "classroom/planner/playthrough.hpp"

namespace ttt::classroom {
namespace {

constexpr int most_waits = 20;  // A clock may keep it printing for ever.

}  // namespace

Playthrough::Playthrough(const GameMode& mode, Purpose purpose, const Limits& limits)
    : mode_(&mode),
      limits_(limits),
      run_(mode.start(limits)),
      transcript_{.purpose = purpose, .opening = run_->output(), .answers = run_->inputs().size()} {
  update();
}

const Output& Playthrough::output() const {
  return transcript_.steps.empty() ? transcript_.opening : transcript_.steps.back().output;
}

std::vector<int> Playthrough::free_cells() const {
  std::vector<int> cells = game_.grid().free_cells();
  const auto leave_out_marks = [&](const ShownBoard& board) {
    std::erase_if(cells, [&](int cell) { return board[cell].has_value(); });
  };
  if (!game_.turns.empty()) leave_out_marks(game_.turns.back().odd.value_or(ShownBoard()));
  for (auto step = transcript_.steps.rbegin();
       step != transcript_.steps.rend() && step->kind == Step::Kind::WrongInput; ++step) {
    if (!step->output.boards.empty()) leave_out_marks(step->output.boards.back());
  }
  return cells.empty() ? game_.grid().free_cells() : cells;
}

void Playthrough::play(int cell, const Lines& inputs) {
  run_->enter(inputs, limits_);
  add_step(Step::Kind::Move, cell, inputs);
  wait_for_turn();
}

void Playthrough::wait_for_turn() {
  for (int waits = 0; waits < most_waits && !is_turn_whole() && run_->wait_longer(limits_);
       ++waits) {
    transcript_.steps.back().output = run_->output();
    update();
  }
}

void Playthrough::enter_move(int cell) {
  run_->enter(run_->inputs_for(cell), limits_);
  add_step(Step::Kind::Move, cell, run_->inputs_for(cell));
}

void Playthrough::enter_wrong(const Lines& inputs) {
  run_->enter(inputs, limits_);
  add_step(Step::Kind::WrongInput, 0, inputs);
}

void Playthrough::restart(const Lines& way) {
  run_->restart(way, limits_);
  first_step_ = transcript_.steps.size() + 1;
  add_step(Step::Kind::Restart, 0, way);
}

void Playthrough::probe() {
  if (!game_.is_followed() || !game_.grid().is_over() || !output().is_waiting() ||
      game_.move_after_end != nullptr) {
    return;
  }
  const ShownBoard& end = game_.grid();
  int chosen = 0;
  // Where it can be helped, this move must not end the game in another way.
  for (const int cell : end.free_cells()) {
    if (end[chosen] || !end.with(cell, game_.mover).has_line(game_.mover)) chosen = cell;
  }
  enter_move(chosen);
}

void Playthrough::add_step(Step::Kind kind, int cell, const Lines& inputs) {
  transcript_.steps.push_back({kind, cell, run_->output(), inputs, run_->inputs().size()});
  update();
}

void Playthrough::update() {
  transcript_.inputs = run_->inputs();
  const Output& opening =
      first_step_ == 0 ? transcript_.opening : transcript_.steps[first_step_ - 1].output;
  game_ = follow(*mode_, opening, std::span(transcript_.steps).subspan(first_step_));
}

bool Playthrough::is_turn_whole() const {
  if (!game_.is_followed() || !game_.probes.empty() || !output().is_waiting()) return true;
  const Turn& turn = game_.turns.back();
  const bool has_both_moves = turn.is_shown && (turn.reply || !mode_->has_computer);
  return has_both_moves || turn.after.is_over() || output().prompt == Output::Prompt::ForMove;
}

}  // namespace ttt::classroom
