#include "classroom/drivers/console/trials.hpp"

#include "base/contains.hpp"
#include "base/text.hpp"
#include "classroom/drivers/console/prompts.hpp"

namespace ttt::classroom {
namespace {

// They cover every row and column, and no two forms agree on three of them.
constexpr std::array trial_cells = {1, 6, 5, 2, 7, 3};
constexpr int hits_needed = 3;

// The last board that has a mark.
Signs last_signs(const Lines& lines, const Layout& layout) {
  const std::vector<Signs> boards = find_signs(lines, layout);
  const auto last = std::find_if(boards.rbegin(), boards.rend(),
                                 [](const Signs& signs) { return marks_in(signs) > 0; });
  return last == boards.rend() ? Signs() : *last;
}

// The marks before our first move. A legend has a sign in every cell.
Signs opening_signs(const Lines& lines, const Layout& layout) {
  Signs last;
  for (const Signs& signs : find_signs(lines, layout)) {
    const std::set<std::string> kinds(signs.begin(), signs.end());
    if (marks_in(signs) > 0 && marks_in(signs) <= 2 && kinds.size() == marks_in(signs) + 1U) {
      last = signs;
    }
  }
  return last;
}

std::optional<int> cell_of(const CellForm& form, const Lines& input) {
  for (int cell = 0; cell < cell_count; ++cell) {
    if (form.lines_for(cell) == input) return cell;
  }
  return std::nullopt;
}

int first_free(const Signs& signs, std::initializer_list<int> cells) {
  return *std::find_if(cells.begin(), cells.end() - 1,
                       [&](int cell) { return signs[cell].empty(); });
}

using Hits = std::map<std::pair<const CellForm*, Layout>, int>;

// Adds one for each way to type and to read by which `lines` show our `moves`.
void count_hits(const std::vector<const CellForm*>& forms, const std::vector<Lines>& moves,
                const Lines& lines, Hits& hits) {
  std::set<Hits::key_type> seen;
  for (const Sighting& sighting : find_early_boards(lines)) {
    const Signs& signs = sighting.signs;
    for (const CellForm* form : forms) {
      const std::optional<int> first = cell_of(*form, moves.front());
      const std::optional<int> last = cell_of(*form, moves.back());
      if (!first || !last || signs[*first].empty() || signs[*last].empty()) continue;
      if (std::count(signs.begin(), signs.end(), signs[*first]) == 1) {
        seen.emplace(form, sighting.layout);
      }
    }
  }
  for (const auto& key : seen) ++hits[key];
}

// Those with the most hits. A layout that suits several forms, as the blank lines of tall cells do,
// counts only if there is no other.
std::vector<Reading> leaders(const Hits& hits) {
  std::vector<Reading> best;
  for (const auto& [key, count] : hits) {
    if (!best.empty() && count > best[0].hits) best.clear();
    if (best.empty() || count == best[0].hits) best.push_back({key.first, key.second, count});
  }
  std::vector<Reading> telling;
  std::copy_if(best.begin(), best.end(), std::back_inserter(telling), [&](const Reading& one) {
    return std::count_if(best.begin(), best.end(),
                         [&](const Reading& each) { return each.layout == one.layout; }) == 1;
  });
  return telling.empty() ? best : telling;
}

bool is_settled(const std::vector<Reading>& best, int misses, bool has_hung) {
  // One that shows our move and then hangs need not be waited for again.
  if (misses == 0 && has_hung) return true;
  // A computer's reply may fall on the cell by chance, so a miss asks for one more hit.
  return best.front().form == best.back().form && best[0].hits >= hits_needed + std::min(misses, 1);
}

// Whether a move that did not show may have been to a taken cell, or to one that it fails to draw.
// Other syntaxes than a plain number make many programs crash anyway.
bool may_be_bad_cell(const Terminal& terminal, std::string_view syntax) {
  return terminal.is_waiting() ? has_drawing(terminal.lines())
                               : terminal.state() == Output::State::Crashed && syntax == "1";
}

// `name` may be empty.
std::vector<const CellForm*> forms_with(std::string_view syntax, std::string_view name) {
  std::vector<const CellForm*> forms;
  for (const CellForm& form : all_cell_forms()) {
    if (form.syntax == syntax && (name.empty() || name == form.name)) forms.push_back(&form);
  }
  return forms;
}

// Types a move, and notes in `profile` how it was asked for. Returns false if the program did not
// ask for its second line.
bool type_move(Terminal& terminal, const Lines& input, ConsoleProfile& profile,
               const Limits& limits) {
  if (!terminal.is_waiting()) return true;
  profile.move_prompts.insert(prompt_of(terminal.lines()));
  terminal.forget_lines();
  terminal.type(input[0], limits);
  const bool was_refused = last_lines(terminal.lines(), 2).size() == 2 &&
                           profile.move_prompts.contains(prompt_of(terminal.lines()));
  const bool has_asked = (terminal.has_printed() && !was_refused) || input.size() == 1;
  if (input.size() == 2) {
    profile.column_prompts.insert(prompt_of(terminal.lines()));
    terminal.type(input[1], limits);
  }
  pass_questions(terminal, profile, limits);
  return has_asked;
}

// What two moves of ours leave on the board.
struct TwoMoves {
  std::array<int, 2> cells{};
  Signs opening;
  Signs first;
  Signs second;
  Layout layout;

  [[nodiscard]] const std::string& ours() const { return first[cells[0]]; }
  [[nodiscard]] bool shows_both() const { return !second[cells[1]].empty(); }
  [[nodiscard]] bool has_computer() const { return marks_in(first) > 1 || marks_in(second) > 2; }

  [[nodiscard]] std::string theirs() const {
    for (const Signs& signs : {opening, first, second}) {
      for (const std::string& sign : signs) {
        if (!sign.empty() && sign != ours()) return sign;
      }
    }
    if (ours() == "x") return "o";
    return ours() == "X" ? "O" : "X";
  }

  // Why the game cannot be followed; empty if it can.
  [[nodiscard]] std::string obstacle() const {
    const int replies = marks_in(first) - marks_in(opening) - 1;
    const int later_replies = marks_in(second) - marks_in(first) - 1;
    if (marks_in(opening) > 1 ||
        (marks_in(opening) == 1 && replies == 0 && later_replies == 0 && shows_both())) {
      return "Its board has marks before our first move.";
    }
    if (replies == 0 && later_replies == 1) {
      return "It shows its computer's move only after our next one.";
    }
    if (replies == 2 && later_replies == 1) return "Its computer starts, but shows no board then.";
    const bool is_alike = !has_computer() && second[cells[1]] == ours();
    if (is_alike && !mentions(ours(), "x,o")) return "We could not tell its two marks apart.";
    return "";
  }
};

// `outputs` are those before, between and after the moves to `cells`.
std::optional<TwoMoves> best_reading(const std::vector<Reading>& readings, std::array<int, 2> cells,
                                     const std::array<Lines, 3>& outputs) {
  const auto merit = [](const TwoMoves& each) {
    return std::pair(each.shows_both(), marks_in(each.second));
  };
  std::optional<TwoMoves> best;
  for (const Reading& reading : readings) {
    const Layout& layout = reading.layout;
    TwoMoves moves{cells, opening_signs(outputs[0], layout), last_signs(outputs[1], layout),
                   last_signs(outputs[2], layout), layout};
    // Marks that do not stay were an example.
    for (int cell = 0; cell < cell_count && marks_in(moves.first) > 0; ++cell) {
      if (moves.opening[cell] != moves.first[cell] || cell == cells[0]) moves.opening[cell].clear();
    }
    if (marks_in(moves.first) == 0 && marks_in(moves.second) == 2) {
      moves.first[cells[0]] = moves.second[cells[0]];
    }
    if (!moves.ours().empty() && (!best || merit(moves) > merit(*best))) best = moves;
  }
  return best;
}

GameMode make_mode(ConsoleProfile profile, const TwoMoves& moves) {
  GameMode mode;
  const bool we_are_nought = lower(moves.theirs()) == "x";
  mode.our_mark = we_are_nought ? Mark::O : Mark::X;
  mode.marks = {moves.ours(), moves.theirs()};
  if (we_are_nought) std::swap(mode.marks[0], mode.marks[1]);
  profile.notation.marks = mode.marks;
  mode.answers = profile.answers;
  mode.has_computer = moves.has_computer();
  mode.computer_starts = marks_in(moves.opening) == 1;
  mode.cells = profile.form->name;
  // Where each key is a move, a number of two digits would be two.
  const bool is_one_key =
      profile.moves_by_keys && profile.form->syntax == "1" && !profile.edits_lines;
  mode.out_of_range = [form = profile.form, is_one_key](int cell) {
    std::vector<Lines> inputs = form->out_of_range(cell);
    std::erase_if(inputs, [&](const Lines& input) { return is_one_key && input[0].size() > 1; });
    return inputs;
  };
  mode.junk = [form = profile.form](int cell) { return form->junk(cell); };
  mode.try_next_answer = [questions = profile.questions](const Output& asked) {
    return questions->try_next_answer(asked.text);
  };
  mode.start = [shared = std::make_shared<const ConsoleProfile>(std::move(profile))](
                   const Limits& limits) { return start_console_run(shared, limits); };
  return mode;
}

}  // namespace

std::unique_ptr<Terminal> MoveTrials::start(const std::vector<Answer>& answers) {
  // A question for 1 or 2 may hang on a 3.
  const Limits limits =
      log_->next_limits(!answers.empty() && answers.back().is_blind && answers.back().input == "3");
  std::unique_ptr<Terminal> terminal = open_game(program_, inputs_of(answers), limits);
  log_->note_time(terminal->slowest_answer());
  return terminal;
}

std::optional<GameMode> MoveTrials::find_mode(const std::vector<Answer>& answers,
                                              const Lines& question, bool in_every_form) {
  if (!last_found_.empty()) {
    if (!in_every_form && !move_prompts_.contains(prompt_of(question))) return std::nullopt;
    if (std::optional<GameMode> mode = confirm(answers, last_found_)) return mode;
    if (!asks_for_move(question)) return std::nullopt;
  }
  std::vector<std::string_view> syntaxes;
  for (const CellForm& form : all_cell_forms()) {
    const bool is_new = !contains(syntaxes, form.syntax);
    if (is_new && (cells_.empty() || cells_ == form.name)) syntaxes.push_back(form.syntax);
  }
  if (!in_every_form) {
    syntaxes.resize(std::min<std::size_t>(syntaxes.size(), has_drawing(question) ? 4 : 2));
  }
  for (const std::string_view syntax : syntaxes) {
    if (std::optional<GameMode> mode = try_syntax(answers, syntax, false)) return mode;
  }
  return in_every_form ? try_syntax(answers, "1\n1", true) : std::nullopt;
}

MoveTrials::Trial MoveTrials::try_move(const std::vector<Answer>& answers, const CellForm& form,
                                       int cell, bool has_seen_one) {
  Trial trial{start(answers), {form.lines_for(cell)}};
  Terminal& terminal = *trial.terminal;
  ConsoleProfile profile{program_, answers};
  profile.moves_by_keys = terminal.takes_single_keys();
  // A menu may hang on what it does not expect, where a game would have shown a move by then.
  const Limits limits = log_->next_limits(
      has_seen_one || !(asks_for_move(terminal.lines()) || has_drawing(terminal.lines())));
  trial.was_unasked = !type_move(terminal, trial.moves[0], profile, limits);
  // Some show the board only when both have moved.
  if (terminal.is_waiting() && terminal.has_printed() && !has_drawing(terminal.lines()) &&
      profile.move_prompts.contains(prompt_of(terminal.lines()))) {
    type_move(terminal, trial.moves.emplace_back(form.lines_for(0)), profile, log_->next_limits());
  }
  log_->note_time(terminal.slowest_answer());
  return trial;
}

// Each trial counts for all the forms in which its input names a cell.
std::optional<GameMode> MoveTrials::try_syntax(const std::vector<Answer>& answers,
                                               std::string_view syntax, bool may_be_silent) {
  const std::vector<const CellForm*> forms = forms_with(syntax, cells_);
  Hits hits;
  std::vector<Reading> best;
  int misses = 0;
  for (int count = 0; count < std::ssize(trial_cells) && !forms.empty(); ++count) {
    // After a miss, another of the leaders has its turn.
    if (misses % 2 == 1) std::reverse(best.begin(), best.end());
    const CellForm& form = best.empty() ? *forms[0] : *best[0].form;
    // Until one is seen, the input must be right whether the program counts from 0 or from 1.
    const Trial trial =
        try_move(answers, form, best.empty() && count > 0 ? 3 : trial_cells[count], !best.empty());
    const Terminal& terminal = *trial.terminal;
    if (trial.was_unasked && !may_be_silent) break;
    count_hits(forms, trial.moves, terminal.own_lines(), hits);
    best = leaders(hits);
    if (best.empty()) {
      note_unread(form, terminal);
      if (count == 0 && may_be_bad_cell(terminal, syntax)) continue;
      break;
    }
    misses = count + 1 - best[0].hits;
    const bool has_hung = terminal.state() == Output::State::Hung;
    if (is_settled(best, misses, has_hung)) return confirm(answers, best);
    if (misses > 2 || has_hung) break;
  }
  return std::nullopt;
}

// Two moves, in the top and the bottom row, show which layout is right and who plays.
std::optional<GameMode> MoveTrials::confirm(const std::vector<Answer>& answers,
                                            std::vector<Reading> readings,
                                            const std::shared_ptr<MidGameQuestions>& questions,
                                            const Lines& question) {
  // In a tall cell the lines around a mark look like empty rows, so the long strides go first.
  std::stable_sort(readings.begin(), readings.end(), [](const Reading& a, const Reading& b) {
    return std::pair(-a.layout.stride, a.layout.height) <
           std::pair(-b.layout.stride, b.layout.height);
  });
  const CellForm& form = *readings[0].form;
  const std::unique_ptr<Terminal> terminal = start(answers);
  ConsoleProfile profile{program_, answers, &form};
  profile.questions = questions;
  profile.moves_by_keys = terminal->takes_single_keys();
  const Lines opening = terminal->lines();
  const int first_cell = first_free(opening_signs(opening, readings[0].layout), {1, 2});
  type_move(*terminal, form.lines_for(first_cell), profile, log_->next_limits());
  // From its output alone, a computer that thinks cannot be told from a second player.
  if (marks_in(last_signs(terminal->lines(), readings[0].layout)) == 1 &&
      !terminal->can_see_work()) {
    terminal->wait_longer({2, log_->next_limits().cancel});
  }
  const Lines first = terminal->own_lines();
  const bool took_second = terminal->is_waiting();
  const bool asks_alike = profile.move_prompts.contains(prompt_of(first)) || asks_for_move(first);
  const int second_cell = first_free(last_signs(first, readings[0].layout), {6, 7, 8});
  type_move(*terminal, form.lines_for(second_cell), profile, log_->next_limits());
  profile.edits_lines = terminal->edits_lines();
  log_->note_time(terminal->slowest_answer());
  // What we took for an answer to a menu was then a move, on a board that we misread.
  const auto was_move = [&](const Answer& answer) {
    return asks_for_move({answer.question}) &&
           profile.move_prompts.contains(prompt_of({answer.question}));
  };
  if (std::any_of(answers.begin(), answers.end(), was_move)) return std::nullopt;

  std::erase_if(readings, [&](const Reading& reading) { return reading.form != &form; });
  const Lines second = took_second ? terminal->own_lines() : Lines();
  const std::optional<TwoMoves> best =
      best_reading(readings, {first_cell, second_cell}, {opening, first, second});
  if (!best) return std::nullopt;
  profile.notation.layout = best->layout;
  std::string obstacle = best->obstacle();
  // Our second move may have gone to a question, and been taken for its answer.
  if (!best->shows_both() && (!question.empty() || (took_second && !asks_alike))) {
    const Lines& asked = question.empty() ? first : question;
    if (questions->try_next_answer(asked)) return confirm(answers, readings, questions, asked);
    obstacle = "It took one move, but we did not understand what it asked next.";
  }
  // It may have read the first number of our move, and have stumbled over the rest.
  if (!best->shows_both() && form.syntax != "1" && took_second && !terminal->is_waiting()) {
    obstacle = cat("It took one move, and at the next it ", terminal->trouble(), '.');
  }
  if (form.name == "words" && !best->shows_both()) {
    obstacle = "It takes only some of our words for cells.";
  }
  if (!obstacle.empty()) {
    log_->note(SearchLog::saw_a_move, obstacle + terminal->evidence());
    return std::nullopt;
  }
  const bool may_be_question = !asks_for_move(terminal->lines()) &&
                               !offered_choices({question_in(terminal->lines())}).empty();
  if (best->shows_both() && terminal->is_waiting() && !may_be_question) {
    profile.move_prompts.insert(prompt_of(terminal->lines()));
  }
  move_prompts_.insert(profile.move_prompts.begin(), profile.move_prompts.end());
  move_prompts_.erase("");
  last_found_ = {{&form, profile.notation.layout}};
  return make_mode(std::move(profile), *best);
}

void MoveTrials::note_unread(const CellForm& form, const Terminal& terminal) {
  if (!terminal.is_waiting()) {
    log_->note(SearchLog::typed_a_move, cat("When we typed a move as ", form.name, ", it ",
                                            terminal.trouble(), '.', terminal.evidence()));
  } else if (has_drawing(terminal.lines())) {
    log_->note(SearchLog::saw_a_drawing,
               "We could not find our move on a board in what it printed. It may be unfinished, or "
               "want a move in a form that we do not know." +
                   terminal.evidence());
  } else {
    log_->note(SearchLog::typed_a_move,
               "Whatever we typed, we saw no board with our move." + terminal.evidence());
  }
}

}  // namespace ttt::classroom
