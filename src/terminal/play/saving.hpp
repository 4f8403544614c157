// The commands save and load.
#pragma once

#include <functional>

#include "session/controller.hpp"

namespace ttt {

// These take a file's name as it was typed, and throw InvalidInput with the cause.
void save_game(Controller& controller, std::string_view name,
               const std::function<bool(const std::string& question)>& confirm);
void load_game(Controller& controller, std::string_view name);

}  // namespace ttt
