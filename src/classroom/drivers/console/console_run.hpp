// A console program as a Run.
#pragma once

#include <set>

#include "classroom/drivers/console/boards.hpp"
#include "classroom/drivers/console/cell_forms.hpp"
#include "classroom/drivers/console/questions.hpp"
#include "classroom/drivers/console/terminal.hpp"
#include "classroom/drivers/driver.hpp"

namespace ttt::classroom {

// How to play one mode of a console program. The prompts are as prompt_of() gives them.
struct ConsoleProfile {
  ConsoleProgram program;
  std::vector<Answer> answers;
  const CellForm* form = nullptr;
  Notation notation{};
  std::set<std::string> move_prompts{};
  std::set<std::string> column_prompts{};  // For the second line of a move.
  // If it does not read a move key by key, a wait for a single key is a pause, in any language.
  bool moves_by_keys = true;
  bool edits_lines = false;  // It reads key by key, but acts only on Enter.
  std::shared_ptr<MidGameQuestions> questions = std::make_shared<MidGameQuestions>();
};

// Goes on wherever the program only waits for Enter, for any key, or for a yes or no.
void pass_pauses(Terminal& terminal, bool moves_by_keys, const Limits& limits);

// The same after a move, with the answers that we have found to its questions there.
void pass_questions(Terminal& terminal, const ConsoleProfile& profile, const Limits& limits);

// Starts the program and types `answers`. The terminal then has the lines since the last of them.
std::unique_ptr<Terminal> open_game(const ConsoleProgram& program, const Lines& answers,
                                    const Limits& limits);

std::unique_ptr<Run> start_console_run(std::shared_ptr<const ConsoleProfile> profile,
                                       const Limits& limits);

}  // namespace ttt::classroom
