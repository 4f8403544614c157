#include "env/batch.hpp"

#include "env/actions.hpp"
#include "env/encoding.hpp"
#include "game/model.hpp"

namespace ttt {
namespace {

template <Rules R>
class BatchOf final : public Batch {
 public:
  using Position = typename R::Position;

  BatchOf(Game game, const R& rules, const Position& start, std::size_t size)
      : game_(std::move(game)),
        rules_(&rules),
        start_(start),
        actions_(action_count(rules.shape())),
        positions_(size),
        histories_(R::can_repeat ? size : 0),
        masks_(size * actions_) {
    reset();
  }

  [[nodiscard]] std::span<const std::uint8_t> masks() const override { return masks_; }

  void reset() override {
    for (std::size_t row = 0; row < size(); ++row) restart(row);
    update_masks();
  }

  void step(const std::int64_t* actions, float* rewards, bool* done) override {
    for (std::size_t row = 0; row < size(); ++row) {
      const std::int64_t action = actions[row];
      if (action < 0 || action >= actions_ || masks_[(row * actions_) + action] == 0) {
        refuse(row, action);
      }
    }
    for (std::size_t row = 0; row < size(); ++row) {
      const Mark mover = positions_[row].to_move;
      const Move move = move_of(rules_->shape(), static_cast<int>(actions[row]));
      play(row, landed(*rules_, positions_[row], move));
      const std::optional<Outcome> outcome = positions_[row].outcome;
      done[row] = outcome.has_value();
      rewards[row] = outcome ? static_cast<float>(reward_of(value_for(mover, *outcome))) : 0;
      if (outcome) restart(row);
    }
    update_masks();
  }

  void observe(std::span<std::int8_t> observations) const override {
    std::fill(observations.begin(), observations.end(), 0);
    const std::size_t bytes = observations.size() / size();
    for (std::size_t row = 0; row < size(); ++row) {
      write_observation(*rules_, positions_[row], &observations[row * bytes]);
    }
  }

  void sample(Random& random, std::int64_t* actions) const override {
    for (std::size_t row = 0; row < size(); ++row) {
      const Move move = random.pick(legal_moves(*rules_, positions_[row]).span());
      actions[row] = action_of(rules_->shape(), move);
    }
  }

 private:
  [[nodiscard]] std::size_t size() const { return positions_.size(); }

  void restart(std::size_t row) {
    positions_[row] = start_;
    if constexpr (R::can_repeat) histories_[row].clear();
  }

  void play(std::size_t row, Move move) {
    Position& position = positions_[row];
    if constexpr (R::can_repeat) histories_[row].push_back(position);
    rules_->advance(position, move);
    if constexpr (R::can_repeat) {
      // These games are short, so a History's table would not pay.
      const std::vector<Position>& earlier = histories_[row];
      if (std::count(earlier.begin(), earlier.end(), position) >= 2) {
        position.outcome = Outcome::Draw;
      }
    }
  }

  void update_masks() {
    std::fill(masks_.begin(), masks_.end(), 0);
    for (std::size_t row = 0; row < size(); ++row) {
      write_mask(*rules_, positions_[row], &masks_[row * actions_]);
    }
  }

  [[noreturn]] void refuse(std::size_t row, std::int64_t action) const {
    try {
      const Move move = move_of(game_, action);
      throw IllegalMove(
          cat("Row ", row, ", action ", action, ": ", rules_->refusal(positions_[row], move)));
    } catch (const InvalidInput& error) {
      throw InvalidInput(cat("Row ", row, ": ", error.what()));
    }
  }

  Game game_;  // It keeps the rules alive.
  const R* rules_;
  Position start_;
  int actions_;
  std::vector<Position> positions_;
  std::vector<std::vector<Position>> histories_;  // The earlier positions, where they can repeat.
  std::vector<std::uint8_t> masks_;
};

}  // namespace

std::unique_ptr<Batch> make_batch(const Game& start, std::size_t size) {
  return visit_model(start, [&]<class R>(const R& rules, auto history) -> std::unique_ptr<Batch> {
    return std::make_unique<BatchOf<R>>(start, rules, history.back(), size);
  });
}

}  // namespace ttt
