#include "cli/handover.hpp"

#include <unistd.h>

#include <array>
#include <climits>
#include <cstdlib>

#ifdef __APPLE__
#include <mach-o/dyld.h>
#elif defined(__linux__)
#include <sys/auxv.h>
#endif

#include <cstdio>

#include "base/text.hpp"
#include "tictactoe/errors.hpp"

namespace ttt {
namespace {

// Returns only if there is no such program.
void exec(std::string path, std::vector<std::string> arguments) {
  std::vector<char*> words = {path.data()};
  for (std::string& argument : arguments) words.push_back(argument.data());
  words.push_back(nullptr);
  execv(path.c_str(), words.data());
}

}  // namespace

std::string program_folder() {
  std::array<char, PATH_MAX> link{"/proc/curproc/file"};
#ifdef __APPLE__
  std::uint32_t size = link.size();
  _NSGetExecutablePath(link.data(), &size);
#elif defined(__linux__)
  // The path that we were started by. Unlike /proc/self/exe, it is there in a chroot too.
  // NOLINTNEXTLINE(*-no-int-to-ptr)
  std::snprintf(link.data(), link.size(), "%s", reinterpret_cast<char*>(getauxval(AT_EXECFN)));
#endif
  std::array<char, PATH_MAX> real{};
  if (realpath(link.data(), real.data()) == nullptr) return ".";
  const std::string path = real.data();
  return path.substr(0, path.rfind('/'));
}

std::string page_folder() {
  const std::string installed = program_folder() + "/../../share/tictactoe/web";
  return access(installed.c_str(), F_OK) == 0 ? installed : program_folder() + "/../web";
}

std::optional<std::string> scripts_folder() {
  const std::string folder = program_folder();
  std::string scripts = folder + "/../../scripts";
  if (!folder.ends_with("/build/play") || access(scripts.c_str(), X_OK) != 0) return std::nullopt;
  return scripts;
}

void hand_over(Executable executable, std::vector<std::string> arguments) {
  const bool is_online =
      executable == Executable::Online || executable == Executable::OnlineWithPage;
  const std::string name = is_online ? "online" : "classroom";
  // The script of that name builds the executable and then runs it.
  if (const std::optional<std::string> scripts = scripts_folder()) {
    if (executable == Executable::OnlineWithPage || executable == Executable::ClassroomWithPage) {
      arguments.insert(arguments.begin(), "with-page");
    }
    exec(cat(*scripts, '/', name), arguments);
  } else {
    exec(cat(program_folder(), "/tictactoe-", name), arguments);
    exec(cat(program_folder(), "/../libexec/tictactoe/tictactoe-", name), arguments);
  }
  throw InvalidInput(cat("This copy was built without ",
                         is_online ? "online play" : "the commands that run other programs",
                         ". Start it with ./play, which builds that on first use, or configure it "
                         "with -DTICTACTOE_",
                         is_online ? "ONLINE" : "CLASSROOM", "=ON."));
}

}  // namespace ttt
