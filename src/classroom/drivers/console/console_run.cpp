#include "classroom/drivers/console/console_run.hpp"

#include "base/contains.hpp"
#include "base/text.hpp"
#include "classroom/drivers/console/errors.hpp"
#include "classroom/drivers/console/prompts.hpp"

namespace ttt::classroom {
namespace {

constexpr int most_pauses = 5;

Lines operator+(Lines first, const Lines& second) {
  first.insert(first.end(), second.begin(), second.end());
  return first;
}

class ConsoleRun final : public Run {
 public:
  ConsoleRun(std::shared_ptr<const ConsoleProfile> profile, const Limits& limits)
      : profile_(std::move(profile)),
        terminal_(open_game(profile_->program, inputs_of(profile_->answers), limits)) {
    pass_pauses(*terminal_, profile_->moves_by_keys, limits);
  }

  [[nodiscard]] Output output() const override {
    const Lines lines = terminal_->own_lines();
    Output output;
    output.boards = find_boards(lines, profile_->notation);
    output.text = without_boards(lines, profile_->notation);
    output.screen = terminal_->lines();
    output.state = terminal_->state();
    output.error = terminal_->error();
    output.trouble = terminal_->trouble();
    output.doubt = doubt_about_crash(output.trouble);
    // Without words, one prompt cannot be told from another.
    if (output.is_waiting() && !prompt().empty()) {
      if (is_at_move()) {
        output.prompt = Output::Prompt::ForMove;
      } else if (!shows_new_board()) {
        output.prompt = Output::Prompt::Other;
      }
    }
    return output;
  }

  void enter(const Lines& inputs, const Limits& limits) override {
    if (terminal_->is_waiting()) terminal_->forget_lines();
    last_input_size_ = inputs.size();
    for (const std::string& line : inputs) terminal_->type(line, limits);
    pass_questions(*terminal_, *profile_, limits);
  }

  bool wait_longer(const Limits& limits) override { return terminal_->wait_longer(limits); }

  [[nodiscard]] Lines inputs_for(int cell) const override {
    return profile_->form->lines_for(cell);
  }

  [[nodiscard]] std::vector<Lines> ways_to_retry(int cell) const override {
    const Lines move = inputs_for(cell);
    std::vector<Lines> ways = {move};
    if (move.size() == 2) {
      // It may want the column before it looks at the row, or ask for the column alone again.
      const bool wants_column = profile_->column_prompts.contains(prompt()) && !is_at_move();
      const Lines way = last_input_size_ == 1 ? Lines{move[1]} + move : Lines{move[1]};
      ways.insert(wants_column ? ways.begin() : ways.end(), way);
    }
    // It may wait for Enter without a word, or ask whether to try again.
    ways.push_back(Lines{""} + move);
    if (!is_at_move()) ways.push_back(Lines{"y"} + move);
    return ways;
  }

  [[nodiscard]] std::vector<Restart> ways_to_restart() const override {
    if (is_at_move() && !prompt().empty()) return {{}};
    if (const Answer* usual = usual_answer()) return {{{usual->input}}};
    std::vector<Restart> ways;
    const auto add = [&ways](const std::string& key, bool is_offered) {
      const auto is_it = [&](const Restart& way) { return way.inputs[0] == key; };
      if (std::none_of(ways.begin(), ways.end(), is_it)) ways.push_back({{key}, is_offered});
    };
    const std::string question = question_in(terminal_->lines());
    const bool asks_to_quit =
        says_quit(question) && !says_again(question) && question.find('?') != std::string::npos;
    std::vector<MenuChoice> choices = offered_choices(terminal_->lines());
    std::stable_partition(choices.begin(), choices.end(), [&](const MenuChoice& choice) {
      return mentions(choice.spellings[0], "n,no,non,nein,nao,não") == asks_to_quit;
    });
    // Even a "no" may lead to another game, through the program's menu.
    for (const MenuChoice& choice : choices) {
      for (const std::string& key : choice.spellings) add(key, key == choice.spellings[0]);
    }
    for (const char* key : {"y", "Y", "yes", "1", "s", "", "n"}) add(key, false);
    if (prompt().empty()) ways.emplace_back();
    return ways;
  }

  void restart(const Lines& way, const Limits& limits) override {
    if (!way.empty()) enter(way, limits);
    // That may only have ended a silent wait for Enter.
    if (terminal_->is_waiting() && usual_answer() == nullptr &&
        says_again(question_in(terminal_->lines()))) {
      enter(ways_to_restart()[0].inputs, limits);
    }
    // Two questions may read alike, as for each player's name, so they are taken in order.
    for (const Answer& answer : profile_->answers) {
      const bool is_asked =
          prompt_of({answer.question}) == prompt() && !is_at_move() && !shows_new_board();
      if (terminal_->is_waiting() && is_asked) enter({answer.input}, limits);
    }
  }

  [[nodiscard]] const Lines& inputs() const override { return terminal_->typed(); }
  [[nodiscard]] std::string evidence() const override { return terminal_->evidence(); }

 private:
  [[nodiscard]] std::string prompt() const { return prompt_of(terminal_->lines()); }
  [[nodiscard]] bool is_at_move() const {
    // A menu may end with the same words as the question for a move.
    return profile_->move_prompts.contains(prompt()) &&
           (asks_for_move(terminal_->lines()) ||
            (usual_answer() == nullptr && !says_again(last_text(terminal_->lines(), 4))));
  }

  // With the question for a move, which its menus may share.
  [[nodiscard]] bool shows_new_board() const {
    const std::vector<ShownBoard> boards = find_boards(terminal_->lines(), profile_->notation);
    return profile_->move_prompts.contains(prompt()) && !boards.empty() &&
           boards.back().marks() <= 1;
  }

  [[nodiscard]] const Answer* usual_answer() const {
    for (const Answer& answer : profile_->answers) {
      if (!prompt().empty() && prompt_of({answer.question}) == prompt()) return &answer;
    }
    return nullptr;
  }

  std::shared_ptr<const ConsoleProfile> profile_;
  std::unique_ptr<Terminal> terminal_;
  std::size_t last_input_size_ = 0;
};

}  // namespace

void pass_pauses(Terminal& terminal, bool moves_by_keys, const Limits& limits) {
  for (int pause = 0; pause < most_pauses && terminal.is_waiting(); ++pause) {
    const std::string answer = terminal.has_printed() ? answer_to_go_on(terminal.lines()) : "";
    if (!answer.empty()) {
      terminal.type(answer, limits);
      continue;
    }
    const bool wants_any_key = !moves_by_keys && terminal.takes_single_keys() &&
                               offered_choices(last_lines(terminal.lines(), 1)).empty();
    if (!wants_any_key && !(terminal.has_printed() && asks_for_enter(terminal.lines()))) return;
    terminal.type("", limits);
  }
}

void pass_questions(Terminal& terminal, const ConsoleProfile& profile, const Limits& limits) {
  pass_pauses(terminal, profile.moves_by_keys, limits);
  for (int count = 0; count < most_pauses && terminal.is_waiting() && terminal.has_printed();
       ++count) {
    const std::optional<std::string> answer = profile.questions->answer_to(terminal.lines());
    if (!answer) return;
    terminal.type(*answer, limits);
    pass_pauses(terminal, profile.moves_by_keys, limits);
  }
}

std::unique_ptr<Terminal> open_game(const ConsoleProgram& program, const Lines& answers,
                                    const Limits& limits) {
  auto terminal = std::make_unique<Terminal>(program, limits);
  for (const std::string& answer : answers) {
    if (!answer.empty()) pass_pauses(*terminal, true, limits);
    if (!terminal->is_waiting()) break;
    terminal->forget_lines();
    terminal->type(answer, limits);
  }
  pass_pauses(*terminal, true, limits);
  return terminal;
}

std::unique_ptr<Run> start_console_run(std::shared_ptr<const ConsoleProfile> profile,
                                       const Limits& limits) {
  return std::make_unique<ConsoleRun>(std::move(profile), limits);
}

}  // namespace ttt::classroom
