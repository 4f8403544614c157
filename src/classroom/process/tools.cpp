#include "classroom/process/tools.hpp"

#include <unistd.h>

#include <cstdlib>
#include <map>
#include <mutex>
#include <set>
#include <tuple>

#include "arena/ask.hpp"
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
  if (!find_tool(name)) offer_to_install(name);
  return find_tool(name);
}

void offer_to_install(const std::string& name) {
  static std::mutex mutex;
  static std::set<std::string> offered;
  const std::scoped_lock lock(mutex);
  const std::optional<std::string> scripts = scripts_folder();
  if (!scripts || !offered.insert(name).second) return;
  // It is no Child, since its question needs our terminal. The caller looks again in any case.
  std::ignore = std::system(cat(shell_word(*scripts), "/install ", name, " </dev/null").c_str());
}

void fail_to_find(const std::string& name) {
  static const std::map<std::string, std::string> packages = {
      {"cc", "gcc"},
      {"c++", "g++"},
      {"javac", "default-jdk"},
      {"java", "default-jdk"},
      {"java:awt", "default-jre"},
      {"java:javafx", "openjfx"},
      {"node", "nodejs"},
      {"node:esbuild", "esbuild"},
      {"node:react-dom", "node-react-dom"},
      {"mcs", "mono-mcs"},
      {"mono", "mono-runtime"},
      {"Xvfb", "xvfb"},
      {"python:tkinter", "python3-tk"},
      {"python:pygame", "python3-pygame"},
      {"python:Xlib", "python3-xlib"},
      {"python:PIL", "python3-pil"},
      {"python:PIL.ImageTk", "python3-pil.imagetk"}};
  throw NotInstalled(cat("It needs ", name.substr(name.find(':') + 1),
                         ", which is not installed. On Debian and Ubuntu: sudo apt-get install ",
                         packages.contains(name) ? packages.at(name) : name));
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
