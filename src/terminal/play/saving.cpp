#include "terminal/play/saving.hpp"

#include <filesystem>

#include "base/message.hpp"
#include "host/charset.hpp"
#include "host/files.hpp"

namespace ttt {
namespace {

// What a save to `path` would destroy.
std::string contents_of(const std::string& path) {
  std::error_code absent;
  return std::filesystem::is_regular_file(path, absent) ? read_file(path) : "";
}

bool is_game_alone(const std::string& bytes) {
  try {
    return is_saved_game(decode(bytes, charset_of(bytes)));
  } catch (const InvalidInput&) {
    return false;
  }
}

}  // namespace

void GameFiles::save(Controller& controller, const std::string& path,
                     const std::function<bool(const std::string& question)>& confirm) {
  const SavedGame game = controller.game_to_save();
  const std::string text = write_saved_game(game);
  const std::string old = contents_of(path);
  if (!old.empty() && old != text && !known_.contains({game.id, old}) &&
      !confirm(is_game_alone(old)
                   ? tr("{file} holds another saved game. Replace it (y/n)?", quote(path, 200))
                   : tr("{file} is not a saved game. Replace it (y/n)?", quote(path, 200)))) {
    return controller.say(tr("Not saved."));
  }
  write_file(path, text);
  known_.emplace(game.id, text);
  controller.say(tr("Saved to {file}.", quote(path, 200)), Tone::Good);
}

void GameFiles::load(Controller& controller, const std::string& path) {
  controller.open(open_game(path, controller.snapshot().game.name()));
  remember(controller, path);
}

void GameFiles::remember(const Controller& controller, const std::string& path) {
  const std::string bytes = contents_of(path);
  if (is_game_alone(bytes)) known_.emplace(controller.current_game().id, bytes);
}

}  // namespace ttt
