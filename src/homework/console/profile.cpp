#include "homework/console/profile.hpp"

#include "arena/ask.hpp"
#include "base/text.hpp"
#include "homework/console/console_game.hpp"
#include "homework/console/prompts.hpp"

namespace ttt::console {
namespace {

constexpr std::size_t most_questions = 6;
constexpr int most_runs = 250;  // Some ten prompts, with every form of a move tried at each.
constexpr int most_floods = 8;  // A letter where it wants a number can start one, for seconds.
constexpr int coin_tosses = 6;  // Runs in which a program may show that it chooses who starts.

// One move in each of three runs; the second cell is for when the program has taken the first. They
// cover every row and column, and no two forms agree on them.
constexpr std::array<std::array<int, 2>, 3> trial_cells = {{{1, 3}, {5, 7}, {6, 2}}};

// Two menus may end with the same words, but then they offer different things.
bool is_same_question(const Lines& lines, const Lines& before) {
  const std::string prompt = last_text(lines, 1);
  const bool has_news = lines.size() > 3 && last_text(lines, 3) != last_text(before, 3);
  return prompt == last_text(before, 1) && (!has_news || likely_answers(lines).empty());
}

// Three lines that are mostly made of other things than words.
bool has_drawing(const Lines& lines) {
  return std::count_if(lines.begin(), lines.end(), [](const std::string& line) {
           return !trim(line).empty() && std::count_if(line.begin(), line.end(), is_letter) < 4;
         }) >= 3;
}

bool shows_play(const Lines& lines) {
  return std::any_of(all_notations().begin(), all_notations().end(), [&](const Notation& notation) {
    const std::vector<Grid> boards = find_boards(lines, notation);
    return !boards.empty() && boards.back().count(Mark::X) > 0 && boards.back().count(Mark::O) > 0;
  });
}

// How one notation has fared in the trials.
struct Candidate {
  Notation notation;
  int replies = 0;              // The trials in which the program was seen to answer.
  int as_cross = 0;             // Those in which we started and were X, less those as O.
  std::array<bool, 2> seats{};  // Those that the program was seen in.

  // Whether our move on `cell` can be seen.
  bool sees(const Lines& before, int cell, const Lines& after) {
    const Grid start = opening_board(before, notation);
    const std::vector<Grid> boards = find_boards(after, notation);
    const auto shows_it = [&](const Grid& board) {
      return board[cell] && board.count(*board[cell]) == 1 && start.count(*board[cell]) == 0;
    };
    const auto ours = std::find_if(boards.begin(), boards.end(), shows_it);
    if (ours == boards.end()) return false;
    const Mark mark = *(*ours)[cell];
    if (boards.back().count(other(mark)) > start.marks()) ++replies;
    if (start.marks() == 0) as_cross += mark == Mark::X ? 1 : -1;
    seats[start.marks() == 1 ? 0 : 1] = true;
    return true;
  }
};

// A depth-first search through the program's questions.
class Search {
 public:
  Search(ConsoleProfile& profile, const ConsoleFlags& flags, const Limits& limits)
      : profile_(&profile), flags_(&flags), limits_(limits), answers_(flags.answers) {}

  void run() {
    if (!descend({})) give_up();
    find_other_seat();
  }

 private:
  std::unique_ptr<Terminal> start() {
    if (++runs_ > most_runs) give_up();
    return open_game(*profile_, answers_, limits_);
  }

  // Whether a game can be reached from `answers_`, which then lead to it.
  bool descend(const Lines& question_before) {
    std::unique_ptr<Terminal> terminal = start();
    const bool is_root = choices_.empty();
    if (is_root && !terminal->is_reading()) fail_at_start(*terminal);
    if (is_root) note(0, "We found no way from its first question to a game.", *terminal);
    require_no_hang(*terminal);
    const Lines lines = terminal->lines();
    const bool was_refused =
        !is_root && (lines.empty() || is_same_question(lines, question_before));
    const bool was_a_move =
        !is_root && likely_answers(question_before).empty() && shows_play(lines);
    if (!terminal->is_reading() || was_refused || was_a_move) return false;
    terminal.reset();

    if (asks_for_move(lines)) return try_moves();
    const Lines known = likely_answers(lines);
    if (!known.empty()) return try_answers(known, lines) || try_moves();
    // A move is seldom asked for without a drawing, and a question may hang on a move's keys.
    if (!has_drawing(lines)) {
      return try_answers({"1", "2"}, lines) || try_moves() ||
             try_answers({"X", "O", "y", "n", ""}, lines);
    }
    return try_moves() || try_answers({"1", "2", "X", "O", "y", "n", ""}, lines);
  }

  bool try_answers(const Lines& choices, const Lines& question) {
    if (choices_.size() == most_questions) return false;
    choices_.push_back(choices);
    for (const std::string& answer : choices) {
      answers_.push_back(answer);
      if (descend(question)) return true;
      answers_.pop_back();
    }
    choices_.pop_back();
    return false;
  }

  bool try_moves() {
    const std::span<const CellForm> forms = all_cell_forms();
    return std::any_of(forms.begin(), forms.end(), [&](const CellForm& form) {
      return (flags_->cells.empty() || flags_->cells == form.name) &&
             try_form(form, all_notations());
    });
  }

  bool try_form(const CellForm& form, const std::vector<Notation>& notations) {
    std::vector<Candidate> candidates;
    candidates.reserve(notations.size());
    for (const Notation& notation : notations) candidates.push_back({notation});
    std::unique_ptr<Terminal> terminal;
    for (const std::array<int, 2>& cells : trial_cells) {
      terminal = start();
      const Lines before = terminal->lines();
      const auto is_taken = [&](const Candidate& candidate) {
        return opening_board(before, candidate.notation)[cells[0]].has_value();
      };
      const int cell = cells[std::any_of(candidates.begin(), candidates.end(), is_taken) ? 1 : 0];
      type_move(*terminal, form, cell, limits_);
      terminal->pass_pauses(limits_);
      std::vector<Candidate> left;
      for (Candidate& candidate : candidates) {
        if (candidate.sees(before, cell, terminal->lines())) left.push_back(candidate);
      }
      candidates = std::move(left);
      if (candidates.empty()) {
        note_unread(form, *terminal);
        require_no_hang(*terminal);
        return false;
      }
      // It shows our move, and then hangs: there is no need to wait for that again.
      if (has_hung(*terminal)) break;
    }
    const auto fewer = [](const Candidate& a, const Candidate& b) { return a.replies < b.replies; };
    return adopt(form, *std::max_element(candidates.begin(), candidates.end(), fewer), *terminal);
  }

  bool adopt(const CellForm& form, const Candidate& best, const Terminal& terminal) {
    if (best.replies == 0 && terminal.is_reading()) {
      note(3, "It shows our move, but makes none of its own: it seems to be for two people.",
           terminal);
      return false;
    }
    profile_->cells = form;
    profile_->notation = best.notation;
    if (best.as_cross != 0) profile_->our_mark = best.as_cross > 0 ? Mark::X : Mark::O;
    for (std::size_t seat = 0; seat < 2; ++seat) {
      if (best.seats[seat] && !profile_->openings[seat]) profile_->openings[seat] = answers_;
    }
    return true;
  }

  [[nodiscard]] bool has_both_seats() const {
    return profile_->openings[0] && profile_->openings[1];
  }

  // Whether a run with `answers_` puts the program in the seat that is still missing.
  bool shows_other_seat() {
    const std::unique_ptr<Terminal> terminal = start();
    const bool starts = opening_board(terminal->lines(), profile_->notation).marks() == 1;
    return terminal->is_reading() && !profile_->openings[starts ? 0 : 1];
  }

  // Only one answer is changed at a time, and only a change of seat is kept, so that both seats are
  // played at the same level.
  void find_other_seat() {
    runs_ = 0;
    for (int toss = 0; toss < coin_tosses && !has_both_seats(); ++toss) {
      if (shows_other_seat()) profile_->openings = {answers_, answers_};
    }
    for (std::size_t question = choices_.size(); question-- > 0;) {
      std::string& answer = answers_[flags_->answers.size() + question];
      const std::string usual = answer;
      for (const std::string& choice : choices_[question]) {
        if (has_both_seats()) return;
        answer = choice;
        if (choice != usual && shows_other_seat()) try_form(profile_->cells, {profile_->notation});
      }
      answer = usual;
    }
  }

  static bool has_hung(const Terminal& terminal) {
    return terminal.status() == Terminal::Status::OutOfTime ||
           terminal.status() == Terminal::Status::Idle;
  }

  // Each further try could take as long.
  void require_no_hang(const Terminal& terminal) {
    if (profile_->openings[0] || profile_->openings[1]) return;
    if (terminal.status() == Terminal::Status::Flooded && ++floods_ > most_floods) give_up();
    if (!has_hung(terminal)) return;
    note(4, cat("While we tried how to play it, it ", terminal.trouble(), '.'), terminal);
    give_up();
  }

  [[noreturn]] static void fail_at_start(const Terminal& terminal) {
    const std::string what = cat("It ", terminal.trouble(), " before it asked for a move.");
    if (terminal.typed().empty()) throw PlayerError(what + terminal.evidence());
    throw CannotAsk(
        cat("Not checked. ", what, terminal.evidence(), "\nAre these the right --answers?"));
  }

  void note_unread(const CellForm& form, const Terminal& terminal) {
    if (!terminal.is_reading()) {
      return note(1, cat("When we typed a move as ", form.name, ", it ", terminal.trouble(), '.'),
                  terminal);
    }
    if (terminal.lines().size() < 3) {
      return note(1, "Whatever we typed, we saw no board with our move.", terminal);
    }
    note(2, "We could not find our move on a board in what it printed.", terminal);
  }

  // Of all the tries, the user is shown the first of those that came nearest to a game.
  void note(int nearness, const std::string& what, const Terminal& terminal) {
    if (nearness <= nearness_) return;
    nearness_ = nearness;
    nearest_ = what + terminal.evidence();
  }

  [[noreturn]] void give_up() const {
    throw CannotAsk(cat("Not checked. ", nearest_, flags_that_help));
  }

  ConsoleProfile* profile_;
  const ConsoleFlags* flags_;
  Limits limits_;
  Lines answers_;
  std::vector<Lines> choices_;  // For each answer after those of the hints.
  int runs_ = 0;
  int floods_ = 0;
  int nearness_ = -1;
  std::string nearest_;
};

}  // namespace

ConsoleProfile find_profile(const std::string& command, const ConsoleFlags& flags,
                            Timeouts timeouts, const Limits& limits) {
  ConsoleProfile profile{command, timeouts};
  Search(profile, flags, limits).run();
  return profile;
}

}  // namespace ttt::console
