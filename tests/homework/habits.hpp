// What sets one learner's program apart from another's: harmless habits, and at most one bug.
#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "homework/generator.hpp"

namespace ttt::generated {

// SplitMix64. The standard distributions differ between libraries, and mt19937 is slow to seed.
class Dice {
 public:
  explicit Dice(std::uint64_t seed) : state_(seed) {}

  std::uint64_t next() {
    std::uint64_t z = state_ += 0x9E3779B97F4A7C15;
    z = (z ^ (z >> 30)) * 0xBF58476D1CE4E5B9;
    z = (z ^ (z >> 27)) * 0x94D049BB133111EB;
    return z ^ (z >> 31);
  }
  int below(std::uint64_t limit) { return static_cast<int>(next() % limit); }
  bool percent(int chance) { return below(100) < chance; }
  template <typename List>
  auto pick(const List& list) {
    return list[below(list.size())];
  }

 private:
  std::uint64_t state_;
};

enum class Language : std::uint8_t { English, Spanish, German, French, Portuguese, Russian };
enum class Form : std::uint8_t { OneToNine, ZeroToEight, Keypad, OneLine, TwoLines, A1 };
enum class Players : std::uint8_t { People, Computer, Either };
enum class Strategy : std::uint8_t { Random, FirstFree, WinAndBlock };
enum class Naming : std::uint8_t { Mark, PlayerMark, Number, Asked };
enum class Starter : std::uint8_t { First, Second, Cross, Chance, Asked };
enum class Highlight : std::uint8_t {
  None,
  Sides,
  LastColour,
  LastBrackets,
  LineColour,
  LineStars
};
enum class Pause : std::uint8_t { None, AfterRefusal, BetweenTurns, Confirm, GoOn };
enum class Example : std::uint8_t { None, Legend, Sample };
enum class Verdict : std::uint8_t { Winner, You, Loser, Both };
enum class Score : std::uint8_t { None, AtEnd, EveryBoard };
enum class Again : std::uint8_t { None, YesNo, Quit, Menu };
enum class NextStarter : std::uint8_t { AsBefore, Loser, Alternate };

// clang-format off
enum class Say : std::uint8_t {
  Banner, Legend, Menu, Modes, Choose, Name, Mark, WhoStarts, Starts, Player, Computer,
  Turn, Cell, Pair, Square, Row, Column, ComputerMoved, MoveCount, LastCell, Chatter,
  Taken, Range, Junk, Example, Enter, Confirm, GoOn, Yes, No,
  Wins, Loses, YouWin, YouLose, Tie, Score, EndChatter, Again, Quit, Bye,
};

enum class Bug : std::uint8_t {
  None,
  CellNeverDrawn, CellDrawnTwice, RowDrawnTwice, OldMarksVanish,
  NeverSwaps, SwapsOnce, ThirdMoveTwice,
  MissesLine, MissesLineOfOneSide, NoDiagonals, NoColumns, SecondNeverWins, FalseLine, MixedLine,
  NamesLoser, NamesOneSide, NamesLoserOnDiagonal,
  TieBeforeWin, WinAndTie, NinthUnchecked,
  TieUnseen, TieSilent, TieAfterEight, TieAsWin,
  PlaysOn, OneMoreMove, ComputerReplies, CrashAtEnd, HangAtEnd,
  Overwrites, OverwritesOneSide, OverwritesOnRetry, TakenLosesTurn, TakenCounts, TakenExits,
  HighCrashes, LowWraps, RangeLosesTurn, RangeCounts, RangeExits,
  JunkCrashes, EmptyCrashes, JunkLoops, JunkLosesTurn, JunkExits,
  BoardKept, CountKept, WinnerKept, TakenKept, YesExits,
  ComputerOverwrites, ComputerSkips, ComputerTwice, ComputerCrashes, ComputerHangs,
};
// clang-format on

// The pieces of a board's picture. An empty line is left out.
struct Drawing {
  std::string_view top, left, between, right, rule, bottom;
  std::string_view pad;  // On both sides of a cell.
};

struct Habits {
  Language language{};
  bool single_byte = false;  // Windows-1251, where the others use UTF-8.
  // Its own sentences: one for each purpose, but several for chatter.
  std::map<Say, std::vector<std::string>> wording;
  std::string prompt_end;

  Drawing drawing;
  std::array<std::string, 2> marks;
  std::string free_sign;  // Empty if a free cell shows its number.
  bool headings = false;
  Highlight highlight{};
  bool clears = false;
  bool draws_both_moves = false;  // Also between a person's move and the computer's.
  bool draws_last = false;

  Form form{};
  int base = 1;  // The number of the first cell, or of the first row.
  char separator = ' ';
  bool letter_is_row = false;
  bool checks_row_first = false;  // Refuses a bad row without asking for the column.
  bool redraws_on_refusal = false;
  Example example{};

  bool banner = false;
  bool legend = false;
  bool menu = false;
  bool asks_mark = false;
  Players players{};
  Strategy strategy{};
  Naming naming{};
  Starter starter{};

  bool chatter = false;
  bool end_chatter = false;
  bool counts_moves = false;
  Pause pause{};
  bool fills_last = false;
  bool early_tie = false;
  Verdict verdict{};
  Score score{};
  Again again{};
  NextStarter next_starter{};

  std::string description;
};

// Cells are numbered 0 to 8 in reading order. Side 1 is the computer's, if it plays.
using Line = std::array<int, 3>;
using Board = std::array<int, 9>;
inline constexpr int nobody = -1;
inline constexpr Board empty_board{nobody, nobody, nobody, nobody, nobody,
                                   nobody, nobody, nobody, nobody};
inline constexpr std::array<Line, 8> lines{
    {{0, 1, 2}, {3, 4, 5}, {6, 7, 8}, {0, 3, 6}, {1, 4, 7}, {2, 5, 8}, {0, 4, 8}, {2, 4, 6}}};

struct Fault {
  Bug bug = Bug::None;
  // Where the bug is, for those that have a place.
  int cell = 0;
  int line = 0;
  int side = 0;
  Line false_line{};
  std::string criterion;
  std::string description;
};

// What a bug needs of the habits, or nobody could see it.
enum class Needs : std::uint8_t { Nothing, People, Computer, AnyLine, NamedWinner, Again };

struct BugKind {
  Bug bug;
  std::string_view criterion;
  std::string_view description;
  Needs needs = Needs::Nothing;
};

inline constexpr auto bug_kinds = std::to_array<BugKind>({
    {Bug::CellNeverDrawn, "board", "the cell is always drawn free"},
    {Bug::CellDrawnTwice, "board", "the cell is drawn with the next one's mark"},
    {Bug::RowDrawnTwice, "board", "the middle row's marks are drawn in the bottom row"},
    {Bug::OldMarksVanish, "board", "only the latest mark is drawn"},
    {Bug::NeverSwaps, "turns", "one side makes every move", Needs::People},
    {Bug::SwapsOnce, "turns", "the turn never comes back", Needs::People},
    {Bug::ThirdMoveTwice, "turns", "one side makes moves three and four", Needs::People},
    {Bug::MissesLine, "wins", "the line is missed", Needs::AnyLine},
    {Bug::MissesLineOfOneSide, "wins", "the line is missed for the side", Needs::AnyLine},
    {Bug::NoDiagonals, "wins", "diagonals are missed"},
    {Bug::NoColumns, "wins", "columns are missed"},
    {Bug::SecondNeverWins, "wins", "only side 0 is checked"},
    {Bug::FalseLine, "wins", "three cells that are no line win", Needs::AnyLine},
    {Bug::MixedLine, "wins", "any three marks in the line win", Needs::AnyLine},
    {Bug::NamesLoser, "winner", "the loser is named", Needs::NamedWinner},
    {Bug::NamesOneSide, "winner", "side 0 is always named", Needs::NamedWinner},
    {Bug::NamesLoserOnDiagonal, "winner", "a diagonal goes to the loser", Needs::NamedWinner},
    {Bug::TieBeforeWin, "last-move", "a ninth-move win is a tie"},
    {Bug::WinAndTie, "last-move", "a ninth-move win is also a tie"},
    {Bug::NinthUnchecked, "last-move", "a ninth-move win gets no verdict"},
    {Bug::TieUnseen, "tie", "it asks for a move on a full board"},
    {Bug::TieSilent, "tie", "a tie gets no verdict"},
    {Bug::TieAfterEight, "tie", "eight moves make a tie"},
    {Bug::TieAsWin, "tie", "a tie goes to the last mover"},
    {Bug::PlaysOn, "stops", "play goes on after a win"},
    {Bug::OneMoreMove, "stops", "the loser moves once more", Needs::People},
    {Bug::ComputerReplies, "stops", "the computer answers a winning move", Needs::Computer},
    {Bug::CrashAtEnd, "stops", "it crashes after the verdict"},
    {Bug::HangAtEnd, "stops", "it repeats the verdict for ever"},
    {Bug::Overwrites, "taken-cell", "a taken cell is overwritten"},
    {Bug::OverwritesOneSide, "taken-cell", "side 1's marks can be overwritten"},
    {Bug::OverwritesOnRetry, "taken-cell", "a second try is not checked"},
    {Bug::TakenLosesTurn, "taken-cell", "a taken cell costs the turn"},
    {Bug::TakenCounts, "taken-cell", "a taken cell counts towards the tie"},
    {Bug::TakenExits, "taken-cell", "a taken cell ends the program"},
    {Bug::HighCrashes, "out-of-range", "too high a number crashes"},
    {Bug::LowWraps, "out-of-range", "one too low counts from the far end"},
    {Bug::RangeLosesTurn, "out-of-range", "a bad number costs the turn"},
    {Bug::RangeCounts, "out-of-range", "a bad number counts towards the tie"},
    {Bug::RangeExits, "out-of-range", "a bad number ends the program"},
    {Bug::JunkCrashes, "junk", "junk crashes"},
    {Bug::EmptyCrashes, "junk", "an empty line crashes"},
    {Bug::JunkLoops, "junk", "junk is refused for ever"},
    {Bug::JunkLosesTurn, "junk", "junk costs the turn"},
    {Bug::JunkExits, "junk", "junk ends the program"},
    {Bug::BoardKept, "again", "the old marks stay", Needs::Again},
    {Bug::CountKept, "again", "the old moves count towards the tie", Needs::Again},
    {Bug::WinnerKept, "again", "the old winner wins after one move", Needs::Again},
    {Bug::TakenKept, "again", "the old cells look free but are refused", Needs::Again},
    {Bug::YesExits, "again", "another game never starts", Needs::Again},
    {Bug::ComputerOverwrites, "computer", "it may overwrite a mark", Needs::Computer},
    {Bug::ComputerSkips, "computer", "it passes if it hits a taken cell", Needs::Computer},
    {Bug::ComputerTwice, "computer", "its second turn is two moves", Needs::Computer},
    {Bug::ComputerCrashes, "computer", "it crashes late in the game", Needs::Computer},
    {Bug::ComputerHangs, "computer", "it hangs late in the game", Needs::Computer},
});

struct Design {
  Habits habits;
  Fault fault;
};

Habits choose_habits(Dice& dice);
Fault choose_fault(const Habits& habits, Dice& dice);

// A typed move, as these habits read it.
struct Reading {
  enum class Kind : std::uint8_t { Cell, JustLow, Low, High, Junk };
  Kind kind = Kind::Junk;
  int cell = 0;  // For JustLow, where an index of -1 leads in Python.
};
Reading read_move(const Habits& habits, std::string text);

// What a person types for a cell.
std::string cell_name(const Habits& habits, int cell);

// The board's picture, from cells that are already padded.
std::string picture(const Habits& habits, const std::array<std::string, 9>& cells, bool headings);

inline std::string lower(std::string text) {
  for (char& c : text) c = c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
  return text;
}

using Step = std::function<void()>;
using Reply = std::function<void(const std::string&)>;

// How these habits talk and ask. It knows nothing of the rules.
class Console {
 public:
  explicit Console(const Habits& habits) : h_(habits) {}

  Output flush() { return {std::exchange(bytes_, {}), status_}; }
  Output answer(const std::string& line) {
    // Taken out first, because the reply may ask the next question.
    if (const Reply reply = std::exchange(reply_, nullptr)) reply(line);
    return flush();
  }

  [[nodiscard]] std::string words(Say purpose, const std::string& who = "",
                                  const std::string& detail = "") const {
    std::string text;
    for (const char c : h_.wording.at(purpose)[0]) {
      if (c == '%' || c == '$') {
        text += c == '%' ? who : detail;
      } else {
        text += c;
      }
    }
    return text;
  }
  void print(const std::string& text) { bytes_ += text; }
  void say(Say purpose, const std::string& who = "", const std::string& detail = "") {
    print(words(purpose, who, detail) + "\n");
  }
  void chat(Say purpose, Dice& dice) { print(dice.pick(h_.wording.at(purpose)) + "\n"); }

  void stop(Status status) { status_ = status; }
  void leave() {
    say(Say::Bye);
    stop(Status::Ended);
  }
  void crash(const std::string& error) {
    print("Traceback (most recent call last):\n  File \"game.py\", line 42\n" + error + "\n");
    stop(Status::Crashed);
  }
  void hang(const std::string& repeated) {
    for (int i = 0; i < 50; ++i) print(repeated);
    stop(Status::Hung);
  }

  void ask(const std::string& prompt, Reply reply) {
    print(prompt + (prompt.back() == '?' && h_.prompt_end[0] == ':' ? " " : h_.prompt_end));
    reply_ = std::move(reply);
  }
  void pause_if(bool pauses, const Step& next) {
    if (!pauses) return next();
    print(words(Say::Enter));
    reply_ = [next](const std::string&) { next(); };
  }
  void ask_option(Say options, const Step& one, const Step& two) {
    say(options);
    ask(words(Say::Choose), [=, this](const std::string& text) {
      if (text == "1") return one();
      text == "2" ? two() : ask_option(options, one, two);
    });
  }
  void ask_yes(Say question, const Step& yes, const Step& no, const std::string& who = "") {
    const std::string keys = "(" + words(Say::Yes) + "/" + words(Say::No) + ")";
    ask(words(question, who, keys), [=, this](const std::string& text) {
      if (lower(text)[0] == lower(words(Say::Yes))[0]) return yes();
      lower(text)[0] == 'n' ? no() : ask_yes(question, yes, no, who);
    });
  }
  // A move on two lines is passed on as one.
  void ask_move(const Reply& reply) {
    const std::string range = h_.base == 0 ? "0-2" : "1-3";
    if (h_.form <= Form::Keypad) {
      return ask(words(Say::Cell, "", h_.base == 0 ? "0-8" : "1-9"), reply);
    }
    if (h_.form == Form::A1) return ask(words(Say::Square, "", "A1-C3"), reply);
    if (h_.form == Form::OneLine) {
      return ask(words(Say::Pair, "", cell_name(h_, 0) + " .. " + cell_name(h_, 8)), reply);
    }
    ask(words(Say::Row, "", range), [=, this](const std::string& row) {
      const Reading::Kind kind = read_move(h_, row + " 1").kind;
      if (h_.checks_row_first && kind != Reading::Kind::Cell) {
        return reply(kind == Reading::Kind::Junk ? row : row + " 1");
      }
      ask(words(Say::Column, "", range), [=](const std::string& column) {
        reply(row.empty() || column.empty() ? "" : row + " " + column);
      });
    });
  }

  [[nodiscard]] std::string padded(const std::string& text) const {
    return std::string(h_.drawing.pad) + text + std::string(h_.drawing.pad);
  }
  [[nodiscard]] std::string free_cell(int cell) const {
    return padded(h_.free_sign.empty() ? cell_name(h_, cell) : h_.free_sign);
  }
  [[nodiscard]] std::string marked_cell(const std::string& mark, bool last, bool in_line) const {
    const auto colour = [&](const std::string& code) {
      return padded("\x1b[" + code + "m" + mark + "\x1b[0m");
    };
    if (h_.highlight == Highlight::Sides) return colour(mark == h_.marks[0] ? "31" : "34");
    if (h_.highlight == Highlight::LastColour && last) return colour("1;33");
    if (h_.highlight == Highlight::LastBrackets && last) return "(" + mark + ")";
    if (h_.highlight == Highlight::LineColour && in_line) return colour("42");
    if (h_.highlight == Highlight::LineStars && in_line) return "*" + mark + "*";
    return padded(mark);
  }
  void legend() {
    std::array<std::string, 9> cells;
    for (int cell = 0; cell < 9; ++cell) {
      const std::string name = cell_name(h_, cell);
      cells[cell] = padded(name.size() > 2 ? "(" + name + ")" : name);  // Or pairs run together.
    }
    say(Say::Legend);
    print(picture(h_, cells, false));
  }
  void example() {
    if (h_.example == Example::Legend) legend();
    if (h_.example != Example::Sample) return;
    std::array<std::string, 9> cells;
    for (int cell = 0; cell < 9; ++cell) {
      cells[cell] = cell == 4 ? padded(h_.marks[0]) : free_cell(cell);
    }
    say(Say::Example, "", cell_name(h_, 4));
    print(picture(h_, cells, h_.headings));
  }

 private:
  const Habits& h_;
  std::string bytes_;
  Status status_ = Status::Waiting;
  Reply reply_;
};

}  // namespace ttt::generated
