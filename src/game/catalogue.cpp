#include "game/catalogue.hpp"

#include <mutex>

#include "base/contains.hpp"
#include "base/keyboards.hpp"
#include "base/message.hpp"
#include "game/model.hpp"
#include "rules/sliding.hpp"
#include "rules/vanishing.hpp"
#include "search/grid/grid_search.hpp"
#include "search/small/small_search.hpp"
#include "search/ultimate/ultimate_search.hpp"

namespace ttt {
namespace {

using Start = std::unique_ptr<State>;

struct NamedGame {
  std::string_view name;
  std::string_view title;
  std::string_view summary;
  std::string_view goal;
  std::array<std::string_view, 3> rules;
  std::string_view sample;
  GameTraits traits;
  Start (*make)(const NamedGame&);
};

template <class Search, Rules R>
Start searched(const NamedGame& game, R rules) {
  return make_state<Search>(std::string(game.name), game.traits, std::move(rules));
}

template <SmallRules R>
Start solved(const NamedGame& game, R rules) {
  return searched<SmallSearch<R>>(game, std::move(rules));
}

constexpr std::string_view repetition =
    msgid("The third time that a position comes up, it is a draw.");
constexpr std::string_view sliding = msgid(
    "Place your three pieces, one a turn. After that, slide one of them a step along a line to an "
    "empty point.");
constexpr std::string_view nine_boards = msgid(
    "Nine small boards make a large one. The cell that you play in a small board names the board "
    "where your opponent must play next. A board that is won or full is closed, and whoever is "
    "sent there plays in any open board. Three won boards in a line win.");

constexpr std::string_view three_win = msgid("Three in a row, column or diagonal wins.");
constexpr std::string_view boards_win = msgid("Three won boards in a line win.");
constexpr std::string_view wheel_wins =
    msgid("Three in a line through the hub win, and so do three neighbours on the rim.");

constexpr std::array named_games = {
    NamedGame{"classic",
              msgid("Classic"),
              msgid("Three in a row on a 3x3 board."),
              three_win,
              {msgid("Take turns to mark an empty cell. Three in a row, column or diagonal wins."),
               msgid("A full board without a line is a draw.")},
              "B2 A2 A1 C2 C3",
              {.is_classic = true},
              [](const NamedGame& game) { return solved(game, Grid(3, 3, 3)); }},
    NamedGame{
        "misere",
        msgid("Misère"),
        msgid("Three in a row loses."),
        msgid("Whoever makes three in a row loses."),
        {msgid("Take turns to mark an empty cell. Whoever makes three in a row, column or diagonal "
               "loses."),
         msgid("A full board without a line is a draw.")},
        "B2 A1 C3 A2 B1 A3",
        {},
        [](const NamedGame& game) { return solved(game, Grid(3, 3, 3, Grid::Goal::AvoidLine)); }},
    NamedGame{
        "vanishing",
        msgid("Vanishing"),
        msgid("Your fourth mark takes away your oldest."),
        three_win,
        {msgid(
             "Take turns to mark an empty cell. With your fourth mark your oldest one leaves, and "
             "you cannot play on its cell in that move."),
         msgid("Three in a row wins, after the old mark has left."), repetition},
        "A1 B2 C3 A3 C1 B1",
        {},
        [](const NamedGame& game) { return solved(game, Vanishing()); }},
    NamedGame{"morris",
              msgid("Three men's morris"),
              msgid("Place three pieces, then slide them."),
              three_win,
              {sliding, three_win, repetition},
              "B2 A1 A2 C2 C1 A3",
              {},
              [](const NamedGame& game) { return solved(game, Sliding(Sliding::Plan::Morris)); }},
    NamedGame{"terni-lapilli",
              msgid("Terni lapilli"),
              msgid("Three pieces each, sliding on a wheel."),
              wheel_wins,
              {sliding, wheel_wins, repetition},
              "A2 B2 C2 B1 B3 C3",
              {},
              [](const NamedGame& game) { return solved(game, Sliding(Sliding::Plan::Wheel)); }},
    NamedGame{"picaria",
              msgid("Picaria"),
              msgid("Morris with four more lines to slide along."),
              msgid("Three in a row, column or long diagonal wins."),
              {sliding,
               msgid("Short diagonals join the middles of the sides. Three in a row, column or "
                     "long diagonal "
                     "wins."),
               repetition},
              "A2 B2 B1 A1 C3 C2",
              {},
              [](const NamedGame& game) { return solved(game, Sliding(Sliding::Plan::Picaria)); }},
    NamedGame{
        "gomoku",
        msgid("Gomoku"),
        msgid("Five in a row on a 15x15 board."),
        msgid("Five or more in a row, column or diagonal win."),
        {msgid("Take turns to mark an empty cell. Five or more in a row, column or diagonal win."),
         msgid("A full board without a line is a draw.")},
        "H8 G8 G7 I9 H7 F7 H6 H9 I7 G9 F9 J7 I6 J9",
        {.line_length = 5},
        [](const NamedGame& game) { return searched<GridSearch>(game, Grid(15, 15, 5)); }},
    NamedGame{"ultimate",
              msgid("Ultimate"),
              msgid("Nine boards in one; your move picks their board."),
              boards_win,
              {nine_boards, msgid("If all boards close without a line, it is a draw.")},
              "A2 A4 A3 A7 A1 E6 D8 B5 E5 E4 E2 D4",
              {.has_small_boards = true},
              [](const NamedGame& game) {
                return searched<UltimateSearch>(game, Ultimate(Ultimate::Tiebreak::None));
              }},
    NamedGame{
        "ultimate-majority",
        msgid("Ultimate, majority"),
        msgid("Ultimate, where more boards break a tie."),
        boards_win,
        {nine_boards, msgid("If all boards close without a line, the side with more boards wins.")},
        "E5 E4 E2 D4 A1 B2 E6 D7 B3 F9 I9 G7",
        {.has_small_boards = true},
        [](const NamedGame& game) {
          return searched<UltimateSearch>(game, Ultimate(Ultimate::Tiebreak::Majority));
        }},
};

struct GridSize {
  int rows = 0;
  int columns = 0;
  int length = 0;

  [[nodiscard]] std::string name() const { return cat(rows, ',', columns, ',', length); }
};

const NamedGame* find_named(std::string_view name) {
  const std::string wanted = lower(with_ascii_lookalikes(trim(name)));
  for (const NamedGame& named : named_games) {
    if (named.name == wanted || lower(named.title) == wanted) return &named;
  }
  return nullptr;
}

GridSize read_grid_size(std::string_view name) {
  std::vector<int> numbers;
  const std::string ascii = with_ascii_lookalikes(name);
  for (const std::string_view part : split(ascii, ",")) {
    numbers.push_back(read_number(trim(part)).value_or(-1));
  }
  if (numbers.size() != 3 || std::count(ascii.begin(), ascii.end(), ',') != 2 ||
      contains(numbers, -1)) {
    std::vector<std::string> names;
    names.reserve(named_games.size());
    for (const NamedGame& named : named_games) names.emplace_back(named.name);
    throw InvalidInput(
        tr("There is no game called {text}. The games are {games}, and R,C,K boards such as 5,5,4.",
           quote(name), listed(names)));
  }
  const GridSize size{numbers[0], numbers[1], numbers[2]};
  const int longer = std::max(size.rows, size.columns);
  if (std::min(size.rows, size.columns) < 3 || longer > max_side) {
    throw InvalidInput(tr("A board has 3 to {most} rows and columns, so {size} will not do.",
                          max_side, size.name()));
  }
  if (size.length < 3 || size.length > longer) {
    throw InvalidInput(
        tr("The line length must be from 3 to the longer side ({most}), so {size} will not do.",
           longer, size.name()));
  }
  return size;
}

// Both sides are one short of a line, side by side in the middle.
std::string sample_of(GridSize size) {
  const bool is_across = size.length <= size.columns;
  const int start = ((is_across ? size.columns : size.rows) - size.length) / 2;
  const int middle = (is_across ? size.rows : size.columns) / 2;
  std::vector<std::string> moves;
  for (int along = start; along < start + size.length - 1; ++along) {
    for (const int line : {middle, middle + 1}) {
      moves.push_back(
          cat(static_cast<char>('A' + (is_across ? line : along)), 1 + (is_across ? along : line)));
    }
  }
  return join(moves, " ");
}

}  // namespace

GameInfo describe_game(std::string_view name) {
  if (const NamedGame* named = find_named(name)) {
    std::vector<std::string> rules;
    rules.reserve(named->rules.size());
    for (const std::string_view rule : named->rules) {
      if (!rule.empty()) rules.push_back(translate(rule));
    }
    return {std::string(named->name),
            translate(named->title),
            translate(named->summary),
            sentences(rules),
            std::string(named->sample),
            translate(named->goal),
            rules.back()};
  }
  const GridSize size = read_grid_size(name);
  const std::string board = cat(size.rows, 'x', size.columns);
  const std::string draw = tr("A full board without a line is a draw.");
  return {size.name(),
          tr("{length} in a row, {size}", size.length, board),
          tr("Line up {length} on a {size} board.", size.length, board),
          sentences({tr("Take turns to mark an empty cell. {length} or more in a row, column or "
                        "diagonal win.",
                        size.length),
                     draw}),
          sample_of(size),
          tr("{length} or more in a row, column or diagonal win.", size.length),
          draw};
}

std::vector<GameInfo> catalogue() {
  std::vector<GameInfo> games;
  games.reserve(named_games.size() + 1);
  for (const NamedGame& named : named_games) {
    games.push_back(describe_game(named.name));
  }
  GameInfo grid = describe_game("5,5,4");
  grid.sample = "C3 B3 B2 D4 C2 C4";
  constexpr int small_games = 6;
  games.insert(games.begin() + small_games, std::move(grid));
  return games;
}

std::unique_ptr<State> start_state(std::string_view name, Mark first) {
  if (const NamedGame* named = find_named(name)) {
    // Each named game is made on first use, so that all its Games share one table.
    struct Made {
      std::once_flag once;
      Start start;
    };
    static std::array<Made, named_games.size()> all;
    Made& made = all[named - named_games.data()];
    std::call_once(made.once, [&] { made.start = named->make(*named); });
    return made.start->start(first);
  }
  const GridSize size = read_grid_size(name);
  Grid grid(size.rows, size.columns, size.length);
  const GameTraits traits{.line_length = size.length, .is_classic = grid.shape().is_3x3()};
  const auto make =
      traits.is_classic ? make_state<SmallSearch<Grid>, Grid> : make_state<GridSearch, Grid>;
  return make(size.name(), traits, std::move(grid))->start(first);
}

}  // namespace ttt
