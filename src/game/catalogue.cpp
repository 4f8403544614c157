#include "game/catalogue.hpp"

#include <map>
#include <mutex>

#include "base/keyboards.hpp"
#include "base/message.hpp"
#include "game/model.hpp"
#include "game/recipe_words.hpp"
#include "rules/line_game.hpp"
#include "rules/numerical.hpp"
#include "rules/sliding.hpp"
#include "rules/stacking.hpp"
#include "rules/vanishing.hpp"
#include "search/general/general_search.hpp"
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
  Start (*make)(const std::string& name);
};

template <SmallRules R>
Start solved(const std::string& name, R rules, GameTraits traits = {}) {
  return make_state<SmallSearch<R>>(name, traits, std::move(rules));
}

template <Rules R>
Start searched(const std::string& name, R rules, GameTraits traits = {}) {
  return make_state<GeneralSearch<R>>(name, traits, std::move(rules));
}

Start ultimate(const std::string& name, Ultimate::Tiebreak tiebreak) {
  return make_state<UltimateSearch>(name, {GameTraits::Family::Ultimate}, Ultimate(tiebreak));
}

// The grid's own search is given only the rules that it knows.
Start from_recipe(const std::string& name, const Recipe& recipe) {
  const bool is_small = recipe.shape().cells() - std::ssize(recipe.holes) <= most_cells_in_a_table;
  Recipe inexact = recipe;
  inexact.exact = false;
  GameTraits traits{.is_classic = recipe == Recipe()};
  if (inexact == recipe.without_options() && recipe.length == 5) {
    traits.gomocup_rule = recipe.exact ? 1 : 0;
  }
  if (recipe != recipe.without_options()) {
    return is_small ? solved(name, LineGame(recipe)) : searched(name, LineGame(recipe), traits);
  }
  traits.family = GameTraits::Family::Grid;
  Grid grid(recipe.rows, recipe.columns, recipe.length);
  return is_small ? solved(name, std::move(grid), traits)
                  : make_state<GridSearch>(name, traits, std::move(grid));
}

constexpr std::string_view full_board = msgid("A full board without a line is a draw.");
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

// A list shows so many in full.
constexpr int featured_games = 6;

constexpr std::array named_games = {
    NamedGame{"classic",
              msgid("Classic"),
              msgid("Three in a row on a 3x3 board."),
              three_win,
              {msgid("Take turns to mark an empty cell. Three in a row, column or diagonal wins."),
               full_board},
              "B2 A2 A1 C2 C3",
              [](const std::string& name) { return from_recipe(name, {}); }},
    NamedGame{"four-in-a-row",
              msgid("Four in a row"),
              msgid("Drop marks into seven columns."),
              msgid("Four in a row, column or diagonal win."),
              {msgid("A mark falls to the lowest free cell of its column."),
               msgid("Four in a row, column or diagonal win."), full_board},
              "4 4 3 5 5 3 4 2",
              [](const std::string& name) {
                return from_recipe(name, {.rows = 6, .columns = 7, .length = 4, .gravity = true});
              }},
    NamedGame{"ultimate",
              msgid("Ultimate"),
              msgid("Nine boards in one; your move picks their board."),
              boards_win,
              {nine_boards, msgid("If all boards close without a line, it is a draw.")},
              "A2 A4 A3 A7 A1 E6 D8 B5 E5 E4 E2 D4",
              [](const std::string& name) { return ultimate(name, Ultimate::Tiebreak::None); }},
    NamedGame{
        "gomoku",
        msgid("Gomoku"),
        msgid("Five in a row on a 15x15 board."),
        msgid("Five or more in a row, column or diagonal win."),
        {msgid("Take turns to mark an empty cell. Five or more in a row, column or diagonal win."),
         full_board},
        "H8 G8 G7 I9 H7 F7 H6 H9 I7 G9 F9 J7 I6 J9",
        [](const std::string& name) { return from_recipe(name, {15, 15, 5}); }},
    NamedGame{"qubic",
              msgid("Qubic"),
              msgid("Four in a line, in a cube of four layers."),
              msgid("Four in a straight line win, in one layer or through all four."),
              {msgid("Take turns to mark an empty cell."),
               msgid("Four in a straight line win, in one layer or through all four."), full_board},
              "A1 D1 F2 G2 K3 M4",
              [](const std::string& name) { return from_recipe(name, {4, 4, 4, 4}); }},
    NamedGame{"stacking",
              msgid("Stacking"),
              msgid("Large pieces cover smaller ones."),
              msgid("Three of your pieces on top in a line win."),
              {msgid("Each side has two small, two medium and two large pieces. Place one, or move "
                     "one of yours that is on top. It may cover a smaller piece."),
               msgid("Three of your pieces on top in a line win. If your move leaves the other "
                     "side a line, you lose."),
               repetition},
              "A1=S B2=S B2=L C1=M A1-A3",
              [](const std::string& name) { return searched(name, Stacking()); }},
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
        [](const std::string& name) { return solved(name, Vanishing()); }},
    NamedGame{
        "misere",
        msgid("Misère"),
        msgid("Three in a row loses."),
        msgid("Whoever makes three in a row loses."),
        {msgid("Take turns to mark an empty cell. Whoever makes three in a row, column or diagonal "
               "loses."),
         full_board},
        "B2 A1 C3 A2 B1 A3",
        [](const std::string& name) { return from_recipe(name, {.misere = true}); }},
    NamedGame{"wild",
              msgid("Wild"),
              msgid("Both sides place X or O."),
              msgid("Whoever completes three equal marks in a line wins."),
              {msgid("Both sides may place either X or O."),
               msgid("Whoever completes three equal marks in a line wins."), full_board},
              "B2=O A1=X C3=X A2=O",
              [](const std::string& name) { return from_recipe(name, {.wild = true}); }},
    NamedGame{
        "notakto",
        msgid("Notakto"),
        msgid("Both sides place X, and a line loses."),
        msgid("Whoever makes three in a row loses."),
        {msgid("Both sides place X."), msgid("Whoever makes three in a row loses.")},
        "B2 A1 B3 C2",
        [](const std::string& name) { return from_recipe(name, {.same = true, .misere = true}); }},
    NamedGame{"numerical",
              msgid("Numerical"),
              msgid("Odd against even numbers; a line of 15 wins."),
              msgid("Whoever completes a line of three that adds up to 15 wins."),
              {msgid("The starter places 1, 3, 5, 7 and 9, and the other side 2, 4, 6 and 8, each "
                     "number once."),
               msgid("Whoever completes a line of three that adds up to 15 wins."), full_board},
              "B2=5 A1=2 C2=7",
              [](const std::string& name) { return searched(name, Numerical()); }},
    NamedGame{"morris",
              msgid("Three men's morris"),
              msgid("Place three pieces, then slide them."),
              three_win,
              {sliding, three_win, repetition},
              "B2 A1 A2 C2 C1 A3",
              [](const std::string& name) { return solved(name, Sliding(Sliding::Plan::Morris)); }},
    NamedGame{"terni-lapilli",
              msgid("Terni lapilli"),
              msgid("Three pieces each, sliding on a wheel."),
              wheel_wins,
              {sliding, wheel_wins, repetition},
              "A2 B2 C2 B1 B3 C3",
              [](const std::string& name) { return solved(name, Sliding(Sliding::Plan::Wheel)); }},
    NamedGame{
        "picaria",
        msgid("Picaria"),
        msgid("Morris with four more lines to slide along."),
        msgid("Three in a row, column or long diagonal wins."),
        {sliding,
         msgid("Short diagonals join the middles of the sides. Three in a row, column or "
               "long diagonal "
               "wins."),
         repetition},
        "A2 B2 B1 A1 C3 C2",
        [](const std::string& name) { return solved(name, Sliding(Sliding::Plan::Picaria)); }},
    NamedGame{
        "ultimate-majority",
        msgid("Ultimate, majority"),
        msgid("Ultimate, where more boards break a tie."),
        boards_win,
        {nine_boards, msgid("If all boards close without a line, the side with more boards wins.")},
        "E5 E4 E2 D4 A1 B2 E6 D7 B3 F9 I9 G7",
        [](const std::string& name) { return ultimate(name, Ultimate::Tiebreak::Majority); }},
};

const NamedGame* find_named(std::string_view name) {
  const std::string wanted = lower(with_ascii_lookalikes(trim(name)));
  for (const NamedGame& named : named_games) {
    if (named.name == wanted || lower(named.title) == wanted) return &named;
  }
  return nullptr;
}

Recipe recipe_called(std::string_view name) {
  if (const std::optional<Recipe> recipe = read_recipe(name)) return *recipe;
  std::vector<std::string> names;
  names.reserve(named_games.size());
  for (const NamedGame& named : named_games) names.emplace_back(named.name);
  const bool has_options = name.find(',') != std::string_view::npos;
  throw InvalidInput(sentences(
      {tr("There is no game called {text}. The games are {games}, and R,C,K boards such as 5,5,4.",
          quote(name), listed(names)),
       has_options ? tr("Options follow the three numbers, as in 15,15,5,exact.") : ""}));
}

// The latest few are kept, so that their Games share one table.
Start start_of(const Recipe& recipe, Mark first) {
  constexpr std::size_t most_kept = 8;
  static std::mutex mutex;
  static std::map<std::string, Start> kept;
  const std::string name = recipe.name();
  const std::scoped_lock lock(mutex);
  if (!kept.contains(name)) {
    Start start = from_recipe(name, recipe);
    if (kept.size() == most_kept) kept.clear();
    kept[name] = std::move(start);
  }
  return kept[name]->start(first);
}

}  // namespace

GameInfo describe_game(std::string_view name) {
  const NamedGame* named = find_named(name);
  if (named == nullptr) {
    const Recipe recipe = recipe_called(name);
    static_cast<void>(start_of(recipe, Mark::X));  // It refuses a board with no line.
    return describe_recipe(recipe);
  }
  std::vector<std::string> rules;
  for (const std::string_view rule : named->rules) {
    if (!rule.empty()) rules.push_back(translate(rule));
  }
  return {std::string(named->name),
          translate(named->title),
          translate(named->summary),
          sentences(rules),
          std::string(named->sample),
          translate(named->goal),
          rules.back() == translate(named->goal) ? "" : rules.back(),
          named - named_games.data() < featured_games};
}

std::vector<GameInfo> catalogue() {
  std::vector<GameInfo> games;
  games.reserve(named_games.size() + 1);
  for (const NamedGame& named : named_games) games.push_back(describe_game(named.name));
  games.push_back(describe_game("5,5,4"));
  games.back().sample = "C3 B3 B2 D4 C2 C4";
  return games;
}

std::vector<std::string> game_names() {
  std::vector<std::string> names;
  for (const GameInfo& game : catalogue()) names.push_back(game.name);
  return names;
}

std::unique_ptr<State> start_state(std::string_view name, Mark first) {
  const NamedGame* named = find_named(name);
  if (named == nullptr) return start_of(recipe_called(name), first);
  // Each named game is made on first use, so that all its Games share one table.
  struct Made {
    std::once_flag once;
    Start start;
  };
  static std::array<Made, named_games.size()> all;
  Made& made = all[named - named_games.data()];
  std::call_once(made.once, [&] { made.start = named->make(std::string(named->name)); });
  return made.start->start(first);
}

}  // namespace ttt
