// A window on an X server of its own. adapters/desktop.py does the clicking and the looking.
#pragma once

#include "classroom/drivers/clicking/viewer.hpp"
#include "classroom/process/process.hpp"

namespace ttt::classroom {

class Desktop final : public Viewer {
 public:
  explicit Desktop(const std::string& command) : process_(command, {.is_flexible = false}) {}

  // Throws PlayerError if the program fails by itself before it has a window.
  void open(const Limits& limits) override;
  Sight act(const nlohmann::json& target, int patience, const Limits& limits) override;

 private:
  nlohmann::json ask(const nlohmann::json& request, const Limits& limits);

  Process process_;
};

}  // namespace ttt::classroom
