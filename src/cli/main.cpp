#include "cli/commands.hpp"

int main(int argc, char** argv) {
  std::vector<char*> words(argv, argv + argc);
  // Gomocup's managers start a brain without arguments, and know it by its name.
  std::string bot = "bot";
  std::string protocol = "--protocol=gomocup";
  const std::string_view path = argc > 0 ? argv[0] : "";
  if (path.substr(path.rfind('/') + 1).starts_with("pbrain-")) {
    words.insert(words.begin() + 1, {bot.data(), protocol.data()});
  }
  return ttt::run_program(ttt::all_commands(), static_cast<int>(words.size()), words.data());
}
