// Other programs on this machine, such as compilers.
#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "tictactoe/player.hpp"

namespace ttt {

// Where the shell would find `name`.
std::optional<std::filesystem::path> find_tool(std::string_view name);

// The same, but under ./play it first offers to install one that is missing.
std::optional<std::filesystem::path> find_or_install_tool(const std::string& name);

// Under ./play, offers once to install what scripts/common.sh knows by that name.
void offer_to_install(const std::string& name);

// Throws NotInstalled, with the package that has it.
[[noreturn]] void fail_to_find(const std::string& name);

struct ToolResult {
  std::optional<int> exit_code;  // None if it did not finish in time.
  std::string output;            // The start of it, with the errors.

  [[nodiscard]] bool succeeded() const { return exit_code == 0; }
};

// Runs a shell command to its end. Throws OutOfResources, and PlayerError if it is cancelled.
ToolResult run_tool(const std::string& command, const Limits& limits);

}  // namespace ttt
