#include "classroom/process/tools.hpp"

#include <unistd.h>

#include <cstdlib>
#include <mutex>
#include <set>

#include "base/clock.hpp"
#include "base/text.hpp"
#include "classroom/process/process.hpp"
#include "cli/handover.hpp"

namespace ttt {

std::optional<std::filesystem::path> find_tool(std::string_view name) {
  const char* folders = std::getenv("PATH");
  for (const std::string_view folder : split(folders != nullptr ? folders : "", ":")) {
    std::filesystem::path path = std::filesystem::absolute(folder) / name;
    if (access(path.c_str(), X_OK) == 0 && !std::filesystem::is_directory(path)) return path;
  }
  return std::nullopt;
}

std::optional<std::filesystem::path> find_or_install_tool(const std::string& name) {
  static std::mutex mutex;
  static std::set<std::string> offered;
  if (const std::optional<std::string> scripts = scripts_folder(); scripts && !find_tool(name)) {
    const std::lock_guard lock(mutex);
    // It is no Child, since its question needs our terminal.
    const std::string command = cat(shell_word(*scripts), "/install ", name, " </dev/null");
    if (offered.insert(name).second && std::system(command.c_str()) != 0) return std::nullopt;
  }
  return find_tool(name);
}

ToolResult run_tool(const std::string& command, const Limits& limits) {
  Process process(cat("exec 2>&1 </dev/null; ", command));
  ToolResult result;
  for (const double end = now() + limits.seconds; now() < end;) {
    const Process::Reply reply = process.next_line("", {end - now(), limits.cancel});
    if (reply.status == Process::Status::Cancelled) throw PlayerError("It was interrupted.");
    if (reply.status != Process::Status::Answered) {
      const bool has_ended = reply.status == Process::Status::Ended;
      const std::optional<ExitStatus> ending = process.stop(has_ended ? 5 : 0).ending;
      if (has_ended && ending) result.exit_code = ending->signal == 0 ? ending->exit_code : -1;
      break;
    }
    if (result.output.size() < max_line_bytes) result.output += reply.raw + '\n';
  }
  if (!result.succeeded()) throw_if_fork_failed(result.output);
  return result;
}

}  // namespace ttt
