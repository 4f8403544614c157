#include "classroom/builder/sandbox.hpp"

#include <unistd.h>

#include <algorithm>
#include <atomic>

#include "base/text.hpp"
#include "classroom/process/child.hpp"
#include "classroom/process/temp_folder.hpp"
#include "classroom/process/tools.hpp"

namespace ttt::classroom {
namespace {

namespace fs = std::filesystem;

constexpr std::uintmax_t megabytes = 1 << 20;
constexpr std::uintmax_t scratch_bytes =
    100 * megabytes;  // For each folder that can be written in.

constexpr std::string_view way_out =
    "To run the programs with your own rights instead, add --no-sandbox.";

constexpr std::string_view apparmor_remedy =
    R"(That is how AppArmor stops it, as on Ubuntu 24.04. This mends it, once and for all:
  sudo apt-get install apparmor-profiles
  sudo cp /usr/share/apparmor/extra-profiles/bwrap-userns-restrict /etc/apparmor.d/
  sudo apparmor_parser -r /etc/apparmor.d/bwrap-userns-restrict)";

// Before 0.7, bubblewrap cannot limit the size of a tmpfs. We then mount one for it, in a namespace
// round its own. That cannot serve every version, since AppArmor grants namespaces to bubblewrap
// alone.
std::atomic<bool> bwrap_has_size = true;

// Of /etc, only what compilers, runtimes and a browser read.
const std::vector<fs::path>& system_paths() {
  static const std::vector<fs::path> paths = [] {
    std::vector<fs::path> found = {"/usr", "/bin",   "/sbin",
                                   "/lib", "/lib64", "/var/cache/fontconfig"};
    for (const fs::directory_entry& entry : fs::directory_iterator("/etc")) {
      const std::string name = entry.path().filename().string();
      for (const char* start :
           {"alternatives", "ld.so.cache", "java", "chromium", "fonts", "terminfo", "mono"}) {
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

// What its files take in a tmpfs, where each fills whole pages.
std::uintmax_t bytes_in(const fs::path& folder) {
  std::uintmax_t bytes = 0;
  for (const fs::directory_entry& entry : fs::recursive_directory_iterator(folder)) {
    if (entry.is_regular_file()) bytes += entry.file_size() + getpagesize();
  }
  return bytes;
}

bool has_own_copy(Sandbox::Job job) {
  return job == Sandbox::Job::OnTerminal || job == Sandbox::Job::OnPipes ||
         job == Sandbox::Job::Desktop;
}

}  // namespace

Sandbox::Sandbox(fs::path folder, fs::path submission)
    : folder_(std::move(folder)),
      submission_(std::move(submission)),
      submission_bytes_(bytes_in(submission_)),
      user_(next_user()) {
  fs::create_directories(folder_ / "scratch");
}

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

std::string Sandbox::mounts(Job job) const {
  std::string text = " --proc /proc --dev /dev";
  const auto scratch = [&](const char* name, const fs::path& path, std::uintmax_t bytes) {
    text += bwrap_has_size
                ? cat(" --size ", bytes, " --perms 1777 --tmpfs ", path_word(path))
                : cat(" --bind ", path_word(folder_ / "scratch" / name), ' ', path_word(path));
  };
  const auto mount = [&](std::string_view how, const fs::path& path) {
    // Folders on the way would be made for their owner alone.
    text += cat(" --dir ", path_word(path.parent_path()), ' ', how, ' ', path_word(path), ' ',
                path_word(path));
  };
  scratch("tmp", "/tmp", scratch_bytes);
  scratch("shm", "/dev/shm", scratch_bytes);
  for (const fs::path& path : system_paths()) mount("--ro-bind-try", path);
  for (const fs::path& path : hidden_paths()) {
    text += fs::is_directory(path)
                ? cat(" --tmpfs ", path_word(path), " --remount-ro ", path_word(path))
                : " --ro-bind /dev/null " + path_word(path);
  }
  for (const fs::path& path : shown_) mount("--ro-bind-try", path);
  mount(job == Job::Compiler ? "--bind" : "--ro-bind", folder_);
  if (has_own_copy(job)) {
    text += cat(" --ro-bind ", path_word(submission_), " /submission");
    scratch("copy", submission_, submission_bytes_ + scratch_bytes);
  }
  return text + " --remount-ro / --remount-ro /dev";
}

std::string Sandbox::command(const std::string& inner, Job job) const {
  const bool is_root = geteuid() == 0;
  std::string text =
      "exec bwrap --unshare-pid --unshare-net --unshare-ipc --unshare-uts --cap-drop ALL "
      "--clearenv --setenv PATH /usr/local/bin:/usr/bin:/bin --setenv HOME /tmp "
      "--setenv TERM vt100 --setenv LANG C.UTF-8 --chdir /" +
      mounts(job);
  // A job on a terminal ends with its process group. The thread that starts it is gone at once.
  if (job != Job::OnTerminal) text += " --new-session --die-with-parent";
  if (is_root) {
    hand_over(folder_, user_);
    text += cat(" --cap-add CAP_SETUID --cap-add CAP_SETGID setpriv --reuid ", user_, " --regid ",
                user_, " --clear-groups");
  } else {
    text += cat(" --unshare-user --uid ", geteuid(), " --gid ", getegid());
  }
  const bool is_large = job == Job::Browser || job == Job::Desktop;
  const std::string copy =
      has_own_copy(job) ? cat("cp -RP /submission/. ", path_word(submission_), " && ") : "";
  text +=
      cat(" prlimit --core=0 --fsize=", scratch_bytes, " --nproc=", is_large ? 1000 : 128,
          " --data=", (is_large ? 4000 : 1500) * megabytes, " sh -c ", shell_word(copy + inner));
  if (bwrap_has_size) return text;
  const std::string scratch = path_word(folder_ / "scratch");
  return cat(
      "exec unshare --mount", is_root ? "" : " --map-root-user", " sh -c ",
      shell_word(cat("mount -t tmpfs -o size=", submission_bytes_ + (3 * scratch_bytes), " tmpfs ",
                     scratch, " && cd ", scratch, " && mkdir -m 1777 tmp shm copy && ", text)));
}

void Sandbox::hide(const fs::path& path) {
  std::error_code missing;
  const fs::path real = fs::canonical(path, missing);
  if (is_system_path(real)) hidden_paths().push_back(real);
}

void Sandbox::require(const Limits& limits) {
  static std::atomic<bool> works = false;
  if (works) return;
#ifdef __linux__
  const bool is_installed = find_or_install_tool("bwrap").has_value();
#else
  const bool is_installed = false;
#endif
  if (!is_installed) {
    throw InvalidInput(
        cat("Submissions are run in a sandbox, which needs Linux and the package bubblewrap. ",
            way_out));
  }
  const TempFolder folder;
  const fs::path work = folder.path() / "work";
  fs::create_directories(work / "copy");
  const auto try_it = [&] {
    return run_tool(Sandbox(work, work / "copy").command("true", Job::OnPipes),
                    {30, limits.cancel});
  };
  ToolResult result = try_it();
  const auto says = [&](const char* part) { return result.output.find(part) != std::string::npos; };
  if (says("--size")) {
    bwrap_has_size = false;
    result = try_it();
  }
  works = result.succeeded();
  if (works) return;
  const bool is_apparmor = says("uid map: Permission denied") || says("Failed RTM_NEWADDR");
  throw InvalidInput(cat(
      "The sandbox does not work here: ", quote(trim(result.output), 200), ".\n",
      is_apparmor ? cat(apparmor_remedy) : cat("That is common inside a container. ", way_out)));
}

}  // namespace ttt::classroom
