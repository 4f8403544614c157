#include "homework/generator.hpp"

#include <algorithm>
#include <utility>

#include "homework/habits.hpp"

namespace ttt::generated {
namespace {

// A run cannot block for input, so each question leaves behind what to do with its answer.
class Game final : public Program {
 public:
  Game(std::shared_ptr<const Design> design, std::uint64_t run)
      : design_(std::move(design)),
        h_(design_->habits),
        fault_(design_->fault),
        dice_(run),
        whims_(~run),
        console_(h_) {}

  Output start() override {
    if (h_.banner) console_.say(Say::Banner);
    menu([this] { choose_mode(); });
    return console_.flush();
  }

  Output type(const std::string& line) override { return console_.answer(line); }

 private:
  using Kind = Reading::Kind;

  [[nodiscard]] bool has(Bug bug) const { return fault_.bug == bug; }
  [[nodiscard]] bool is_computer(int side) const { return computer_ && side == 1; }

  [[nodiscard]] std::string name(int side) const {
    if (is_computer(side)) return console_.words(Say::Computer);
    if (!names_[side].empty()) return names_[side];
    if (h_.naming == Naming::Mark) return marks_[side];
    return console_.words(Say::Player) + " " +
           (h_.naming == Naming::PlayerMark ? marks_[side] : std::to_string(side + 1));
  }

  void menu(const Step& play) {
    if (!h_.menu) return play();
    console_.ask_option(Say::Menu, play, [this] { console_.leave(); });
  }

  void choose_mode() {
    const auto mode = [this](bool computer) {
      computer_ = computer;
      ask_name(0);
    };
    if (h_.players != Players::Either) return mode(h_.players == Players::Computer);
    console_.ask_option(Say::Modes, [mode] { mode(false); }, [mode] { mode(true); });
  }

  void ask_name(int side) {
    if (h_.naming != Naming::Asked || side == 2 || is_computer(side)) return ask_mark();
    console_.ask(console_.words(Say::Name, "", std::to_string(side + 1)),
                 [this, side](const std::string& text) {
                   // Two players of one name could not be told apart in the verdict.
                   if (text != name(1 - side)) names_[side] = text;
                   ask_name(side + 1);
                 });
  }

  void ask_mark() {
    if (!h_.asks_mark) return choose_starter();
    console_.ask(console_.words(Say::Mark), [this](const std::string& text) {
      if (lower(text) == "o") std::swap(marks_[0], marks_[1]);
      lower(text) == "o" || lower(text) == "x" ? choose_starter() : ask_mark();
    });
  }

  void choose_starter() {
    switch (h_.starter) {
      case Starter::First: return begin(0);
      case Starter::Second: return begin(1);
      case Starter::Cross: return begin(marks_[0] == h_.marks[0] ? 0 : 1);
      case Starter::Chance: return begin(dice_.below(2));
      case Starter::Asked:
        return console_.ask_yes(
            Say::WhoStarts, [this] { begin(0); }, [this] { begin(1); }, name(0));
    }
  }

  void begin(int side) {
    side_ = starter_ = side;
    if (!is_computer(side_) || h_.draws_both_moves) draw();
    if (h_.starter == Starter::Chance) console_.say(Say::Starts, name(side_));
    turn();
  }

  [[nodiscard]] std::string score() const {
    return name(0) + " " + std::to_string(wins_[0]) + ", " + name(1) + " " +
           std::to_string(wins_[1]);
  }

  // The side whose mark is drawn in a cell.
  [[nodiscard]] int shown(int cell) const {
    if (has(Bug::CellNeverDrawn) && cell == fault_.cell) return nobody;
    if (has(Bug::CellDrawnTwice) && cell == fault_.cell) return board_[cell + 1];
    if (has(Bug::RowDrawnTwice) && cell >= 6) return board_[cell - 3];
    if (has(Bug::OldMarksVanish) && cell != last_) return nobody;
    return board_[cell];
  }

  void draw() {
    if (h_.clears) console_.print("\x1b[2J\x1b[H");
    // The legend comes after the clearing, or it would be wiped unread.
    if (h_.legend && (h_.clears || !drawn_)) console_.legend();
    drawn_ = true;
    if (h_.score == Score::EveryBoard) console_.say(Say::Score, "", score());
    std::array<std::string, 9> cells;
    for (int cell = 0; cell < 9; ++cell) {
      const int side = shown(cell);
      const bool in_line = winner_ != nobody && std::count(line_.begin(), line_.end(), cell) > 0;
      cells[cell] = side == nobody ? console_.free_cell(cell)
                                   : console_.marked_cell(marks_[side], cell == last_, in_line);
    }
    console_.print("\n" + picture(h_, cells, h_.headings) + "\n");
  }

  [[nodiscard]] std::vector<int> free_cells() const {
    std::vector<int> cells;
    for (int cell = 0; cell < 9; ++cell) {
      if (board_[cell] == nobody) cells.push_back(cell);
    }
    return cells;
  }
  [[nodiscard]] int filled() const { return 9 - static_cast<int>(free_cells().size()); }
  [[nodiscard]] int count(const Line& line, int side) const {
    return static_cast<int>(
        std::count_if(line.begin(), line.end(), [&](int cell) { return board_[cell] == side; }));
  }

  void turn() {
    retry_ = false;
    if (filled() == 9 && is_computer(side_)) side_ = 0;  // Only a bug leads here.
    if (is_computer(side_)) return computer_move();
    if (!h_.fills_last || filled() != 8) return ask_move();
    console_.say(Say::LastCell);
    play(free_cells()[0]);
  }

  void ask_move() {
    if (h_.counts_moves) console_.say(Say::MoveCount, "", std::to_string(filled() + 1));
    console_.say(Say::Turn, name(side_));
    console_.ask_move([this](const std::string& text) { consider(text); });
  }

  void consider(const std::string& text) {
    const auto [kind, cell] = read_move(h_, text);
    if (kind == Kind::Junk) return refuse_junk(text);
    if (kind == Kind::High && has(Bug::HighCrashes)) return console_.crash("IndexError");
    if (kind != Kind::Cell && (kind != Kind::JustLow || !has(Bug::LowWraps))) {
      if (has(Bug::RangeCounts)) ++miscount_;
      return refuse(Say::Range, has(Bug::RangeLosesTurn), has(Bug::RangeExits));
    }
    const bool unchecked = has(Bug::Overwrites) || (has(Bug::OverwritesOnRetry) && retry_) ||
                           (has(Bug::OverwritesOneSide) && board_[cell] == 1);
    if ((board_[cell] != nobody || stale_[cell] != nobody) && !unchecked) {
      if (has(Bug::TakenCounts)) ++miscount_;
      retry_ = true;
      return refuse(Say::Taken, has(Bug::TakenLosesTurn), has(Bug::TakenExits));
    }
    if (h_.pause != Pause::Confirm) return play(cell);
    console_.ask_yes(Say::Confirm, [this, chosen = cell] { play(chosen); }, [this] { ask_move(); });
  }

  void refuse_junk(const std::string& text) {
    if (has(Bug::JunkCrashes) || (has(Bug::EmptyCrashes) && text.empty())) {
      return console_.crash("ValueError");
    }
    if (has(Bug::JunkLoops)) return console_.hang(console_.words(Say::Junk) + "\n");
    refuse(Say::Junk, has(Bug::JunkLosesTurn), has(Bug::JunkExits));
  }

  void refuse(Say reason, bool loses_turn, bool exits) {
    if (h_.redraws_on_refusal) draw();
    console_.say(reason);
    if (exits) return console_.stop(Status::Ended);
    if (reason != Say::Taken) console_.example();
    console_.pause_if(h_.pause == Pause::AfterRefusal, [this, loses_turn] {
      if (!loses_turn) return ask_move();
      side_ = 1 - side_;
      turn();
    });
  }

  int computer_choice() {
    const std::vector<int> cells = free_cells();
    if (h_.strategy == Strategy::FirstFree) return cells[0];
    if (h_.strategy == Strategy::Random) return dice_.pick(cells);
    for (const int side : {1, 0}) {
      std::vector<int> urgent;
      for (const Line& line : lines) {
        for (const int cell : line) {
          if (board_[cell] == nobody && count(line, side) == 2) urgent.push_back(cell);
        }
      }
      // By chance: if it always blocked rows first, no fork could ever complete a row.
      if (!urgent.empty()) return dice_.pick(urgent);
    }
    return dice_.pick(cells);
  }

  void computer_move() {
    if (has(Bug::ComputerCrashes) && filled() >= 4) return console_.crash("IndexError");
    if (has(Bug::ComputerHangs) && filled() >= 4) return console_.hang("");
    if (has(Bug::ComputerTwice) && filled() / 2 == 1) board_[computer_choice()] = 1;
    const int blind = whims_.below(9);
    if (has(Bug::ComputerSkips) && board_[blind] != nobody) {
      draw();
      side_ = 0;
      return turn();
    }
    const int cell = has(Bug::ComputerOverwrites) && board_[blind] == 0 ? blind : computer_choice();
    console_.say(Say::ComputerMoved, name(1), cell_name(h_, cell));
    play(cell);
  }

  [[nodiscard]] bool sees(int index) const {
    const bool here = index == fault_.line;
    if (has(Bug::MixedLine) && here) return count(lines[index], nobody) == 0;
    const bool missed = (has(Bug::MissesLine) && here) ||
                        (has(Bug::MissesLineOfOneSide) && here && side_ == fault_.side) ||
                        (has(Bug::NoDiagonals) && index >= 6) ||
                        (has(Bug::NoColumns) && index / 3 == 1) ||
                        (has(Bug::SecondNeverWins) && side_ == 1);
    return !missed && count(lines[index], side_) == 3;
  }

  void find_winner() {
    const auto wins = [this](const Line& line) {
      winner_ = side_;
      line_ = line;
    };
    for (int index = 0; index < 8; ++index) {
      if (sees(index)) return wins(lines[index]);
    }
    if (has(Bug::FalseLine) && count(fault_.false_line, side_) == 3) wins(fault_.false_line);
  }

  [[nodiscard]] bool tied() const {
    if (has(Bug::TieUnseen)) return false;
    const auto blocked = [this](const Line& line) {
      return count(line, 0) > 0 && count(line, 1) > 0;
    };
    if (h_.early_tie && std::all_of(lines.begin(), lines.end(), blocked)) return true;
    return filled() + miscount_ >= (has(Bug::TieAfterEight) ? 8 : 9);
  }

  void play(int cell) {
    board_[cell] = side_;
    last_ = cell;
    const bool fresh = winner_ == nobody;
    if (fresh) find_winner();
    if (winner_ == nobody && !tied()) return pass_turn();
    const bool room = winner_ != nobody && filled() < 9;
    if (room && (has(Bug::PlaysOn) || (has(Bug::OneMoreMove) && fresh && !computer_))) {
      draw();
      if (has(Bug::PlaysOn)) console_.print(win_words(winner_));
      side_ = 1 - side_;
      return turn();
    }
    const bool replies = room && has(Bug::ComputerReplies) && computer_ && side_ == 0;
    if (replies) board_[last_ = computer_choice()] = 1;
    if (h_.draws_last || replies) draw();
    finish();
  }

  void pass_turn() {
    const bool sticks = has(Bug::NeverSwaps) || (has(Bug::SwapsOnce) && filled() > 1) ||
                        (has(Bug::ThirdMoveTwice) && filled() == 3);
    if (!sticks || computer_) side_ = 1 - side_;
    if (!is_computer(side_) || h_.draws_both_moves) draw();
    if (h_.chatter && whims_.percent(40)) console_.chat(Say::Chatter, whims_);
    const Step next = [this] { turn(); };
    if (h_.pause == Pause::GoOn && filled() == 4) {
      return console_.ask_yes(Say::GoOn, next, [this] { console_.leave(); });
    }
    console_.pause_if(h_.pause == Pause::BetweenTurns && (!computer_ || side_ == 1), next);
  }

  [[nodiscard]] std::string win_words(int side) const {
    if (h_.verdict == Verdict::You) {
      return console_.words(is_computer(side) ? Say::YouLose : Say::YouWin) + "\n";
    }
    const std::string wins = console_.words(Say::Wins, name(side)) + "\n";
    const std::string loses = console_.words(Say::Loses, name(1 - side)) + "\n";
    if (h_.verdict == Verdict::Both) return wins + loses;
    return h_.verdict == Verdict::Loser ? loses : wins;
  }

  [[nodiscard]] int named_winner() const {
    if (winner_ == nobody) return has(Bug::TieAsWin) ? side_ : nobody;
    if (filled() == 9 && (has(Bug::TieBeforeWin) || has(Bug::NinthUnchecked))) return nobody;
    const bool diagonal = line_ == lines[6] || line_ == lines[7];
    if (has(Bug::NamesLoser) || (has(Bug::NamesLoserOnDiagonal) && diagonal)) return 1 - winner_;
    return has(Bug::NamesOneSide) ? 0 : winner_;
  }

  void finish() {
    const int named = named_winner();
    const std::string tie = console_.words(Say::Tie) + "\n";
    std::string verdict = named == nobody ? tie : win_words(named);
    if (named != nobody) ++wins_[named];
    if (named != nobody && filled() == 9 && has(Bug::WinAndTie)) verdict += tie;
    if (named == nobody && has(winner_ == nobody ? Bug::TieSilent : Bug::NinthUnchecked)) {
      verdict.clear();
    }
    console_.print(verdict);
    if (has(Bug::CrashAtEnd)) return console_.crash("NameError");
    if (has(Bug::HangAtEnd)) return console_.hang(verdict);
    if (h_.end_chatter && !verdict.empty()) console_.chat(Say::EndChatter, whims_);
    if (h_.score != Score::None) console_.say(Say::Score, "", score());
    const Step again = [this] { restart(); };
    const Step leave = [this] { console_.leave(); };
    switch (h_.again) {
      case Again::None: return console_.stop(Status::Ended);
      case Again::YesNo: return console_.ask_yes(Say::Again, again, leave);
      case Again::Quit: return console_.ask_yes(Say::Quit, leave, again);
      case Again::Menu: return menu(again);
    }
  }

  void restart() {
    if (has(Bug::YesExits)) return console_.stop(Status::Ended);
    const int loser = winner_ == nobody ? 1 - starter_ : 1 - winner_;
    miscount_ = has(Bug::CountKept) ? miscount_ + filled() : 0;
    if (has(Bug::TakenKept)) stale_ = board_;
    if (!has(Bug::BoardKept)) board_ = empty_board;
    if (!has(Bug::WinnerKept)) winner_ = nobody;
    last_ = nobody;
    if (h_.next_starter == NextStarter::AsBefore) return choose_starter();
    begin(h_.next_starter == NextStarter::Loser ? loser : 1 - starter_);
  }

  std::shared_ptr<const Design> design_;  // Shared, so that a run starts without copying it.
  const Habits& h_;
  const Fault& fault_;
  Dice dice_;
  Dice whims_;  // Apart from dice_, so that chatter and bugs do not change the computer's choices.
  Console console_;
  std::array<std::string, 2> marks_ = h_.marks;
  std::array<std::string, 2> names_;
  std::array<int, 2> wins_{};
  Board board_ = empty_board;
  Board stale_ = empty_board;  // The cells of an earlier game, wrongly remembered.
  Line line_{};
  int side_ = 0;
  int starter_ = 0;
  int winner_ = nobody;
  int last_ = nobody;
  int miscount_ = 0;  // Moves that a bug has counted and nobody has made.
  bool computer_ = false;
  bool drawn_ = false;
  bool retry_ = false;
};

Homework make_homework(std::uint64_t seed, bool faulty) {
  Dice dice(seed);
  const auto design = std::make_shared<Design>();
  design->habits = choose_habits(dice);
  if (faulty) design->fault = choose_fault(design->habits, dice);
  const Fault& fault = design->fault;
  // Mixed with the seed, or run 0 of every homework would toss the same coins.
  const std::uint64_t salt = Dice(~seed).next();
  return {"seed " + std::to_string(seed) + ": " + design->habits.description +
              (faulty ? "FAULT " + fault.criterion + ": " + fault.description : "no fault"),
          fault.criterion,
          [design, salt](std::uint64_t run) { return std::make_unique<Game>(design, run ^ salt); }};
}

}  // namespace

Homework correct_homework(std::uint64_t seed) { return make_homework(seed, false); }
Homework faulty_homework(std::uint64_t seed) { return make_homework(seed, true); }

}  // namespace ttt::generated
