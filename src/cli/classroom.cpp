#include "cli/classroom.hpp"

#include "cli/commands.hpp"
#include "cli/handover.hpp"

namespace ttt {
namespace {

int run_classroom(const Options& options) {
  hand_over(options.has("--html") ? Executable::ClassroomWithPage : Executable::Classroom,
            options.command_line);
}

// `flags`, and then those that say how to run a program.
std::vector<Flag> with_program_flags(std::vector<Flag> flags) {
  flags.push_back({"--answers", "LINES", "What to type into a console program first, as in 1,X"});
  flags.push_back(
      {"--cells", "FORM",
       "How it wants a move: 1-9, 0-8, numpad, a-i, A1, words, row-col-0 or row-col-1"});
  flags.push_back({"--no-sandbox", "", "Run submissions with your own rights"});
  return flags;
}

std::vector<Flag> grade_flags() {
  return with_program_flags(
      {{"--class", "", "Each path is a folder or zip of submissions"},
       {"--rubric", "FILE", "Lines such as \"wins: 30\" (default: one point each)"},
       {"--out", "FOLDER", "Keep the marks, the feedback and your corrections there"},
       {"--sheet", "FILE", "Moodle's worksheet or Canvas's gradebook, to be filled in"},
       {"--column", "NAME", "Which of Canvas's assignments that is"},
       {"--review", "", "Decide the doubts in a browser"},
       {"--try", "NAME", "Play that console submission yourself"},
       {"--feedback", "FOLDER", "Write a text file for each submission there"},
       {"--csv", "", "Print the marks for a spreadsheet"},
       {"--gradescope", "", "Print Gradescope's results.json"},
       {"--entry", "FILE", "The file that starts the program"},
       {"--threads", "N", "How many at once (default: one for each core)"},
       {"--time", "SECONDS", "For each input (default: by how long it thinks)"}});
}

std::vector<Flag> check_flags() {
  return with_program_flags(
      {{"--time", "SECONDS", "For each answer (default: 60)"},
       {"--seat", "SEAT", "Check the bot only playing first, or only second"},
       {"--repeat", "N", "Ask each position N times (default: 1)"},
       {"--threads", "N", "How many bots at once (default: one for each core)"},
       {"--csv", "", "Print the results for a spreadsheet"}});
}

std::vector<Flag> match_flags() {
  return with_program_flags(
      {{"--games", "N", "How many games a match has (default: 500, or two for each opening)"},
       {"--threads", "N", "How many games at once (default: 1)"},
       {"--openings", "N|FILE", "Play N even starts, or those in a file, each from both sides"},
       {"--sprt", "ELO0,ELO1", "Play until it is clear which of these two leads A has"},
       {"--record", "FOLDER", "Save each game there"}});
}

std::vector<Flag> tournament_flags() {
  std::vector<Flag> flags = match_flags();
  flags.push_back({"--csv", "", "Print the standings for a spreadsheet"});
  flags.push_back(
      {"--html", "FILE", "Write one page with the standings, and games to step through"});
  return flags;
}

}  // namespace

std::vector<Command> classroom_commands(Run grade, Run check, Run match, Run tournament) {
  return {{"grade",
           "Mark a tic-tac-toe assignment: its rules and its handling of input",
           grade,
           grade_flags(),
           {"PATH", "A submission: a source file, a page, a folder or a zip", true}},
          {"check",
           "Find out whether a bot can be beaten",
           check,
           check_flags(),
           {"BOT", "A source file, FILE:FUNCTION, a folder of them, a command or a level", true}},
          {"match",
           "Play two levels or bots against each other",
           match,
           match_flags(),
           {"PLAYER", "A and B: each a level or a bot"}},
          {"tournament",
           "Play all against all",
           tournament,
           tournament_flags(),
           {"BOT", "Levels, bots, or folders of bots"}}};
}

std::vector<Command> classroom_commands() {
  return classroom_commands(run_classroom, run_classroom, run_classroom, run_classroom);
}

}  // namespace ttt
