#include "homework/builder/sandbox.hpp"

#include <unistd.h>

#include <algorithm>
#include <atomic>

#include "base/text.hpp"
#include "homework/submissions/temp_folder.hpp"
#include "host/child.hpp"
#include "host/tools.hpp"

namespace ttt::homework {
namespace {

namespace fs = std::filesystem;

constexpr long long megabytes = 1 << 20;

// Of /etc, only what compilers, runtimes and a browser read.
const std::vector<fs::path>& system_paths() {
  static const std::vector<fs::path> paths = [] {
    std::vector<fs::path> found = {"/usr", "/bin",   "/sbin",
                                   "/lib", "/lib64", "/var/cache/fontconfig"};
    for (const fs::directory_entry& entry : fs::directory_iterator("/etc")) {
      const std::string name = entry.path().filename().string();
      for (const char* start :
           {"alternatives", "ld.so.cache", "java", "chromium", "fonts", "terminfo"}) {
        if (name.starts_with(start)) found.push_back(entry.path());
      }
    }
    return found;
  }();
  return paths;
}

std::vector<fs::path>& hidden_paths() {
  static std::vector<fs::path> paths;
  return paths;
}

bool is_system_path(const fs::path& path) {
  return std::any_of(system_paths().begin(), system_paths().end(), [&](const fs::path& folder) {
    return path.string().starts_with(folder.string() + '/');
  });
}

// The kernel holds root to no limit of processes, so for root a program runs as a user of its own,
// from the range that systemd keeps for passing users.
unsigned next_user() {
  static std::atomic<unsigned> count = 64 * getpid();
  return 61184 + (count++ % 4336);
}

void hand_over(const fs::path& folder, unsigned user) {
  std::error_code error;
  if (lchown(folder.c_str(), user, user) != 0) return;
  for (fs::recursive_directory_iterator entry(folder, error), end; !error && entry != end;
       entry.increment(error)) {
    if (lchown(entry->path().c_str(), user, user) != 0) return;
  }
}

}  // namespace

Sandbox::Sandbox(fs::path folder) : folder_(std::move(folder)), user_(next_user()) {}

void Sandbox::show_tool(const fs::path& tool) {
  for (const fs::path& path : {tool, fs::canonical(tool)}) {
    if (is_system_path(path)) continue;
    show(path.parent_path());
    if (path.parent_path().filename() != "bin") continue;
    // Not all that is beside them, since that may be a home folder.
    for (const char* part : {"lib", "lib64", "libexec", "include", "conf", "pyvenv.cfg"}) {
      show(path.parent_path().parent_path() / part);
    }
  }
}

std::string Sandbox::command(const std::string& inner, Job job) const {
  std::string text =
      "exec bwrap --unshare-pid --unshare-net --unshare-ipc --unshare-uts "
      "--clearenv --setenv PATH /usr/local/bin:/usr/bin:/bin --setenv HOME /tmp "
      "--setenv TERM vt100 --setenv LANG C.UTF-8 --proc /proc --dev /dev";
  for (const char* scratch : {"/tmp", "/dev/shm"}) {
    text += cat(" --perms 1777 --size ", 200 * megabytes, " --tmpfs ", scratch);
  }
  // A job on a terminal ends with its process group. The thread that starts it is gone at once.
  if (job != Job::OnTerminal) text += " --new-session --die-with-parent";
  const auto mount = [&](std::string_view how, const fs::path& path) {
    // Folders on the way would be made for their owner alone.
    text += cat(" --dir ", path_word(path.parent_path()), ' ', how, ' ', path_word(path), ' ',
                path_word(path));
  };
  for (const fs::path& path : system_paths()) mount("--ro-bind-try", path);
  for (const fs::path& path : hidden_paths()) {
    text += fs::is_directory(path) ? " --tmpfs " + path_word(path)
                                   : " --ro-bind /dev/null " + path_word(path);
  }
  for (const fs::path& path : shown_) mount("--ro-bind-try", path);
  mount("--bind", folder_);
  text += " --remount-ro / --remount-ro /dev --chdir /";
  if (geteuid() == 0) {
    hand_over(folder_, user_);
    text += cat(" --cap-drop ALL --cap-add CAP_SETUID --cap-add CAP_SETGID setpriv --reuid ", user_,
                " --regid ", user_, " --clear-groups");
  }
  const bool is_browser = job == Job::Browser;
  return cat(text, " prlimit --core=0 --fsize=", 100 * megabytes,
             " --nproc=", is_browser ? 1000 : 128,
             " --data=", (is_browser ? 4000 : 1500) * megabytes, " sh -c ", shell_word(inner));
}

void Sandbox::hide(const fs::path& path) {
  if (is_system_path(fs::canonical(path))) hidden_paths().push_back(fs::canonical(path));
}

void Sandbox::require(const Limits& limits) {
  constexpr std::string_view way_out =
      " To run the programs with your own rights instead, add --no-sandbox.";
  if (!find_tool("bwrap")) {
    throw InvalidInput(
        cat("Programs are run in a sandbox, which needs Linux and bubblewrap. Install "
            "the package bubblewrap.",
            way_out));
  }
  const TempFolder folder;
  const ToolResult result =
      run_tool(Sandbox(folder.path()).command("true", Job::Tool), {30, limits.cancel});
  if (!result.succeeded()) {
    throw InvalidInput(cat("The sandbox does not work here, as is common inside a container: ",
                           quote(trim(result.output), 200), '.', way_out));
  }
}

}  // namespace ttt::homework
