// State and Engine for one family of rules.
#pragma once

#include <functional>
#include <utility>

#include "base/message.hpp"
#include "game/state.hpp"
#include "rules/history.hpp"
#include "search/tactics.hpp"

namespace ttt {

// One game of a family, shared by every Game that plays it.
template <Rules R>
struct Variant {
  Kind kind;
  std::shared_ptr<const R> rules;
  std::function<std::unique_ptr<Engine>()> make_engine;
};

template <Rules R>
class Model final : public State {
 public:
  using Position = typename R::Position;

  Model(std::shared_ptr<const Variant<R>> variant, const Position& position)
      : variant_(std::move(variant)), rules_(variant_->rules.get()), history_(position) {
    refresh();
  }

  [[nodiscard]] const History<R>& history() const { return history_; }

  [[nodiscard]] const Kind& kind() const override { return variant_->kind; }

  [[nodiscard]] std::unique_ptr<State> clone() const override {
    return std::make_unique<Model>(*this);
  }

  [[nodiscard]] std::unique_ptr<Engine> make_engine() const override {
    return variant_->make_engine();
  }

  [[nodiscard]] std::unique_ptr<State> start() const override {
    return std::make_unique<Model>(variant_, history_.positions().front());
  }

  [[nodiscard]] std::unique_ptr<State> start(Mark first) const override {
    return std::make_unique<Model>(variant_, rules_->start(first));
  }

  [[nodiscard]] std::unique_ptr<State> start(std::string_view board) const override {
    return std::make_unique<Model>(variant_, rules_->read(read_board(rules_->shape(), board)));
  }

  void play(Move move) override {
    const int earlier_visits = history_.play(*rules_, move);
    if (fresh_moves_ == moves.size() && earlier_visits == 0) ++fresh_moves_;
    moves.push_back(move);
    refresh();
  }

  void rewind(std::size_t moves_to_keep) override {
    history_.truncate(moves_to_keep + 1);
    moves.resize(moves_to_keep);
    fresh_moves_ = std::min(fresh_moves_, moves_to_keep);
    refresh();
  }

  [[nodiscard]] std::optional<Mark> at(int cell) const override {
    return rules_->at(position(), cell);
  }

  [[nodiscard]] std::string board() const override { return board_of(*rules_, position()); }

  [[nodiscard]] View view() const override {
    View view;
    view.shape = kind().shape;
    for (int cell = 0; cell < view.shape.cells(); ++cell) {
      const int row = cell / view.shape.columns;
      view.cells.push_back({cell_name(view.shape, cell),
                            static_cast<double>(cell % view.shape.columns),
                            static_cast<double>(row)});
      if (const std::optional<Mark> mark = at(cell)) view.cells.back().pieces = {{*mark}};
    }
    view.moves.assign(legal.begin(), legal.end());
    if (!moves.empty()) view.last = moves.back();
    rules_->decorate(position(), view);
    if (R::can_repeat && outcome == Outcome::Draw) {
      view.note = tr("The same position came up three times.");
    }
    return view;
  }

  [[nodiscard]] Move landed(Move move) const override {
    return ttt::landed(*rules_, position(), move);
  }

  [[nodiscard]] std::string refusal(Move move) const override {
    return rules_->refusal(position(), move);
  }

  [[nodiscard]] Facts facts(Move move) const override {
    const Position after = played(*rules_, position(), move);
    if (history_.is_third_occurrence(after)) {
      Facts facts{move, to_move, Outcome::Draw};
      facts.before = rules_->facts(position(), move).before;
      facts.third_time = true;
      return facts;
    }
    Facts facts = rules_->facts(position(), move);
    facts.repetition_near = fresh_moves_ < moves.size() || history_.occurrences(after) > 0;
    return facts;
  }

  [[nodiscard]] bool loses_in_one(Move move) const override {
    MoveList replies;
    return safety(*rules_, position(), move, replies) < 0;
  }

  [[nodiscard]] MoveList sensible_moves() const override {
    return ttt::sensible_moves(*rules_, position());
  }

  [[nodiscard]] MoveList habitual_moves() const override {
    if constexpr (SmallRules<R>) return ttt::habitual_moves(*rules_, position());
    return sensible_moves();
  }

 private:
  [[nodiscard]] const Position& position() const { return history_.back(); }

  void refresh() {
    to_move = position().to_move;
    outcome = position().outcome;
    legal.clear();
    if (!outcome) rules_->list_moves(position(), legal);
  }

  std::shared_ptr<const Variant<R>> variant_;
  const R* rules_;
  History<R> history_;
  std::size_t fresh_moves_ = 0;  // Those made before any position came up twice.
};

// Calls `visit(rules, history)` with the types of the game's own family, for work that is too hot
// for virtual calls. The caller includes the rules of every family.
template <class Visit>
auto visit_model(const Game& game, const Visit& visit) {
  const auto with = [&]<class R>(const R* rules) {
    return visit(*rules, static_cast<const Model<R>&>(game.state()).history().positions());
  };
  return std::visit(with, game.state().kind().rules);
}

template <Rules R, class Search>
class SearchEngine final : public Engine {
 public:
  SearchEngine(std::shared_ptr<const R> rules, Search search)
      : rules_(std::move(rules)), search_(std::move(search)) {}

  std::vector<Rating> rate_all_moves(const Game& game, Budget& budget) override {
    return search_.rate(history(game), budget);
  }

  std::vector<Move> best_moves(const Game& game, Budget& budget, Random& random) override {
    return search_.rank(history(game), budget, random);
  }

  std::vector<Rating> find_endings(const Game& game, int plies, Budget& budget) override {
    if constexpr (!Search::exact) {
      return search_.measure(history(game), plies, budget);
    } else {
      return rate_all_moves(game, budget);
    }
  }

  Proof solve(const Game& game, Budget& budget, std::size_t memory) override {
    return search_.solve(history(game), budget, memory);
  }

 private:
  // An engine is made by a game, and serves only games of those rules.
  static const History<R>& history(const Game& game) {
    return static_cast<const Model<R>&>(game.state()).history();
  }

  std::shared_ptr<const R> rules_;  // The search points into them.
  Search search_;
};

// The start of the game that has these rules and this search.
template <class Search, Rules R>
std::unique_ptr<State> make_state(std::string name, GameTraits traits, R game_rules) {
  const auto rules = std::make_shared<const R>(std::move(game_rules));
  const auto variant = std::make_shared<Variant<R>>();
  variant->kind = {std::move(name), traits,        rules->shape(),
                   Search::exact,   R::can_repeat, rules.get()};
  variant->rules = rules;
  variant->make_engine = [rules, search = Search(*rules)] {
    return std::make_unique<SearchEngine<R, Search>>(rules, search);
  };
  return std::make_unique<Model<R>>(variant, rules->start(Mark::X));
}

}  // namespace ttt
