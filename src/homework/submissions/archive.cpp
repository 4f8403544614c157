#include "homework/submissions/archive.hpp"

#include <vector>

#include "arena/ask.hpp"
#include "base/text.hpp"
#include "host/child.hpp"
#include "host/tools.hpp"

namespace ttt::homework {
namespace {

namespace fs = std::filesystem;

constexpr double seconds_to_unpack = 300;
constexpr std::uintmax_t megabyte = 1'000'000;

// An archive's own modes could keep us from reading its files, or from deleting them.
void keep_plain_files(const fs::path& folder) {
  fs::permissions(folder, fs::perms::owner_all);
  const std::vector<fs::directory_entry> entries(fs::directory_iterator(folder), {});
  for (const fs::directory_entry& entry : entries) {
    const fs::file_type type = entry.symlink_status().type();
    if (type == fs::file_type::directory) {
      keep_plain_files(entry.path());
    } else if (type == fs::file_type::regular) {
      fs::permissions(entry.path(), fs::perms::owner_read | fs::perms::owner_write);
    } else {
      fs::remove(entry.path());
    }
  }
}

}  // namespace

bool is_archive(const fs::path& path) {
  const std::string name = lower(path.filename().string());
  return name.ends_with(".zip") || name.ends_with(".tar") || name.ends_with(".tar.gz") ||
         name.ends_with(".tgz") || name.ends_with(".7z") || name.ends_with(".rar");
}

void unpack(const fs::path& archive, const fs::path& folder, ArchiveLimits& left,
            const Limits& limits) {
  const std::string name = quote(archive.filename().string(), 200);
  if (!find_tool("bsdtar")) {
    throw CannotAsk(cat(name, " needs bsdtar, which is not installed (Debian: libarchive-tools)."));
  }
  const auto bsdtar = [&](std::string_view mode, const std::string& rest) {
    return run_tool(cat("LC_ALL=C.UTF-8 bsdtar ", mode, " --passphrase none --exclude .git -f ",
                        shell_word(fs::absolute(archive).string()), ' ', rest),
                    {seconds_to_unpack, limits.cancel});
  };
  // The sizes that an archive states may be false, so its contents are first counted unwritten.
  const auto count = [&](std::string_view mode, char unit, std::uintmax_t most) {
    const ToolResult result = bsdtar(
        mode, cat("2>/dev/null | head -", unit == 'c' ? 'c' : 'n', ' ', most + 1, " | wc -", unit));
    return result.succeeded() ? std::stoull(result.output) : most + 1;
  };
  const std::uintmax_t files = count("-t", 'l', left.files);
  if (files > static_cast<std::uintmax_t>(left.files)) {
    throw CannotAsk(cat(name, " has more than ", left.files, " files, which is the limit."));
  }
  const std::uintmax_t bytes = count("-xO", 'c', left.megabytes * megabyte);
  if (bytes > left.megabytes * megabyte) {
    throw CannotAsk(
        cat(name, " unpacks to more than ", left.megabytes, " MB, which is the limit."));
  }
  left = {left.megabytes - (bytes / megabyte), left.files - static_cast<int>(files)};

  fs::create_directories(folder);
  // By itself, bsdtar refuses a path with ".." and one that leads through a link.
  const ToolResult result =
      bsdtar("-x", "--no-same-owner --no-same-permissions -C " + shell_word(folder.string()));
  keep_plain_files(folder);
  if (!result.succeeded()) {
    throw CannotAsk(cat(name, " cannot be unpacked: ",
                        quote(result.output.substr(0, result.output.find('\n')), 200)));
  }
}

}  // namespace ttt::homework
