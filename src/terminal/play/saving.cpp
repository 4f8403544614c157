#include "terminal/play/saving.hpp"

#include "base/text.hpp"
#include "host/files.hpp"

namespace ttt {

void save_game(Controller& controller, std::string_view name,
               const std::function<bool(const std::string& question)>& confirm) {
  const std::string path = typed_path(name);
  if (holds_non_game_data(path) &&
      !confirm(cat(quote(path, 200), " is not a saved game. Replace it (y/n)?"))) {
    return controller.say("Not saved.");
  }
  write_file(path, write_saved_game(controller.game_to_save()));
  controller.say(cat("Saved to ", quote(path, 200), '.'), Tone::Good);
}

void load_game(Controller& controller, std::string_view name) {
  controller.open(open_game(typed_path(name), controller.current_game().game.name()));
}

}  // namespace ttt
