#include "classroom/submissions/archive.hpp"

#include <archive.h>
#include <archive_entry.h>
#include <sys/time.h>

#include <array>
#include <clocale>
#include <ctime>
#include <fstream>
#include <memory>

#ifdef __APPLE__
#include <xlocale.h>
#endif

#include <utility>

#include "arena/ask.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "classroom/submissions/submission.hpp"
#include "terminal/drawing/canvas.hpp"

namespace ttt::classroom {
namespace {

namespace fs = std::filesystem;

// File systems take 255 bytes. The start tells whose it is, and the end what it is.
std::string shortened(std::string_view name) {
  if (name.size() <= 255) return std::string(name);
  const std::u32string characters = to_utf32(name);
  std::u32string start = characters.substr(0, 180);
  while (to_utf8(start).size() > 180) start.pop_back();
  return cat(to_utf8(start), '~', hash_of_text(name) % 1'000'000, '~',
             to_utf8(characters.substr(characters.size() - 12)));
}

// libarchive gives names in the thread's character set.
class Utf8Scope {
 public:
  Utf8Scope()
      : locale_(newlocale(LC_CTYPE_MASK, utf8_locale, nullptr)), before_(uselocale(locale_)) {}
  Utf8Scope(const Utf8Scope&) = delete;
  Utf8Scope& operator=(const Utf8Scope&) = delete;
  ~Utf8Scope() {
    uselocale(before_);
    if (locale_ != nullptr) freelocale(locale_);
  }

 private:
  locale_t locale_;
  locale_t before_;
};

class Unpacker {
 public:
  Unpacker(const fs::path& file, fs::path folder, ArchiveLimits& left, const Limits& limits)
      : name_(quote(file.filename().string(), 200)),
        folder_(std::move(folder)),
        left_(&left),
        allowed_(left),
        limits_(limits) {
    for (const auto support : {archive_read_support_format_zip, archive_read_support_format_tar,
                               archive_read_support_format_7zip, archive_read_support_format_rar,
                               archive_read_support_format_rar5, archive_read_support_filter_gzip,
                               archive_read_support_filter_bzip2, archive_read_support_filter_xz}) {
      support(reader_.get());
    }
    if (archive_read_open_filename(reader_.get(), file.c_str(), block_size) != ARCHIVE_OK) {
      give_up();
    }
  }

  std::vector<Omission> run() {
    archive_entry* entry = nullptr;
    for (int status = 0;
         (status = archive_read_next_header(reader_.get(), &entry)) != ARCHIVE_EOF;) {
      if (limits_.cancelled()) throw PlayerError("It was interrupted.");
      if (status < ARCHIVE_WARN || archive_entry_pathname(entry) == nullptr) give_up();
      unpack_entry(entry);
    }
    // An environment is known only now, and it is full of links.
    std::erase_if(omissions_, [&](const Omission& omission) {
      for (fs::path path = omission.path; !path.empty(); path = path.parent_path()) {
        if (is_part_of_environment(folder_ / path)) return true;
      }
      return false;
    });
    return omissions_;
  }

 private:
  static constexpr std::size_t block_size = 65'536;

  void unpack_entry(archive_entry* entry) {
    fs::path path;
    bool is_folder = archive_entry_filetype(entry) == AE_IFDIR;
    for (const std::string_view name : split(archive_entry_pathname(entry), "/\\")) {
      if (name == "." || name == "..") continue;
      if (is_clutter(name)) {
        is_folder = true;  // Its folder may be all that a student has.
        break;
      }
      path /= shortened(name);
    }
    if (path.empty()) return;
    std::error_code error;
    const bool is_new =
        fs::create_directories(folder_ / (is_folder ? path : path.parent_path()), error);
    if ((is_new || !is_folder) && --left_->files < 0) {
      throw CannotAsk(cat(name_, " has more than ", allowed_.files, " files, which is the limit."));
    }
    if (is_folder) return;
    const bool is_plain =
        archive_entry_filetype(entry) == AE_IFREG && archive_entry_hardlink(entry) == nullptr;
    std::string trouble = "It is a link";
    if (is_plain) trouble = error ? error.message() : write_entry(entry, folder_ / path);
    if (!trouble.empty()) omissions_.push_back({path, trouble});
  }

  // Returns what went wrong, if anything.
  std::string write_entry(archive_entry* entry, const fs::path& path) {
    std::ofstream file(path, std::ios::binary);
    if (!file) return std::generic_category().message(errno);
    const std::uintmax_t most = is_archive(path) ? UINTMAX_MAX : largest_file;
    if (std::cmp_greater(archive_entry_size(entry), most)) {
      fs::resize_file(path, most + 1);
      return "";
    }
    // The size that an archive states may be false.
    for (std::uintmax_t written = 0; written <= most && !limits_.cancelled();) {
      const la_ssize_t count = archive_read_data(reader_.get(), block_.data(), block_.size());
      if (count == 0) break;
      if (count < 0) {
        fs::remove(path);
        return cause();
      }
      if (std::cmp_greater(count, left_->bytes)) {
        throw CannotAsk(cat(name_, " unpacks to more than ", allowed_.bytes / megabyte,
                            " MB, which is the limit."));
      }
      left_->bytes -= count;
      written += count;
      if (!file.write(block_.data(), count).flush()) {
        throw OutOfResources(cat("Cannot unpack ", name_, " into the temporary folder. ",
                                 std::generic_category().message(errno), '.'));
      }
    }
    const std::array<timeval, 2> times = {
        {{archive_entry_mtime(entry), 0}, {archive_entry_mtime(entry), 0}}};
    utimes(path.c_str(), times.data());
    return "";
  }

  [[nodiscard]] std::string cause() const {
    const char* text = archive_error_string(reader_.get());
    return printable(trim(text != nullptr ? text : "It is damaged"));
  }

  [[noreturn]] void give_up() const {
    throw CannotAsk(cat(name_, " cannot be unpacked: ", cause(), '.'));
  }

  Utf8Scope utf8_;
  std::unique_ptr<struct archive, int (*)(struct archive*)> reader_{archive_read_new(),
                                                                    archive_read_free};
  std::string name_;
  fs::path folder_;
  ArchiveLimits* left_;
  ArchiveLimits allowed_;
  Limits limits_;
  std::vector<char> block_ = std::vector<char>(block_size);
  std::vector<Omission> omissions_;
};

}  // namespace

std::string Omission::in_words() const {
  return cat(quote(path.string(), 200), " was left out. ", cause, '.');
}

bool is_archive(const fs::path& path) {
  const std::string name = lower(path.filename().string());
  return name.ends_with(".zip") || name.ends_with(".tar") || name.ends_with(".tar.gz") ||
         name.ends_with(".tgz") || name.ends_with(".7z") || name.ends_with(".rar");
}

std::vector<Omission> unpack(const fs::path& archive, const fs::path& folder, ArchiveLimits& left,
                             const Limits& limits) {
  return Unpacker(archive, folder, left, limits).run();
}

std::string zip_of(const std::vector<std::pair<std::string, std::string>>& files) {
  const Utf8Scope utf8;
  std::string bytes;
  const auto append = [](archive*, void* all, const void* block, std::size_t size) {
    static_cast<std::string*>(all)->append(static_cast<const char*>(block), size);
    return static_cast<la_ssize_t>(size);
  };
  archive* writer = archive_write_new();
  archive_write_set_format_zip(writer);
  archive_write_set_bytes_in_last_block(writer, 1);
  archive_write_open(writer, &bytes, nullptr, append, nullptr);
  for (const auto& [name, text] : files) {
    archive_entry* entry = archive_entry_new();
    archive_entry_set_pathname(entry, name.c_str());
    archive_entry_set_mode(entry, AE_IFREG | 0644);
    archive_entry_set_size(entry, std::ssize(text));
    archive_entry_set_mtime(entry, std::time(nullptr), 0);
    archive_write_header(writer, entry);
    archive_write_data(writer, text.data(), text.size());
    archive_entry_free(entry);
  }
  archive_write_free(writer);
  return bytes;
}

}  // namespace ttt::classroom
