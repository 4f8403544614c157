#include "classroom/process/temp_folder.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <atomic>
#include <cerrno>
#include <cstdlib>

#include "arena/ask.hpp"
#include "base/text.hpp"
#include "classroom/process/descriptor.hpp"
#include "classroom/process/guardian.hpp"

namespace ttt::classroom {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view root_prefix = "tictactoe-run-";
constexpr const char* lock_name = "in-use.lock";

[[noreturn]] void cannot_make_folder(const fs::path& parent) {
  throw OutOfResources(cat("Cannot make a folder in ", quote(parent.string(), 200), ". ",
                           std::generic_category().message(errno), '.'));
}

void remove_folder(const fs::path& folder) {
  std::error_code ignored;
  fs::remove_all(folder, ignored);
}

// Deletes what our user's earlier runs have left, where their guardians were killed too.
void remove_abandoned_roots(const fs::path& parent) {
  std::error_code error;
  for (fs::directory_iterator entry(parent, error), end; !error && entry != end;
       entry.increment(error)) {
    const fs::path& root = entry->path();
    struct stat status = {};
    if (!root.filename().string().starts_with(root_prefix) || lstat(root.c_str(), &status) != 0 ||
        !S_ISDIR(status.st_mode) || status.st_uid != geteuid()) {
      continue;
    }
    const Descriptor lock(open((root / lock_name).c_str(), O_RDWR | O_CLOEXEC));
    if (flock(lock.number(), LOCK_EX | LOCK_NB) == 0) remove_folder(root);
  }
}

// Holds all the temporary folders of this run. It is locked for as long as the run lives.
class TempRoot {
 public:
  TempRoot() {
    const char* given = std::getenv("TMPDIR");
    const fs::path parent = given != nullptr && *given != '\0' ? given : "/tmp";
    remove_abandoned_roots(parent);
    std::string name = (parent / cat(root_prefix, "XXXXXX")).string();
    if (mkdtemp(name.data()) == nullptr) cannot_make_folder(parent);
    path_ = fs::canonical(name);
    Guardian::watch_folder(path_);
    // The file gets its name once it is locked, so that another run never finds it free.
    const fs::path draft = path_ / "draft";
    lock_ = Descriptor(open(draft.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, S_IRUSR | S_IWUSR));
    if (flock(lock_.number(), LOCK_EX) == 0) fs::rename(draft, path_ / lock_name);
  }
  TempRoot(const TempRoot&) = delete;
  TempRoot& operator=(const TempRoot&) = delete;
  ~TempRoot() { remove_folder(path_); }

  [[nodiscard]] const fs::path& path() const { return path_; }

 private:
  fs::path path_;
  Descriptor lock_;
};

}  // namespace

TempFolder::TempFolder() {
  static const TempRoot root;
  static std::atomic<int> count = 0;
  path_ = root.path() / cat(++count);
  if (mkdir(path_.c_str(), S_IRWXU) != 0) cannot_make_folder(root.path());
}

TempFolder::~TempFolder() { remove_folder(path_); }

}  // namespace ttt::classroom
