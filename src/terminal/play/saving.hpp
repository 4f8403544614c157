// The commands save and load.
#pragma once

#include <functional>
#include <set>

#include "session/controller.hpp"

namespace ttt {

// A save asks before it replaces a file, unless that holds this very game, as we saved or opened
// it. The functions throw InvalidInput with the cause.
class GameFiles {
 public:
  void save(Controller& controller, const std::string& path,
            const std::function<bool(const std::string& question)>& confirm);
  void load(Controller& controller, const std::string& path);

  // For a game that has just been opened from `path`.
  void remember(const Controller& controller, const std::string& path);

 private:
  std::set<std::pair<GameId, std::string>> known_;  // With the bytes of each file.
};

}  // namespace ttt
