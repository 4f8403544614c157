#include "search/budget.hpp"

#include <algorithm>
#include <utility>

#include "base/clock.hpp"

namespace ttt {
namespace {

constexpr std::uint64_t nodes_between_looks = 32;

// Leaves time to unwind, free the tables and put the answer into words.
constexpr double usable_time = 0.96;

}  // namespace

Budget::Budget(const Limits& limits, std::uint64_t nodes, Progress progress)
    : limits_(limits),
      deadline_(now() + (limits.seconds * usable_time)),
      nodes_(limits.nodes == 0 ? nodes : std::min(nodes, limits.nodes)),
      repeatable_(nodes_ < unlimited),
      progress_(std::move(progress)) {}

Budget::Budget(Budget& whole, double share, std::uint64_t nodes)
    : whole_(&whole),
      limits_(whole.limits_),
      deadline_(now()),
      repeatable_(whole.repeatable_),
      threads_(whole.threads_) {
  const auto left = static_cast<double>(whole.nodes_ - std::min(whole.used_, whole.nodes_));
  nodes_ = std::min(nodes, static_cast<std::uint64_t>(left * share));
  deadline_ += (whole.deadline_ - deadline_) * share;
}

Budget::~Budget() {
  if (whole_ != nullptr) whole_->used_ += used_;
}

void Budget::note(RootProgress root_progress) {
  root_progress_ = root_progress;
  if (whole_ != nullptr) whole_->note(root_progress);
}

bool Budget::remains() {
  ran_out_ = ran_out_ || used_ >= nodes_ || limits_.cancelled() || now() >= deadline_;
  next_look_ = ran_out_ ? 0 : std::min(used_ + nodes_between_looks, nodes_);

  std::uint64_t total = used_;
  const Budget* top = this;
  for (; top->whole_ != nullptr; top = top->whole_) total += top->whole_->used_;
  if (top->progress_) top->progress_(total);
  return !ran_out_;
}

}  // namespace ttt
