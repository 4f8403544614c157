// Whatever a console program prints: its screen, its boards and its questions.
#include "classroom/drivers/console/boards.hpp"
#include "classroom/drivers/console/prompts.hpp"
#include "classroom/drivers/console/screen.hpp"
#include "classroom/judges/sentences.hpp"
#include "require.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace ttt;
  using namespace ttt::classroom;
  if (size == 0) return 0;
  const std::string output(data + 1, data + size);
  VirtualScreen screen;
  Lines lines = screen.show(output.substr(0, output.find('\0')));
  if (output.find('\0') != std::string::npos) lines = screen.show(output.substr(output.find('\0')));

  // Each way to read a board finds boards that the lines have room for.
  const std::vector<Sighting> sightings = find_early_boards(last_lines(lines, 12));
  if (!sightings.empty()) {
    const Notation notation{sightings[data[0] % sightings.size()].layout, {"X", "O"}};
    require(find_boards(lines, notation).size() * 3 <= lines.size() + 4);
    require(without_boards(lines, notation).size() <= lines.size());
  }

  // What we would type must be a plain line.
  for (const MenuChoice& choice : offered_choices(lines)) {
    for (const std::string& answer : choice.spellings) {
      require(!answer.empty() && printable(answer) == answer);
    }
  }
  require(prompt_of(lines).find('\n') == std::string::npos);
  asks_for_move(lines);
  asks_for_enter(lines);
  read_claim(last_text(lines, 1));
  return 0;
}
