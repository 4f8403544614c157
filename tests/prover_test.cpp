// A proof is never wrong: the prover and the threat search against searches with no shortcuts.
#include "search/proof/prover.hpp"

#include <numeric>
#include <thread>
#include <unordered_map>

#include "search/grid/threats.hpp"
#include "search/proof/pairing.hpp"
#include "support.hpp"
#include "tictactoe/solve.hpp"

namespace ttt {
namespace {

constexpr std::size_t roomy = 1 << 24;
constexpr std::size_t tiny = 1;

// Minimax on the grid's rules, which the conformance tests compare with the naive ones.
// It stops at a win, and knows nothing else.
class Minimax {
 public:
  explicit Minimax(const Grid& grid) : grid_(&grid) {}

  bool wins(Mark side, const Grid::Position& position, int plies = 99) {
    if (position.outcome || plies == 0) return position.outcome == win_for(side);
    const bool attacking = position.to_move == side;
    const auto& own = position.marks[side].words;
    const auto& others = position.marks[other(side)].words;
    const Key key{own[0], own[1], others[0], others[1], (plies * 2) + (attacking ? 1U : 0U)};
    if (const auto found = known_.find(key); found != known_.end()) return found->second;
    const MoveList moves = legal_moves(*grid_, position);
    const bool gets_its_way = std::any_of(moves.begin(), moves.end(), [&](Move move) {
      return wins(side, played(*grid_, position, move), plies == 99 ? plies : plies - 1) ==
             attacking;
    });
    return known_[key] = gets_its_way == attacking;
  }

 private:
  using Key = std::array<std::uint64_t, 5>;
  struct Hash {
    std::size_t operator()(const Key& key) const {
      return std::accumulate(key.begin(), key.end(), std::uint64_t{1}, hash_step);
    }
  };

  const Grid* grid_;
  std::unordered_map<Key, bool, Hash> known_;
};

Answer ask(Prover& prover, Mark side, const Grid::Position& position) {
  Budget budget(no_hurry);
  return prover.wins(side, position, budget).value();
}

// Both questions with either side to move. The move that comes with an answer must bear it out.
// Returns how many of the four were wins.
template <class Truth>
int check_answers(const Grid& grid, Prover& prover, Grid::Position position, const Truth& wins) {
  int won = 0;
  for (const Mark mover : both_marks) {
    position.to_move = mover;
    for (const Mark side : both_marks) {
      const Answer answer = ask(prover, side, position);
      EXPECT_EQ(answer.wins, wins(side, position));
      won += answer.wins ? 1 : 0;
      if (answer.wins != (side == mover)) continue;
      EXPECT_TRUE(!answer.wins || answer.move != Move());
      const Move move = answer.move == Move() ? legal_moves(grid, position)[0] : answer.move;
      EXPECT_EQ(wins(side, played(grid, position, move)), answer.wins);
    }
  }
  return won;
}

// Random marks with `empty` cells left, and no line one move from complete.
Grid::Position quiet_position(const Grid& grid, int empty, Random& random) {
  Grid::Position position;
  for (int refused = 0; grid.empty_cells(position).count() > empty;) {
    const Grid::Position next =
        played(grid, position, random.pick(legal_moves(grid, position).span()));
    const bool threat =
        std::any_of(grid.windows().begin(), grid.windows().end(), [&](const Grid::Window& window) {
          return (window.cells - next.marks[position.to_move]).count() == 1 &&
                 !(window.cells & next.marks[next.to_move]).any();
        });
    if (!threat) position = next;
    if (threat && ++refused % 50 == 0) position = {};
  }
  return position;
}

TEST(Prover, IsRightInEveryPositionOfTheSmallestBoards) {
  for (const Grid& grid : {Grid(3, 3, 3), Grid(4, 3, 3)}) {
    Minimax minimax(grid);
    const auto prover = make_prover(grid, roomy);
    std::set<std::array<std::uint64_t, 2>> seen;
    const std::function<void(const Grid::Position&)> walk = [&](const Grid::Position& position) {
      const std::array key = {position.marks[Mark::X].words[0], position.marks[Mark::O].words[0]};
      if (position.outcome || HasFailure() || !seen.insert(key).second) return;
      check_answers(grid, *prover, position,
                    [&](Mark side, const auto& p) { return minimax.wins(side, p); });
      for (const Move move : legal_moves(grid, position)) walk(played(grid, position, move));
    };
    walk({});
    EXPECT_EQ(seen.size(), grid.shape().is_3x3() ? 4520 : 79'563);
  }
}

TEST(Prover, AgreesWithMinimaxOnSeededPositions) {
  Random random(1);
  int wins = 0;
  for (const Grid& grid : {Grid(4, 4, 3), Grid(4, 4, 4), Grid(5, 4, 3), Grid(5, 5, 4),
                           Grid(6, 5, 4), Grid(6, 6, 4), Grid(6, 6, 5)}) {
    const std::array provers = {make_prover(grid, roomy), make_prover(grid, tiny)};
    for (int sample = 0; sample < 300 && !HasFailure(); ++sample) {
      Minimax minimax(grid);
      const Grid::Position position = quiet_position(grid, 8 + (sample % 3), random);
      for (const auto& prover : provers) {
        wins += check_answers(grid, *prover, position,
                              [&](Mark side, const auto& p) { return minimax.wins(side, p); });
      }
    }
  }
  EXPECT_GT(wins, 500);  // Not a sample of dead draws.
}

// All of the shortcuts, and then each alone. The last has none.
std::vector<Shortcuts> choices_of_shortcuts() {
  constexpr std::array switches = {&Shortcuts::forks,        &Shortcuts::potential,
                                   &Shortcuts::pairing,      &Shortcuts::nested_lines,
                                   &Shortcuts::dominance,    &Shortcuts::twins,
                                   &Shortcuts::symmetry,     &Shortcuts::zones,
                                   &Shortcuts::free_threats, &Shortcuts::maker_breaker};
  static_assert(switches.size() == sizeof(Shortcuts));
  Shortcuts none;
  for (const auto shortcut : switches) none.*shortcut = false;
  std::vector<Shortcuts> choices(1);
  for (const auto shortcut : switches) choices.emplace_back(none).*shortcut = true;
  choices.push_back(none);
  return choices;
}

// Marks that look the same in a mirror, or else after half a turn. They may make a line.
Grid::Position symmetric_position(const Grid& grid, int empty, bool mirror, Random& random) {
  const int columns = grid.shape().columns;
  Grid::Position position;
  while (grid.empty_cells(position).count() > empty) {
    const int cell = random.pick(legal_moves(grid, position).span()).to();
    const int mirrored = cell + columns - 1 - (2 * (cell % columns));
    position.marks[position.to_move].add(cell);
    position.marks[position.to_move].add(mirror ? mirrored : grid.shape().cells() - 1 - cell);
    position.to_move = other(position.to_move);
  }
  return position;
}

TEST(Prover, EachShortcutAloneAgreesWithMinimax) {
  Random random(5);
  int wins = 0;
  for (const Grid& grid : {Grid(5, 4, 3), Grid(5, 5, 4), Grid(6, 5, 4), Grid(7, 6, 5)}) {
    std::vector<std::unique_ptr<Prover>> provers;
    for (const Shortcuts& shortcuts : choices_of_shortcuts()) {
      provers.push_back(make_prover(grid, roomy, 1, shortcuts));
    }
    provers.push_back(make_prover(grid, roomy, 4));
    for (int sample = 0; sample < 120 && !HasFailure();) {
      const Grid::Position position = sample % 3 == 0 && grid.length() > 3
                                          ? symmetric_position(grid, 11, sample % 2 == 0, random)
                                          : quiet_position(grid, 10, random);
      if (!grid.lines(position, Mark::X).empty() || !grid.lines(position, Mark::O).empty()) {
        continue;
      }
      Minimax minimax(grid);
      for (const auto& prover : provers) {
        wins += check_answers(grid, *prover, position,
                              [&](Mark side, const auto& p) { return minimax.wins(side, p); });
      }
      ++sample;
    }
  }
  EXPECT_GT(wins, 2000);
}

// With lines of five, late positions are mostly dead. These are early enough for both to happen.
TEST(Prover, TheOtherShortcutsChangeNoAnswerThatPairingGives) {
  Random random(7);
  const Grid grid(9, 8, 5);
  const auto prover = make_prover(grid, roomy);
  Shortcuts few = choices_of_shortcuts().back();
  few.pairing = few.forks = true;
  const auto plain = make_prover(grid, roomy, 1, few);
  int wins = 0;
  for (int sample = 0; sample < 150 && !HasFailure(); ++sample) {
    wins +=
        check_answers(grid, *prover, quiet_position(grid, 26 + (sample % 8), random),
                      [&](Mark side, const auto& p) {
                        return p.outcome ? p.outcome == win_for(side) : ask(*plain, side, p).wins;
                      });
  }
  EXPECT_GT(wins, 30);
}

// Where minimax cannot finish, an answer must still follow from the answers after each move.
TEST(Prover, AgreesWithItselfOneMoveOn) {
  Random random(2);
  for (const Grid& grid :
       {Grid(5, 5, 4), Grid(6, 5, 4), Grid(6, 6, 4), Grid(7, 7, 5), Grid(9, 8, 5)}) {
    const auto prover = make_prover(grid, roomy);
    const auto second = make_prover(grid, 1 << 16);
    const auto one_move_on = [&](Mark side, const Grid::Position& position) {
      if (position.outcome) return position.outcome == win_for(side);
      const bool attacking = position.to_move == side;
      const MoveList moves = legal_moves(grid, position);
      return attacking == std::any_of(moves.begin(), moves.end(), [&](Move move) {
               const Grid::Position next = played(grid, position, move);
               return attacking == (next.outcome ? next.outcome == win_for(side)
                                                 : ask(*second, side, next).wins);
             });
    };
    for (int sample = 0; sample < 40 && !HasFailure(); ++sample) {
      const int empty = std::min(grid.shape().cells() / 2, 18) + (sample % 9);
      check_answers(grid, *prover, quiet_position(grid, empty, random), one_move_on);
    }
  }
}

TEST(Prover, AgreesWithMinimaxOnAWideBoard) {
  Random random(4);
  const Grid grid(6, 11, 5);
  const auto prover = make_prover(grid, roomy);
  for (int sample = 0; sample < 100 && !HasFailure(); ++sample) {
    Minimax minimax(grid);
    check_answers(grid, *prover, quiet_position(grid, 9, random),
                  [&](Mark side, const auto& p) { return minimax.wins(side, p); });
  }
}

// Whether pairs can be chosen among `cells` for `lines`, by trying every way.
bool can_pair(std::vector<Bits<1>> lines, Bits<1> cells) {
  if (lines.empty()) return true;
  const auto tightest = std::min_element(lines.begin(), lines.end(), [&](auto a, auto b) {
    return (a & cells).count() < (b & cells).count();
  });
  const Bits<1> room = *tightest & cells;
  bool found = false;
  room.for_each([&](int a) {
    room.for_each([&](int b) {
      if (found || a >= b) return;
      const Bits<1> pair = Bits<1>::of(a) | Bits<1>::of(b);
      std::vector<Bits<1>> rest = lines;
      std::erase_if(rest, [&](const Bits<1>& line) { return line.contains(pair); });
      found = can_pair(rest, cells - pair);
    });
  });
  return found;
}

// With a mark on `mark`, unless that is none.
bool holds(const ProofField<Bits<1>>& field, const Bits<1>& cells, Move mark) {
  const auto marked = mark == Move() ? Bits<1>() : Bits<1>::of(mark.to());
  std::vector<Bits<1>> lines;
  for (const auto& line : field.attack) {
    if (!(line.cells & marked).any()) lines.push_back(line.cells);
  }
  return cells.contains(marked) && can_pair(lines, cells - marked);
}

TEST(Pairing, IsBorneOutByAnExhaustiveSearchOfItsCells) {
  Random random(6);
  const Grid grid(8, 8, 5);
  Pairing<Bits<1>> pairing;
  int found = 0;
  int spared = 0;
  for (int sample = 0; sample < 300; ++sample) {
    const Grid::Position position = quiet_position(grid, 30 + (sample % 20), random);
    ProofField<Bits<1>> field{{{grid.empty_cells(position).words[0]}}, {}, {}};
    for (const Grid::Window& window : grid.windows()) {
      if ((window.cells & position.marks[Mark::O]).any()) continue;
      field.attack.push_back({{{window.cells.words[0]}}});
    }
    ASSERT_TRUE(pairing.look_at(field));
    for (int tries = 0; tries < 3; ++tries) {
      const auto given = Bits<1>::of(random.pick(legal_moves(grid, position).span()).to());
      const auto strategy = pairing.find(true, given, 200);
      if (!strategy) continue;
      ++found;
      ASSERT_TRUE((field.empty - given).contains(strategy->cells));
      ASSERT_TRUE(holds(field, strategy->cells, strategy->mark));
      const auto slack = pairing.slack(field.empty);
      ASSERT_TRUE(field.empty.contains(slack.needed));
      (slack.spare & strategy->cells).for_each([&](int cell) {
        ++spared;
        EXPECT_TRUE(holds(field, slack.needed - Bits<1>::of(cell), strategy->mark));
      });
    }
  }
  EXPECT_GT(found, 100);
  EXPECT_GT(spared, 100);
}

TEST(Prover, LearnsNothingFalseFromASearchThatIsCutShort) {
  for (const auto& [grid, wins] : {std::pair{Grid(5, 5, 4), false}, {Grid(6, 5, 4), true}}) {
    const auto prover = make_prover(grid, roomy);
    std::optional<Answer> answer;
    for (std::uint64_t nodes = 1; !answer; nodes += 7) {
      Budget budget(no_hurry, nodes);
      answer = prover->wins(Mark::X, {}, budget);
    }
    EXPECT_EQ(answer->wins, wins);
  }
}

TEST(Threats, FindExactDistancesAndOnlyTrueWins) {
  Random random(3);
  int found = 0;
  for (const Grid& grid : {Grid(4, 4, 3), Grid(5, 5, 4), Grid(6, 6, 4)}) {
    Threats threats(grid, 1 << 16);
    for (int sample = 0; sample < 60 && !HasFailure(); ++sample) {
      Minimax minimax(grid);
      Grid::Position position = quiet_position(grid, 10, random);
      if (sample % 2 == 0) grid.advance(position, random.pick(legal_moves(grid, position).span()));
      for (const Mark side : both_marks) {
        Budget budget(no_hurry);
        for (int plies = 1; plies <= 9; ++plies) {
          ASSERT_EQ(threats.wins_within(plies, side, position, budget).value().wins,
                    minimax.wins(side, position, plies));
        }
        if (!threats.find_win(side, position, budget)) continue;
        ++found;
        ASSERT_TRUE(minimax.wins(side, position));
      }
    }
  }
  EXPECT_GT(found, 20);
}

TEST(Solve, FindsThePublishedValues) {
  for (const char* name : {"3,3,3", "4,4,4", "5,4,4", "6,4,4", "5,5,4", "5,5,5", "6,6,5", "7,6,5",
                           "7,4,4", "7,7,5", "19,19,19"}) {
    EXPECT_EQ(solve(Game(name), no_hurry).value, Value::Draw) << name;
  }
  for (const char* name : {"4,3,3", "4,4,3", "6,5,4", "6,6,4", "19,19,3"}) {
    EXPECT_EQ(solve(Game(name), no_hurry).value, Value::Win) << name;
  }
}

TEST(Solve, AClaimedWinIsPlayedOutAgainstTheBestResistance) {
  for (const char* name : {"4,4,3", "6,5,4", "6,6,4"}) {
    Game game(name);
    while (!game.outcome()) {
      const Solution solution = solve(game, no_hurry);
      ASSERT_EQ(solution.value, Value::Win) << game.board();
      game.play(solution.move.value());
      // The reply whose refutation takes the most work.
      Move hardest;
      std::uint64_t most = 0;
      for (const Move reply : game.legal_moves()) {
        Game next = game;
        next.play(reply);
        const Solution refutation = solve(next, no_hurry);
        ASSERT_EQ(refutation.value, Value::Win) << next.board();
        if (refutation.nodes >= most) hardest = reply;
        most = std::max(most, refutation.nodes);
      }
      if (!game.outcome()) game.play(hardest);
    }
    EXPECT_EQ(outcome_of(game), "X");
  }
}

TEST(Solve, ThreadsFindTheSameValuesAndTrueMoves) {
  for (const auto& [name, value] : {std::pair{"5,5,4", Value::Draw},
                                    {"6,4,4", Value::Draw},
                                    {"7,7,5", Value::Draw},
                                    {"6,5,4", Value::Win},
                                    {"classic", Value::Draw}}) {
    Game game(name);
    const Solution solution = solve(game, no_hurry, {roomy, 3});
    ASSERT_EQ(solution.value, value) << name;
    game.play(solution.move.value());
    EXPECT_EQ(solve(game, no_hurry).value, flipped(value)) << name;
  }
  for (const int threads : {0, 257}) {
    EXPECT_THAT(refusal<InvalidInput>([&] { solve(Game(), {}, {roomy, threads}); }),
                HasSubstr("from 1 to 256"));
  }
}

TEST(Solve, SaysUnknownAtItsNodeLimit) {
  for (const char* name : {"8,8,5", "gomoku", "ultimate"}) {
    const Solution solution = solve(Game(name), {no_hurry.seconds, nullptr, 5000});
    EXPECT_EQ(solution.value, Value::Unknown) << name;
    EXPECT_FALSE(solution.move);
    EXPECT_NEAR(static_cast<double>(solution.nodes), 5000, 100) << name;
  }
}

TEST(Solve, ReportsProgressOnTheCallersThreadAndCanBeCancelled) {
  for (const int threads : {1, 2}) {
    std::atomic<bool> cancel = false;
    const auto caller = std::this_thread::get_id();
    const auto on_progress = [&](const SolveProgress& progress) {
      EXPECT_EQ(std::this_thread::get_id(), caller);
      EXPECT_LE(progress.refuted, progress.moves);
      if (progress.nodes > 0 && progress.moves == 64) cancel = true;
    };
    EXPECT_EQ(
        solve(Game("8,8,5"), {no_hurry.seconds, &cancel}, {roomy, threads, on_progress}).value,
        Value::Unknown);
  }
}

}  // namespace
}  // namespace ttt
