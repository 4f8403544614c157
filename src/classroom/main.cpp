// The executable to which `tictactoe` hands over whatever runs other people's programs.
#include "classroom/check/bot.hpp"
#include "classroom/cli/commands.hpp"
#include "classroom/process/guardian.hpp"
#include "classroom/process/orphans.hpp"
#include "cli/classroom.hpp"
#include "cli/play.hpp"

int main(int argc, char** argv) {
  using namespace ttt;
  std::vector<Command> commands =
      classroom_commands(run_grade, run_check, run_match, run_tournament);
  commands.insert(commands.begin(), play_command());
  commands.front().run = [](const Options& options) { return play_game(options, make_player); };
  const Guardian guardian;  // First, or it would count as an orphan.
  const OrphanReaper orphan_reaper;
  return run_program(commands, argc, argv);
}
