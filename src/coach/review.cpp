#include "coach/review.hpp"

#include "base/contains.hpp"
#include "coach/hindsight.hpp"
#include "game/queries.hpp"
#include "game/state.hpp"

namespace ttt {
namespace {

constexpr std::size_t most_moments = 3;

// A side with this expected score is still in the game.
constexpr double least_holding_score = 0.4;

// Each move's time is split between rating its position and conclude(). The latter gets as much as
// 15 moves' worth even in a short game, since a wrong turning point would spoil the review.
constexpr double share_for_rating = 0.75;
constexpr int moves_of_time_to_conclude = 15;

class Reviewer {
 public:
  Reviewer(const Game& game, std::vector<RatedPosition> positions, std::optional<Mark> resigned,
           Budget& budget)
      : game_(game),
        resigned_(resigned),
        positions_(std::move(positions)),
        count_(std::min(positions_.size(), game.moves().size())),
        budget_(budget) {}

  GameReview run() {
    // In a solved game the ratings are exact already.
    if (!is_solved(game_)) {
      carry_proofs_forward();
      test_moments();
    }
    GameReview review{{}, decisive(), moments(), resigned_};
    if (const std::optional<Evaluation> worth = worth_at_resignation()) {
      review.resigned_too_soon = worth->value == Value::Draw || worth->value == Value::Win;
    }
    Game position = game_after(game_, 0);
    for (std::size_t ply = 0; ply < count_; ++ply) {
      const bool matters = contains(review.moments, ply);
      // A game may slip away by steps of which none is large. The largest is still to blame.
      const bool is_blamed = review.decisive == ply && verdict(ply) == Verdict::Unknown;
      Budget part(budget_, 0.3);
      review.moves.push_back(judge(position, played(ply),
                                   is_blamed ? Verdict::Doubtful : verdict(ply), ratings(ply),
                                   matters ? &part : nullptr));
      position.play(played(ply));
    }

    return review;
  }

 private:
  [[nodiscard]] Move played(std::size_t ply) const { return game_.moves()[ply]; }
  std::vector<Rating>& ratings(std::size_t ply) { return positions_[ply].moves; }
  Verdict verdict(std::size_t ply) { return verdict_on(played(ply), ratings(ply)); }
  double cost(std::size_t ply) { return cost_of(played(ply), ratings(ply)); }

  void carry_proofs_forward() {
    Game after = game_after(game_, 0);
    for (std::size_t ply = 0; ply + 1 < positions_.size(); ++ply) {
      after.play(played(ply));
      carry_forward(rating_of(played(ply), ratings(ply)), after, ratings(ply + 1), budget_);
    }
  }

  void carry_all_back() {
    for (std::size_t next = positions_.size(); next-- > 1;) {
      carry_back(played(next - 1), ratings(next - 1), ratings(next));
    }
  }

  // A move is only to blame if another was better. When that other fails a deeper look, the blame
  // goes to an earlier move, which is then tested in its turn.
  void test_moments() {
    std::vector<bool> tested(count_);
    for (;;) {
      carry_all_back();
      const std::vector<std::size_t> plies = moments();
      const auto next = std::find_if(plies.begin(), plies.end(),
                                     [&tested](std::size_t ply) { return !tested[ply]; });
      if (next == plies.end() || !budget_.remains()) return;
      tested[*next] = true;
      test_alternatives(game_after(game_, *next), played(*next), ratings(*next), budget_);
    }
  }

  // The loser's costliest move since it last held the game. Where values are exact, that is its
  // last mistake.
  std::optional<std::size_t> turning_point(Mark loser) {
    std::optional<std::size_t> point;
    double highest = doubtful_score_drop / 10;
    for (std::size_t ply = count_; ply-- > 0;) {
      if ((ply % 2 == 0) != (game_.first() == loser)) continue;
      if (cost(ply) > highest) {
        point = ply;
        highest = cost(ply);
      }
      if (point && ratings(ply).front().evaluation.estimate >= least_holding_score) break;
    }
    return point;
  }

  // The last win that was let go, or put off until the position repeated.
  std::optional<std::size_t> last_win_missed() {
    for (std::size_t ply = count_; ply-- > 0;) {
      const Value value = rating_of(played(ply), ratings(ply)).evaluation.value;
      if (verdict(ply) == Verdict::Slow || (is_error(verdict(ply)) && value == Value::Draw)) {
        return ply;
      }
    }
    return std::nullopt;
  }

  // Of the last position, for the side that gave up there.
  std::optional<Evaluation> worth_at_resignation() {
    if (!resigned_ || positions_.size() <= game_.moves().size()) return std::nullopt;
    Evaluation worth = evaluate_position(positions_.back().moves);
    if (game_.to_move() != resigned_) {
      worth = {flipped(worth.value), worth.plies, 1 - worth.estimate};
    }
    return worth;
  }

  std::optional<std::size_t> decisive() {
    if (const std::optional<Evaluation> worth = worth_at_resignation()) {
      return worth->estimate < least_holding_score ? turning_point(*resigned_) : std::nullopt;
    }
    const std::optional<Outcome> outcome = game_.outcome();
    if (!outcome || count_ < game_.moves().size()) return std::nullopt;
    if (outcome == Outcome::Draw) return last_win_missed();
    return turning_point(outcome == Outcome::XWins ? Mark::O : Mark::X);
  }

  // To pass up a win in one move costs nothing if the win is still there, but it is worth a word.
  double weight(std::size_t ply) {
    const bool dawdles =
        verdict(ply) == Verdict::Slow && ratings(ply).front().evaluation.plies == 1;
    return dawdles ? doubtful_score_drop : cost(ply);
  }

  std::vector<std::size_t> moments() {
    const std::optional<std::size_t> first = decisive();
    std::vector<std::size_t> plies;
    for (std::size_t ply = count_; ply-- > 0;) {
      if (ply != first && weight(ply) >= doubtful_score_drop) plies.push_back(ply);
    }
    std::stable_sort(plies.begin(), plies.end(),
                     [this](std::size_t a, std::size_t b) { return weight(a) > weight(b); });
    plies.resize(std::min(plies.size(), most_moments - (first ? 1 : 0)));
    std::sort(plies.begin(), plies.end());
    if (first) plies.insert(plies.begin(), *first);
    return plies;
  }

  const Game& game_;
  std::optional<Mark> resigned_;
  std::vector<RatedPosition> positions_;
  std::size_t count_;  // Of the moves that can be judged.
  Budget& budget_;
};

}  // namespace

Limits limits_in_play(Limits limits) {
  limits.seconds /= 5;
  return limits;
}

std::size_t positions_to_rate(const Game& game) {
  return game.moves().size() + (game.outcome() || game.moves().empty() ? 0 : 1);
}

RatedPosition rate_for_review(const Game& position, const Limits& limits) {
  Budget budget(limits);
  return {rate_moves(position, budget, share_for_rating)};
}

GameReview conclude(const Game& game, std::vector<RatedPosition> positions, const Limits& limits,
                    std::optional<Mark> resigned) {
  Budget budget(
      {limits.seconds * moves_of_time_to_conclude, limits.cancel,
       std::min(limits.nodes, UINT64_MAX / moves_of_time_to_conclude) * moves_of_time_to_conclude});
  return conclude_within(budget, game, std::move(positions), resigned);
}

GameReview conclude_within(Budget& budget, const Game& game, std::vector<RatedPosition> positions,
                           std::optional<Mark> resigned) {
  return Reviewer(game, std::move(positions), resigned, budget).run();
}

GameReview review_game(const Game& game, const Limits& limits,
                       const std::function<void(std::size_t)>& progress,
                       std::optional<Mark> resigned) {
  std::vector<RatedPosition> positions;
  Game position = game_after(game, 0);
  for (std::size_t ply = 0; ply < positions_to_rate(game); ++ply) {
    if (ply > 0) position.play(game.moves()[ply - 1]);
    RatedPosition rated = rate_for_review(position, limits);
    if (limits.cancelled()) break;
    positions.push_back(std::move(rated));
    if (progress) progress(positions.size());
  }
  return conclude(game, std::move(positions), limits, resigned);
}

Review review(const Game& game, const Limits& limits) {
  const GameReview whole = review_game(game, limits);
  Review result{{}, whole.decisive};
  for (const JudgedMove& move : whole.moves) result.moves.push_back(to_move_review(game, move));
  return result;
}

bool is_worth_a_try(const GameReview& review, std::size_t index) {
  return review.moves[index].verdict == Verdict::Mistake || contains(review.moments, index);
}

}  // namespace ttt
