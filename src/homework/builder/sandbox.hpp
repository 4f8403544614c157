// Runs a stranger's program in bubblewrap. It sees the system's software and one folder, and has no
// network, no home folder and none of our environment.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "tictactoe/player.hpp"

namespace ttt::homework {

class Sandbox {
 public:
  // Without a terminal of its own, a job must not reach ours. A browser needs more of everything.
  enum class Job : std::uint8_t { OnTerminal, Tool, Browser };

  explicit Sandbox(std::filesystem::path folder);

  // Lets it read the installation of `tool` too, which may be in a home folder.
  void show_tool(const std::filesystem::path& tool);
  void show(const std::filesystem::path& path) { shown_.push_back(path); }

  // A shell command that runs the shell command `inner` in here.
  [[nodiscard]] std::string command(const std::string& inner, Job job) const;

  // Keeps every sandbox from seeing `path`, should that lie among the system's software.
  static void hide(const std::filesystem::path& path);

  // Throws InvalidInput with the cause if no sandbox can be made on this machine.
  static void require(const Limits& limits);

 private:
  std::filesystem::path folder_;
  std::vector<std::filesystem::path> shown_;
  unsigned user_;
};

}  // namespace ttt::homework
