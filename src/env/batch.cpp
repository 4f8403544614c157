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

  // A position, and the ones before it where they can repeat.
  struct Start {
    Position position;
    std::vector<Position> earlier;
  };

  // What never changes, and is shared with the batches that are taken from this one.
  struct Setting {
    Game game;  // It keeps the rules alive.
    const R* rules;
    std::vector<Start> starts;
    bool restarts = false;
  };

  BatchOf(std::shared_ptr<const Setting> setting, std::size_t size)
      : setting_(std::move(setting)),
        rules_(setting_->rules),
        shape_(rules_->shape()),
        actions_(action_count(shape_)),
        starts_(size),
        positions_(size),
        histories_(R::can_repeat ? size : 0),
        masks_(size * actions_) {}

  static std::unique_ptr<Batch> of(const R& rules, std::span<const Game* const> games,
                                   bool restarts) {
    const auto setting = std::make_shared<Setting>(Setting{*games[0], &rules, {}, restarts});
    for (const Game* game : games) {
      const auto line = static_cast<const Model<R>&>(game->state()).history().positions();
      const auto earlier = line.first(R::can_repeat ? line.size() - 1 : 0);
      setting->starts.push_back({line.back(), {earlier.begin(), earlier.end()}});
    }
    auto batch = std::make_unique<BatchOf>(setting, games.size());
    for (std::size_t row = 0; row < games.size(); ++row) {
      batch->starts_[row] = &setting->starts[row];
    }
    (*batch).reset();
    return batch;
  }

  [[nodiscard]] std::size_t size() const override { return positions_.size(); }

  [[nodiscard]] std::unique_ptr<Batch> take(std::span<const std::int64_t> rows) const override {
    auto batch = std::make_unique<BatchOf>(setting_, rows.size());
    for (std::size_t row = 0; row < rows.size(); ++row) {
      batch->starts_[row] = starts_[rows[row]];
      batch->positions_[row] = positions_[rows[row]];
      if constexpr (R::can_repeat) batch->histories_[row] = histories_[rows[row]];
      std::copy_n(&masks_[rows[row] * actions_], actions_, &batch->masks_[row * actions_]);
    }
    return batch;
  }

  [[nodiscard]] std::span<const std::uint8_t> masks() const override { return masks_; }

  void reset() override {
    for (std::size_t row = 0; row < size(); ++row) restart(row);
    update_masks();
  }

  void step(const std::int64_t* actions, float* rewards, bool* done) override {
    for (std::size_t row = 0; row < size(); ++row) {
      const std::int64_t action = actions[row];
      const bool is_legal =
          action >= 0 && action < actions_ && masks_[(row * actions_) + action] != 0;
      if (!is_legal && !positions_[row].outcome) refuse(row, action);
    }
    for (std::size_t row = 0; row < size(); ++row) {
      done[row] = true;
      rewards[row] = 0;
      if (positions_[row].outcome) continue;
      const Mark mover = positions_[row].to_move;
      const Move move = move_of(shape_, static_cast<int>(actions[row]));
      play(row, landed(*rules_, positions_[row], move));
      const std::optional<Outcome> outcome = positions_[row].outcome;
      done[row] = outcome.has_value();
      if (!outcome) continue;
      rewards[row] = static_cast<float>(reward_of(value_for(mover, *outcome)));
      if (setting_->restarts) restart(row);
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
      const MoveList moves = legal_moves(*rules_, positions_[row]);
      actions[row] = moves.size() == 0 ? -1 : action_of(shape_, random.pick(moves.span()));
    }
  }

 private:
  void restart(std::size_t row) {
    positions_[row] = starts_[row]->position;
    if constexpr (R::can_repeat) histories_[row] = starts_[row]->earlier;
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
      if (!positions_[row].outcome) write_mask(*rules_, positions_[row], &masks_[row * actions_]);
    }
  }

  [[noreturn]] void refuse(std::size_t row, std::int64_t action) const {
    try {
      static_cast<void>(move_of(setting_->game, action));  // It refuses what is no action.
      const Move move = landed(*rules_, positions_[row], move_of(shape_, static_cast<int>(action)));
      throw IllegalMove(
          cat("Row ", row, ", action ", action, ": ", rules_->refusal(positions_[row], move)));
    } catch (const InvalidInput& error) {
      throw InvalidInput(cat("Row ", row, ": ", error.what()));
    }
  }

  std::shared_ptr<const Setting> setting_;
  const R* rules_;
  Shape shape_;
  int actions_;
  std::vector<const Start*> starts_;
  std::vector<Position> positions_;
  std::vector<std::vector<Position>> histories_;  // The earlier positions, where they can repeat.
  std::vector<std::uint8_t> masks_;
};

}  // namespace

std::unique_ptr<Batch> make_batch(std::span<const Game* const> games, bool restarts) {
  for (std::size_t row = 0; row < games.size(); ++row) {
    if (games[row]->name() != games[0]->name()) {
      throw InvalidInput(cat("Row ", row, " is ", games[row]->name(), ", but row 0 is ",
                             games[0]->name(), ". A batch has one kind of game."));
    }
    if (restarts && games[row]->outcome()) {
      throw InvalidInput(cat("Row ", row, " is over, so it cannot start again from there."));
    }
  }
  return visit_model(*games[0], [&]<class R>(const R& rules, auto) {
    return BatchOf<R>::of(rules, games, restarts);
  });
}

}  // namespace ttt
