#include "coach/words/estimates.hpp"

#include "base/contains.hpp"
#include "coach/words/effects.hpp"
#include "game/state.hpp"

namespace ttt {
namespace {

// Further on, the search has hardly looked.
constexpr std::size_t longest_expected_line = 7;

// The mover's first gain along the line, unless the opponent has one before it.
std::optional<Explanation> gain_along(Shape shape, const std::vector<Facts>& line) {
  const MoveWords words(shape, line.front());
  for (const Facts& step : line) {
    const std::vector<Line> gains =
        step.boards ? std::vector<Line>{step.boards->made} : step.new_threes();
    if (gains.empty() || gains.front().empty()) continue;
    if (step.mover != line.front().mover) break;
    // Any other line would be drawn where there is little to see yet.
    if (&step > line.data() + 2 || !contains(gains.front(), line.front().move.to())) break;
    const Annotations picture = lines_of(step.mover, gains, 1);
    return step.boards ? words.of_mover(says::aims_at_board, picture, step.boards->board)
                       : words.of_mover(says::aims_at_three, picture);
  }
  return std::nullopt;
}

// A move is tempting if it achieves something at once.
std::optional<Explanation> loss_by_tempting_move(const Game& game, const Facts& move,
                                                 const std::vector<Rating>& ratings) {
  const Shape shape = game.state().kind().shape;
  const MoveWords words(shape, move);
  for (const Rating& rating : std::span(ratings).subspan(1)) {
    const bool loses = rating.evaluation.value == Value::Loss;
    if (!loses && (!move.boards || move.boards->gives)) continue;
    const Facts facts = game.state().facts(rating.move);
    const MoveWords tempting(shape, facts);
    if (facts.outcome || (tempting.effects().empty() && (loses || !tempting.small_gain()))) {
      continue;
    }
    Explanation warning = words.of_opponent(says::safer_than_loss);
    if (!loses) {
      const std::optional<Explanation> gift = tempting.handover();
      if (!gift || !gift->sentence.is(says::gives_board)) continue;
      warning = words.of_opponent(says::safer_than_gift, {gift->annotations.threats},
                                  gift->sentence.board);
    }
    warning.sentence.other = rating.move;
    warning.annotations.cells = {rating.move.to()};
    return warning;
  }
  return std::nullopt;
}

}  // namespace

std::vector<Facts> expected_line(const Game& game, const Rating& rating) {
  std::vector<Facts> line = {game.state().facts(rating.move)};
  Game later = game;
  for (const Move move : rating.line) {
    later.play(line.back().move);
    if (later.outcome() || line.size() == longest_expected_line) break;
    line.push_back(later.state().facts(move));
  }
  return line;
}

std::optional<Explanation> why_it_looks_good(const Game& game, const std::vector<Facts>& line,
                                             const std::vector<Rating>& ratings) {
  if (auto gain = gain_along(game.state().kind().shape, line)) return gain;
  if (line.front().move != ratings.front().move) return std::nullopt;
  return loss_by_tempting_move(game, line.front(), ratings);
}

Explanation why_it_looks_weak(Shape shape, const std::vector<Facts>& line) {
  const MoveWords words(shape, line.front());
  const std::optional<Explanation> handover = words.handover();
  if (handover && !handover->sentence.is(says::sends)) return *handover;
  if (line.size() == 1) return words.of_mover(says::looks_weak);
  Explanation answer = words.of_opponent(says::allows_answer, cell_of(line[1].move));
  answer.sentence.other = line[1].move;
  return answer;
}

}  // namespace ttt
