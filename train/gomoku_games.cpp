#include "gomoku_games.hpp"

#include <cstdlib>
#include <ranges>

#include "search/rating.hpp"

namespace ttt::train {
namespace {

constexpr Limits no_clock{1e9};

// A game that lasts this long is heading for a draw, and teaches little more.
constexpr int most_plies = 100;

// TD(lambda): the part of a position's target that comes from the rest of the game.
constexpr double lambda = 0.7;

// Most positions in a search follow a poor move, so some samples must too.
constexpr int detour_percent = 35;
constexpr int detour_choices = 12;

// Other boards keep the network from fitting gomoku alone.
const Grid& pick_grid(Random& random) {
  static const std::array others = {Grid(9, 9, 5), Grid(19, 19, 5), Grid(11, 11, 6), Grid(5, 7, 4)};
  return random.below(8) > 0 ? gomoku_grid() : others[random.below(others.size())];
}

// The moves, best first. A won position has its winning move alone.
std::vector<RootMove> think(AlphaBeta& search, const Grid::Position& position, std::uint64_t nodes,
                            Random& random) {
  Budget budget(no_clock, nodes);
  search.go_to(position, budget);
  const PatternBoard& board = search.board();
  const Mark mover = position.to_move;
  if (board.fives(mover).any()) return {{board.fives(mover).first(), 0, AlphaBeta::won}};
  Grid::Cells cells = board.fives(other(mover));
  if (cells.any()) return {{cells.first(), 0, 0}};
  if (const auto win = search.win_by_fours()) return {{win->cell, 0, win->score}};
  cells = board.candidates(mover);
  if (!cells.any()) return {{board.forks(other(mover)).first(), 0, -AlphaBeta::won}};
  std::vector<RootMove> moves = root_moves(search, cells, &random);
  find_best(search, moves, budget);
  return moves;
}

// A few marks at random in a square, such that neither side is more than `lead` ahead. The square
// may be wide, since people scatter their marks too.
Grid::Position even_opening(const Grid& grid, AlphaBeta& judge, int lead, Random& random) {
  constexpr std::uint64_t nodes = 400;
  const int rows = grid.shape().rows;
  const int columns = grid.shape().columns;
  const int side = std::min({5 + random.below(5), rows, columns});
  // Two dice favour the middle.
  const auto offset = [&](int room) { return (random.below(room) + random.below(room + 1)) / 2; };
  for (;; lead += lead / 16) {
    const int corner = (offset(rows - side + 1) * columns) + offset(columns - side + 1);
    Grid::Position position;
    for (int marks = 2 + random.below(5); marks > 0; --marks) {
      const int row = random.below(side);
      const int cell = corner + (row * columns) + random.below(side);
      if (!Grid::at(position, cell)) grid.advance(position, Move::place(cell));
    }
    if (std::abs(think(judge, position, nodes, random).front().score) <= lead) return position;
  }
}

// Whether the search would ask the network about its root.
bool needs_network(AlphaBeta& search, const Grid::Position& position) {
  Budget budget(no_clock);
  search.go_to(position, budget);
  const PatternBoard& board = search.board();
  return !position.outcome && !board.fives(Mark::X).any() && !board.fives(Mark::O).any() &&
         !search.win_by_fours();
}

Sample sample_of(const Grid& grid, const Grid::Position& position, std::array<int, 2> recent,
                 const RootMove& best) {
  return {&grid, position, recent,
          best.score > -AlphaBeta::won ? best.cell : GridEvaluator::no_cell,
          expected_score(best.score)};
}

}  // namespace

const Grid& gomoku_grid() {
  static const Grid grid(15, 15, 5);
  return grid;
}

void self_play(const Contestant& player, Random& random, std::vector<Sample>& samples) {
  const Grid& grid = pick_grid(random);
  AlphaBeta search(grid, *player.network, player.tuning);
  Grid::Position position = even_opening(grid, search, net::score_scale, random);
  std::array recent = {GridEvaluator::no_cell, GridEvaluator::no_cell};
  std::vector<Sample> game;
  for (int ply = 0; ply < most_plies && !position.outcome; ++ply) {
    const bool wanted = needs_network(search, position);
    const std::vector<RootMove> moves = think(search, position, player.nodes, random);
    if (wanted) game.push_back(sample_of(grid, position, recent, moves.front()));
    if (wanted && moves.size() > 1 && random.below(100) < detour_percent) {
      const int cell =
          moves[1 + random.below(std::min<int>(moves.size() - 1, detour_choices))].cell;
      const Grid::Position aside = played(grid, position, Move::place(cell));
      if (needs_network(search, aside)) {
        const RootMove reply = think(search, aside, player.nodes, random).front();
        samples.push_back(sample_of(grid, aside, {cell, recent[0]}, reply));
      }
    }
    recent = {moves.front().cell, recent[0]};
    grid.advance(position, Move::place(recent[0]));
  }

  double for_x = 0.5;
  if (position.outcome) for_x = static_cast<int>(value_for(Mark::X, *position.outcome)) / 2.0;
  for (Sample& sample : std::views::reverse(game)) {
    const bool is_x = sample.position.to_move == Mark::X;
    sample.score += lambda * ((is_x ? for_x : 1 - for_x) - sample.score);
    for_x = is_x ? sample.score : 1 - sample.score;
    samples.push_back(sample);
  }
}

double play_pair(const Contestant& a, const Contestant& b, Random& random) {
  const Grid& grid = gomoku_grid();
  AlphaBeta judge(grid, *b.network);
  const Grid::Position opening = even_opening(grid, judge, net::score_scale / 2, random);
  double points = 0;
  for (const Mark side_of_a : both_marks) {
    AlphaBeta search_a(grid, *a.network, a.tuning);
    AlphaBeta search_b(grid, *b.network, b.tuning);
    Grid::Position position = opening;
    for (int ply = 0; ply < most_plies && !position.outcome; ++ply) {
      const auto moves = position.to_move == side_of_a ? think(search_a, position, a.nodes, random)
                                                       : think(search_b, position, b.nodes, random);
      grid.advance(position, Move::place(moves.front().cell));
    }
    points +=
        static_cast<int>(value_for(side_of_a, position.outcome.value_or(Outcome::Draw))) / 4.0;
  }
  return points;
}

}  // namespace ttt::train
