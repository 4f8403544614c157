#include "host/files.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstdio>
#include <filesystem>
#include <memory>
#include <system_error>

#include "base/message.hpp"
#include "host/charset.hpp"
#include "records/saved_game.hpp"

namespace ttt {
namespace {

namespace fs = std::filesystem;

struct Closer {
  void operator()(std::FILE* file) const { static_cast<void>(std::fclose(file)); }
};
using File = std::unique_ptr<std::FILE, Closer>;

[[noreturn]] void cannot_open(const std::string& path, std::string_view cause) {
  throw InvalidInput(tr("Cannot open {file}. {cause}", quote(path, 200), cause));
}

[[noreturn]] void cannot_save(const std::string& path, std::string_view cause) {
  throw InvalidInput(tr("Cannot save {file}. {cause}", quote(path, 200), cause));
}

// The system's own words are English, so we have ours for the commonest cause.
std::string system_cause() {
  return errno == ENOENT ? tr("No such file or directory.")
                         : std::generic_category().message(errno) + '.';
}

bool write_all(std::FILE* file, std::string_view text) {
  return std::fwrite(text.data(), 1, text.size(), file) == text.size() && std::fflush(file) == 0;
}

// A device or a pipe has no contents to keep, and must not be replaced by a file.
void write_in_place(const std::string& path, std::string_view text) {
  const int descriptor = open(path.c_str(), O_WRONLY | O_NONBLOCK | O_NOCTTY | O_CLOEXEC);
  if (descriptor < 0) {
    cannot_save(path, errno == ENXIO ? tr("Nothing reads from it.") : system_cause());
  }
  const File file(fdopen(descriptor, "wb"));
  if (!file || !write_all(file.get(), text)) cannot_save(path, system_cause());
}

constexpr std::string_view draft_prefix = ".tictactoe-";

// Unlike fs::canonical, it follows a link to a file that is not there yet.
fs::path resolve_symlinks(const std::string& path) {
  constexpr int most_links = 40;
  fs::path target = path;
  for (int links = 0; links < most_links; ++links) {
    std::error_code no_link;
    const fs::path next = fs::read_symlink(target, no_link);
    if (no_link) return target;
    target = target.parent_path() / next;
  }
  cannot_save(path, tr("Its links go round in a circle."));
}

}  // namespace

std::string read_file(const std::string& path, std::size_t most) {
  const File file(std::fopen(path.c_str(), "rbe"));
  if (!file) cannot_open(path, system_cause());
  std::string bytes;
  std::array<char, 4096> block{};
  while (bytes.size() <= most && std::feof(file.get()) == 0) {
    bytes.append(block.data(), std::fread(block.data(), 1, block.size(), file.get()));
    if (std::ferror(file.get()) != 0) cannot_open(path, system_cause());
  }
  bytes.resize(std::min(bytes.size(), most + 1));
  return bytes;
}

bool is_special_file(const std::string& path) {
  std::error_code absent;
  return fs::is_other(path, absent);
}

std::string typed_path(std::string_view text) {
  text = trim(text);
  if (text.find('\0') != std::string_view::npos) {
    throw InvalidInput(tr("{text} is not a file name.", quote(text)));
  }
  if (text.size() > 2 && text.front() == text.back() && (text[0] == '"' || text[0] == '\'')) {
    text = text.substr(1, text.size() - 2);
  }
  const char* home = std::getenv("HOME");
  return text.starts_with("~/") && home != nullptr ? cat(home, text.substr(1)) : std::string(text);
}

void remove_drafts(const std::string& folder) {
  std::error_code ignored;
  for (const fs::directory_entry& file : fs::directory_iterator(folder, ignored)) {
    const std::string name = file.path().filename().string();
    if (name.starts_with(draft_prefix) && name.ends_with(".tmp")) fs::remove(file.path(), ignored);
  }
}

void write_file(const std::string& path, std::string_view text) {
  struct stat old = {};
  const bool exists = stat(path.c_str(), &old) == 0;
  if (exists && !S_ISREG(old.st_mode)) return write_in_place(path, text);
  if (exists && access(path.c_str(), W_OK) != 0) cannot_save(path, system_cause());

  const fs::path target = resolve_symlinks(path);
  const fs::path draft = target.parent_path() / cat(draft_prefix, getpid(), ".tmp");
  const File file(std::fopen(draft.c_str(), "wbxe"));
  if (!file) cannot_save(path, errno == ENOENT ? tr("There is no such folder.") : system_cause());
  const int descriptor = fileno(file.get());
  if (exists) fchmod(descriptor, old.st_mode);
  // The old file must not go before the new one is safely on the disk.
  if (!write_all(file.get(), text) || (exists && fsync(descriptor) != 0) ||
      std::rename(draft.c_str(), target.c_str()) != 0) {
    const std::string cause = system_cause();
    unlink(draft.c_str());
    cannot_save(path, cause);
  }
}

Opened open_bytes(std::string bytes, std::string_view default_game,
                  std::string_view default_board) {
  const std::string charset = charset_of(bytes);
  return open_text(decode(std::move(bytes), charset), default_game, default_board);
}

Opened open_game(const std::string& path, std::string_view default_game,
                 std::string_view default_board) {
  const std::string bytes = read_file(path);
  try {
    Opened opened = open_bytes(bytes, default_game, default_board);
    opened.report = sentences({tr("Opened {file}.", quote(path, 200)), opened.report});
    return opened;
  } catch (const Error& error) {
    cannot_open(path, error.what());
  }
}

std::string state_folder() {
  const char* state = std::getenv("XDG_STATE_HOME");
  if (state != nullptr && *state == '/') return cat(state, "/tictactoe");
  const char* home = std::getenv("HOME");
  return home != nullptr && *home == '/' ? cat(home, "/.local/state/tictactoe") : "";
}

SharedLock::SharedLock(const std::string& path)
    : descriptor_(open(path.c_str(), O_RDONLY | O_CREAT | O_CLOEXEC, S_IRUSR | S_IWUSR)),
      has_company_(flock(descriptor_, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
  flock(descriptor_, LOCK_SH | LOCK_NB);
}

SharedLock::~SharedLock() { close(descriptor_); }

FolderLock::FolderLock(const std::string& folder) {
  std::error_code error;
  if (fs::create_directories(folder, error)) chmod(folder.c_str(), S_IRWXU);
  if (error) cannot_save(folder, error.message() + '.');
  descriptor_ = open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
  if (descriptor_ < 0) cannot_open(folder, system_cause());
  // Where the file system has no locks, it is better to write without one than not at all.
  for (int tries = 0; flock(descriptor_, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK; ++tries) {
    if (tries == 200) {
      close(descriptor_);
      cannot_save(folder, tr("Another program holds it."));
    }
    usleep(10'000);
  }
}

FolderLock::~FolderLock() { close(descriptor_); }

}  // namespace ttt
