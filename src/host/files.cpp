#include "host/files.hpp"

#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <cstdio>
#include <filesystem>
#include <memory>
#include <system_error>

#include "base/text.hpp"
#include "session/saved_game.hpp"

namespace ttt {
namespace {

namespace fs = std::filesystem;

struct Closer {
  void operator()(std::FILE* file) const { static_cast<void>(std::fclose(file)); }
};
using File = std::unique_ptr<std::FILE, Closer>;

[[noreturn]] void fail(std::string_view verb, const std::string& path, std::string_view cause) {
  throw InvalidInput(cat("Cannot ", verb, ' ', quote(path, 200), ". ", cause));
}

std::string system_cause() { return std::generic_category().message(errno) + '.'; }

// Stops one byte past the limit, which is enough for the reader to refuse the file.
std::string read_file(const std::string& path) {
  const File file(std::fopen(path.c_str(), "rbe"));
  if (!file) fail("open", path, system_cause());
  std::string bytes(max_saved_bytes + 1, '\0');
  bytes.resize(std::fread(bytes.data(), 1, bytes.size(), file.get()));
  if (std::ferror(file.get()) != 0) fail("open", path, system_cause());
  return bytes;
}

template <class Read>
Record open_with(const std::string& path, const Read& read) {
  const std::string bytes = read_file(path);
  try {
    return read(bytes);
  } catch (const Error& error) {
    fail("open", path, error.what());
  }
}

bool write_all(std::FILE* file, std::string_view text) {
  return std::fwrite(text.data(), 1, text.size(), file) == text.size() && std::fflush(file) == 0;
}

}  // namespace

std::string typed_path(std::string_view text) {
  text = trim(text);
  if (text.find('\0') != std::string_view::npos) {
    throw InvalidInput(cat(quote(text), " is not a file name."));
  }
  if (text.size() > 2 && text.front() == text.back() && (text[0] == '"' || text[0] == '\'')) {
    text = text.substr(1, text.size() - 2);
  }
  const char* home = std::getenv("HOME");
  return text.starts_with("~/") && home != nullptr ? cat(home, text.substr(1)) : std::string(text);
}

void write_file(const std::string& path, std::string_view text) {
  struct stat old = {};
  const bool exists = stat(path.c_str(), &old) == 0;
  if (exists && !S_ISREG(old.st_mode)) {
    // A device has no contents to keep, and must not be replaced by a file.
    const File file(std::fopen(path.c_str(), "wbe"));
    if (!file || !write_all(file.get(), text)) fail("save", path, system_cause());
    return;
  }
  if (exists && access(path.c_str(), W_OK) != 0) fail("save", path, system_cause());

  std::error_code unresolved;
  const fs::path real = fs::canonical(path, unresolved);  // Through a link, not over it.
  const fs::path target = unresolved ? fs::path(path) : real;
  const fs::path draft = target.parent_path() / cat(".tictactoe-", getpid(), ".tmp");
  const File file(std::fopen(draft.c_str(), "wbxe"));
  if (!file) fail("save", path, errno == ENOENT ? "There is no such folder." : system_cause());
  const int descriptor = fileno(file.get());
  if (exists) fchmod(descriptor, old.st_mode);
  // The old file must not go before the new one is safely on the disk.
  if (!write_all(file.get(), text) || (exists && fsync(descriptor) != 0) ||
      std::rename(draft.c_str(), target.c_str()) != 0) {
    const std::string cause = system_cause();
    unlink(draft.c_str());
    fail("save", path, cause);
  }
}

bool holds_something_else(const std::string& path) {
  std::error_code absent;
  if (!fs::is_regular_file(path, absent)) return false;
  const std::string bytes = read_file(path);
  return !bytes.empty() && !is_saved_game(bytes);
}

Record open_game(const std::string& path, std::string_view default_game) {
  return open_with(path,
                   [&](const std::string& bytes) { return read_saved_game(bytes, default_game); });
}

Record open_game_to_resume(const std::string& path, const Settings& present) {
  return open_with(path,
                   [&](const std::string& bytes) { return read_game_to_resume(bytes, present); });
}

}  // namespace ttt
