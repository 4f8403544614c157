// Facts found by trying every move, for the games in which there are few.
#pragma once

#include "rules/rules.hpp"

namespace ttt {

// Keeps one win for each cell, since one block stops all that land there.
inline void add_win(std::vector<WinningMove>& wins, WinningMove win) {
  const auto place = std::find_if(wins.begin(), wins.end(), [&](const WinningMove& known) {
    return known.move.to() >= win.move.to();
  });
  if (place == wins.end() || place->move.to() != win.move.to()) wins.insert(place, std::move(win));
}

// The moves with which `side` would win at once, were it its turn.
// `rules.lines(position, side)` must list that side's complete lines.
template <class R>
std::vector<WinningMove> winning_moves(const R& rules, typename R::Position position, Mark side) {
  position.to_move = side;
  std::vector<WinningMove> wins;
  for (const Move move : legal_moves(rules, position)) {
    const auto after = played(rules, position, move);
    if (after.outcome != win_for(side)) continue;
    const std::vector<Line> lines = rules.lines(after, side);
    add_win(wins, {move, lines.empty() ? Line() : lines.front()});
  }
  return wins;
}

template <class R>
Prospects prospects_by_trial(const R& rules, typename R::Position position, Mark side) {
  position.to_move = side;
  Prospects prospects{winning_moves(rules, position, side)};
  if (!prospects.wins.empty()) return prospects;
  for (const Move move : legal_moves(rules, position)) {
    const auto after = played(rules, position, move);
    const std::vector<WinningMove> wins = winning_moves(rules, after, side);
    if (wins.size() < 2 || !winning_moves(rules, after, other(side)).empty()) continue;
    if (prospects.forks.empty()) prospects.fork_lines = {wins[0].line, wins[1].line};
    prospects.forks.push_back(move);
  }
  return prospects;
}

// The mover needs one more turn to carry out a threat, and two for a fork.
inline void drop_late_threats(Facts& facts, int empty_cells) {
  if (empty_cells < 2) facts.after[facts.mover].wins.clear();
  if (empty_cells < 4) facts.after[facts.mover].forks.clear();
}

// The move, and how it ends the game if it does.
template <class R>
Facts ending_facts(const R& rules, const typename R::Position& after, Move move) {
  Facts facts{move, other(after.to_move), after.outcome};
  if (!after.outcome) return facts;
  const std::vector<Line> lines = rules.lines(after, facts.mover);
  if (!lines.empty()) facts.made = lines.front();
  return facts;
}

template <class R>
Facts line_facts(const R& rules, const typename R::Position& before, Move move) {
  const auto after = played(rules, before, move);
  Facts facts = ending_facts(rules, after, move);
  for (const Mark side : both_marks) {
    facts.before[side] = prospects_by_trial(rules, before, side);
    facts.after[side] = prospects_by_trial(rules, after, side);
  }
  return facts;
}

}  // namespace ttt
