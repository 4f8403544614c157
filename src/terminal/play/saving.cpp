#include "terminal/play/saving.hpp"

#include "base/message.hpp"
#include "host/files.hpp"

namespace ttt {

void save_game(Controller& controller, std::string_view name,
               const std::function<bool(const std::string& question)>& confirm) {
  const std::string path = typed_path(name);
  if (holds_non_game_data(path) &&
      !confirm(tr("{file} is not a saved game. Replace it (y/n)?", quote(path, 200)))) {
    return controller.say(tr("Not saved."));
  }
  write_file(path, write_saved_game(controller.game_to_save()));
  controller.say(tr("Saved to {file}.", quote(path, 200)), Tone::Good);
}

void load_game(Controller& controller, std::string_view name) {
  controller.open(open_game(typed_path(name), controller.current_game().game.name()));
}

}  // namespace ttt
