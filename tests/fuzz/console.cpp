// Whatever a console program prints: its screen, its boards and its questions.
#include "homework/console/boards.hpp"
#include "homework/console/prompts.hpp"
#include "require.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace ttt;
  using namespace ttt::console;
  if (size == 0) return 0;
  const std::string output(data + 1, data + size);
  Screen screen;
  Lines lines = screen.show(output.substr(0, output.find('\0')));
  if (output.find('\0') != std::string::npos) lines = screen.show(output.substr(output.find('\0')));

  // A board that is found is the same wherever it stands.
  const Notation& notation = all_notations()[data[0] % all_notations().size()];
  const std::vector<Grid> boards = find_boards(lines, notation);
  require(boards.size() * 3 <= lines.size());
  for (const Grid& board : boards) require(board.marks() > 0);
  Lines among_text = lines;
  among_text.insert(among_text.begin(), "A sentence comes before it");
  among_text.emplace_back("And one more comes after it");
  require(find_boards(among_text, notation) == boards);

  // What we would type must be a plain line.
  for (const std::string& answer : likely_answers(lines)) {
    require(!answer.empty() && printable(answer) == answer);
  }
  require(prompt_of(lines).find('\n') == std::string::npos);
  asks_for_move(lines);
  asks_for_enter(lines);
  says_game_is_over(lines);
  return 0;
}
