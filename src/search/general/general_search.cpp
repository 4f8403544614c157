#include "search/general/general_search.hpp"

#include <mutex>

#include "search/general/judge.hpp"
#include "search/tactics.hpp"

namespace ttt {
namespace {

// A game with cycles is not followed further than this.
constexpr int longest_cyclic_game = 60;

// What there is hope of proving in the time of a move.
enum class Reach : std::uint8_t { Threats, Wins, Values };

template <Rules R>
Reach reach_at(const R& /*rules*/, const typename R::Position& /*position*/) {
  return Reach::Values;
}

Reach reach_at(const LineGame& rules, const LineGame::Position& position) {
  if (position.empties <= (rules.recipe().gravity ? 49 : 30)) return Reach::Values;
  return proves_best_first(rules) ? Reach::Wins : Reach::Threats;
}

// The work on one position.
template <Rules R>
class Inquiry {
 public:
  using Position = typename R::Position;

  Inquiry(const R& rules, const History<R>& history, GameJudge<Position>& judge)
      : rules_(rules),
        history_(history),
        position_(history.back()),
        reach_(reach_at(rules, position_)),
        judge_(judge),
        questions_(rules, judge, position_) {}

  std::vector<Rating> rate(Budget& budget) {
    std::vector<Rating> ratings = blank_ratings();
    if (reach_ != Reach::Threats) prefer_a_forcing_win(ratings, budget);
    if (Budget part(budget, 0.95); R::can_repeat) {
      questions_.measure(ratings, longest_cyclic_game, part);
    } else {
      questions_.find_all(ratings, reach_ == Reach::Threats ? 0.15 : 0.8, part);
    }
    sort_best_first(ratings);
    prefer_the_best_try(ratings, budget);
    show_endings(ratings, budget);
    std::vector<Move> open;
    for (const Rating& rating : ratings) {
      if (is_open(rating)) open.push_back(rating.move);
    }
    if (open.empty()) return ratings;
    std::erase_if(ratings, is_open);
    for (Rating& rating : judge_.estimates(position_, open, budget)) {
      ratings.push_back(std::move(rating));
    }
    sort_best_first(ratings);
    return ratings;
  }

  std::vector<Rating> measure(int plies, Budget& budget) {
    std::vector<Rating> ratings = blank_ratings();
    questions_.measure(ratings, plies, budget);
    sort_best_first(ratings);
    return ratings;
  }

  Proof solve(Budget& budget) {
    if (!R::can_repeat) return questions_.prove(budget);
    // Only a distance shows that a win makes progress.
    std::vector<Rating> ratings = blank_ratings();
    questions_.measure(ratings, longest_cyclic_game, budget, Until::FirstWin);
    sort_best_first(ratings);
    const Value value = evaluate_position(ratings).value;
    return value == Value::Unknown ? Proof() : Proof{value, ratings.front().move};
  }

  std::vector<Move> rank(Budget& budget, Random& random) {
    std::vector<Rating> ratings = blank_ratings();
    sort_best_first(ratings);
    if (ratings.front().evaluation.value == Value::Win) return {ratings.front().move};
    std::vector<Move> moves = judge_.safe_moves(position_);
    if (moves.empty()) {
      return {ratings.front().evaluation.value == Value::Draw
                  ? ratings.front().move
                  : sensible_moves(rules_, position_)[0]};
    }
    if (moves.size() == 1) return moves;
    for (int i = 1; i < std::ssize(moves); ++i) std::swap(moves[i], moves[random.below(i + 1)]);

    if (const std::optional<Move> win = find_win(budget)) return {*win};
    if (reach_ == Reach::Threats) return judge_.sorted(position_, moves, budget);
    {
      Budget part(budget, 0.3);
      moves = judge_.sorted(position_, moves, part);
    }
    if (reach_ == Reach::Wins) return without_losses(std::move(moves), budget);
    ratings = blank_ratings(moves);
    R::can_repeat ? questions_.measure(ratings, longest_cyclic_game, budget, Until::FirstWin)
                  : sift(ratings, budget);
    return best_of(std::move(ratings));
  }

 private:
  static bool is_open(const Rating& rating) { return rating.evaluation.value == Value::Unknown; }

  [[nodiscard]] std::vector<Rating> blank_ratings(std::span<const Move> moves) const {
    std::vector<Rating> ratings = questions_.blank_ratings(moves);
    for (Rating& rating : ratings) {
      if (history_.is_third_occurrence(played(rules_, position_, rating.move))) {
        rating.evaluation = proven(Value::Draw);
      }
    }
    return ratings;
  }

  [[nodiscard]] std::vector<Rating> blank_ratings() const {
    return blank_ratings(legal_moves(rules_, position_).span());
  }

  // A win that is near comes before one that is merely sure.
  std::optional<Move> find_win(Budget& whole) {
    if (R::can_repeat) return std::nullopt;
    Budget budget(whole, reach_ == Reach::Threats ? 0.03 : 0.45);
    const Mark mover = position_.to_move;
    for (int plies = 3; plies <= (reach_ == Reach::Values ? 7 : 3); plies += 2) {
      Budget part(budget, reach_ == Reach::Threats ? 0.3 : 0.02);
      const std::optional<Answer> answer = judge_.wins_within(plies, mover, position_, part);
      if (answer && answer->wins) return answer->move;
    }
    const std::optional<Answer> answer = judge_.wins(mover, position_, budget);
    return answer && answer->wins ? std::optional(answer->move) : std::nullopt;
  }

  // Sorting keeps it ahead of its equals.
  static Rating& put_first(Move move, std::vector<Rating>& ratings) {
    Rating* found = &rating_of(move, ratings);
    std::rotate(ratings.data(), found, found + 1);
    return ratings.front();
  }

  // One win is far sooner proven than every move's value, and master's is the most forcing.
  void prefer_a_forcing_win(std::vector<Rating>& ratings, Budget& whole) {
    Budget budget(whole, 0.5);
    const std::optional<Move> win = find_win(budget);
    if (!win) return;
    if (Rating& rating = put_first(*win, ratings); is_open(rating)) {
      rating.evaluation = proven(Value::Win);
    }
  }

  // Of moves that all lose, and nobody knows how soon, the best try is the one that looks best.
  void prefer_the_best_try(std::vector<Rating>& ratings, Budget& whole) {
    const Evaluation& best = ratings.front().evaluation;
    if (best.value != Value::Loss || best.plies) return;
    const std::vector<Move> safe = judge_.safe_moves(position_);
    if (safe.size() < 2) return;
    Budget budget(whole, 0.5);
    put_first(judge_.sorted(position_, safe, budget).front(), ratings);
    sort_best_first(ratings);
  }

  // Drops the likeliest move for as long as it is proven to lose. If all lose, all stay.
  std::vector<Move> without_losses(std::vector<Move> moves, Budget& budget) {
    const auto may_hold = [&](Move move) {
      const Position after = played(rules_, position_, move);
      const std::optional<Answer> loses = judge_.wins(after.to_move, after, budget);
      return !loses || !loses->wins;
    };
    const auto first = std::find_if(moves.begin(), moves.end(), may_hold);
    if (first != moves.end()) moves.erase(moves.begin(), first);
    return moves;
  }

  // Proves the likeliest move that is still open, and then the next, until one wins.
  void sift(std::vector<Rating>& ratings, Budget& budget) {
    for (Rating& rating : ratings) {
      if (!is_open(rating)) continue;
      const Position after = played(rules_, position_, rating.move);
      if (!has_draw(ratings)) {
        const std::optional<Answer> loses = judge_.wins(after.to_move, after, budget);
        if (!loses) return;
        rating.evaluation = proven(loses->wins ? Value::Loss : Value::Draw);  // At least.
        if (loses->wins) continue;
      }
      const std::optional<Answer> wins = judge_.wins(position_.to_move, after, budget);
      if (wins && wins->wins) rating.evaluation = proven(Value::Win);
      if (!wins || wins->wins) return;
    }
  }

  static bool has_draw(const std::vector<Rating>& ratings) {
    return std::any_of(ratings.begin(), ratings.end(),
                       [](const Rating& rating) { return rating.evaluation.value == Value::Draw; });
  }

  // A win stands alone, and so does a draw where the rest may lose. Losses stay only if all lose.
  static std::vector<Move> best_of(std::vector<Rating> ratings) {
    // A draw by repetition is no reason to stop trying.
    if (R::can_repeat && is_open(ratings.front())) ratings.front().evaluation = estimated(0.51);
    sort_best_first(ratings);
    const Value best = ratings.front().evaluation.value;
    if (best == Value::Win) ratings.resize(1);
    std::erase_if(ratings,
                  [best](const Rating& rating) { return rating.evaluation.value != best; });
    return moves_of(ratings);
  }

  // Gives each move whose distance is known the rest of its game, for the coach.
  void show_endings(std::vector<Rating>& ratings, Budget& whole) {
    Budget budget(whole, 0.5);
    for (Rating& rating : ratings) {
      const Mark winner =
          rating.evaluation.value == Value::Win ? position_.to_move : other(position_.to_move);
      Position position = played(rules_, position_, rating.move);
      std::vector<Move> line;
      for (int plies = rating.evaluation.plies.value_or(0) - 1; plies > 0 && !position.outcome;
           --plies) {
        // The loser's best is what holds if the winner has a ply less.
        const auto answer = judge_.wins_within(plies - (position.to_move == winner ? 0 : 1), winner,
                                               position, budget);
        if (!answer || answer->move == Move()) break;
        line.push_back(answer->move);
        rules_.advance(position, answer->move);
      }
      if (line.size() >= rating.line.size()) rating.line = std::move(line);
    }
  }

  const R& rules_;
  const History<R>& history_;
  Position position_;
  Reach reach_;
  GameJudge<Position>& judge_;
  Questions<R, GameJudge<Position>> questions_;
};

}  // namespace

// The board is made when the first copy of the search needs it.
template <Rules R>
struct GeneralSearch<R>::Shared {
  std::once_flag once;
  MakeJudge<R> make_judge;
};

template <Rules R>
GeneralSearch<R>::GeneralSearch(const R& rules)
    : rules_(&rules), shared_(std::make_shared<Shared>()) {}

template <Rules R>
std::unique_ptr<GameJudge<typename R::Position>> GeneralSearch<R>::make_judge(
    std::size_t memory) const {
  std::call_once(shared_->once, [this] { shared_->make_judge = judges_for(*rules_); });
  return shared_->make_judge(memory);
}

template <Rules R>
std::vector<Rating> GeneralSearch<R>::rate(const History<R>& history, Budget& budget) const {
  return Inquiry(*rules_, history, *make_judge(memory_for_a_move)).rate(budget);
}

template <Rules R>
std::vector<Move> GeneralSearch<R>::rank(const History<R>& history, Budget& budget,
                                         Random& random) {
  if (!judge_ || budget.is_repeatable()) judge_ = make_judge(memory_for_a_move);
  return Inquiry(*rules_, history, *judge_).rank(budget, random);
}

template <Rules R>
std::vector<Rating> GeneralSearch<R>::measure(const History<R>& history, int plies,
                                              Budget& budget) const {
  return Inquiry(*rules_, history, *make_judge(memory_for_a_move)).measure(plies, budget);
}

template <Rules R>
Proof GeneralSearch<R>::solve(const History<R>& history, Budget& budget, std::size_t memory) const {
  return Inquiry(*rules_, history, *make_judge(memory)).solve(budget);
}

template class GeneralSearch<LineGame>;
template class GeneralSearch<Numerical>;
template class GeneralSearch<Stacking>;

}  // namespace ttt
