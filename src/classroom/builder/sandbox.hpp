// Runs a stranger's program in bubblewrap. It sees the system's software and one folder, and has no
// network, no home folder and none of our environment. Only a compiler writes to the disk. All else
// that is written is kept in memory, up to a limit, and is gone when the program ends.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "tictactoe/player.hpp"

namespace ttt::classroom {

class Sandbox {
 public:
  // Without a terminal of its own, a job must not reach ours. The last two need more of everything.
  enum class Job : std::uint8_t { Compiler, OnTerminal, OnPipes, Browser, Desktop };

  // `submission` lies within `folder`. Each run of a program gets a fresh copy of it to write in.
  Sandbox(std::filesystem::path folder, std::filesystem::path submission);

  // Lets it read the installation of `tool` too, which may be in a home folder.
  void show_tool(const std::filesystem::path& tool);
  void show(const std::filesystem::path& path) { shown_.push_back(path); }

  // A shell command that runs the shell command `inner` in here.
  [[nodiscard]] std::string command(const std::string& inner, Job job) const;

  // Keeps every sandbox from seeing `path`, should that lie among the system's software.
  static void hide(const std::filesystem::path& path);

  // Must come before any sandbox is made. Throws InvalidInput with the cause and the remedy if none
  // works on this machine.
  static void require(const Limits& limits);

 private:
  [[nodiscard]] std::string mounts(Job job) const;

  std::filesystem::path folder_;
  std::filesystem::path submission_;
  std::vector<std::filesystem::path> shown_;
  std::uintmax_t submission_bytes_;
  unsigned user_;
};

}  // namespace ttt::classroom
