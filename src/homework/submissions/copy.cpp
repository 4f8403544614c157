#include <unistd.h>

#include <algorithm>
#include <cerrno>

#include "arena/ask.hpp"
#include "base/text.hpp"
#include "homework/submissions/archive.hpp"
#include "homework/submissions/source.hpp"
#include "homework/submissions/submission.hpp"
#include "host/descriptor.hpp"

namespace ttt::homework {
namespace {

namespace fs = std::filesystem;

// Far more than homework has. They stop us where a file names a folder of holiday films.
constexpr std::size_t most_files = 5000;
constexpr std::uintmax_t most_bytes = 200'000'000;
constexpr int most_depth = 16;

// A file's name may be computed, as "book" + n + ".txt" is, so for data a part of it will do.
bool is_named(const fs::path& neighbour, const std::string& text, Language language) {
  const std::string name = neighbour.filename().string();
  const std::optional<Language> own = language_of(neighbour);
  if (own == language && language != Language::Html) {
    return has_word(text, neighbour.stem().string());
  }
  if (has_word(text, name) || (name == "package.json" && language == Language::JavaScript)) {
    return true;
  }
  if (own || is_header(neighbour) || is_archive(neighbour) || fs::is_directory(neighbour)) {
    return false;
  }
  const std::string ending = neighbour.extension().string();
  const std::string start = name.substr(0, name.find_first_of("0123456789_-."));
  const auto is_in_quotes = [&](char mark) {
    return (!ending.empty() && text.find(ending.substr(1) + mark) != std::string::npos) ||
           (!start.empty() && text.find(mark + start) != std::string::npos);
  };
  return is_in_quotes('"') || is_in_quotes('\'') || is_in_quotes('`');
}

class Copier {
 public:
  explicit Copier(const Limits& limits) : limits_(limits) {}

  [[nodiscard]] const std::vector<fs::path>& files() const { return files_; }

  // Links inside a folder are left out, since they could bring in anything of the teacher's.
  void copy(const fs::path& from, const fs::path& to, int depth = 0, int archives = 0) {
    if (access(from.c_str(), R_OK) != 0 || files_.size() >= most_files) return;
    if (depth > most_depth || (depth > 0 && fs::is_symlink(from))) return;
    if (fs::is_directory(from)) {
      fs::create_directories(to);
      for (const fs::path& part : folder_contents(from)) {
        copy(part, to / part.filename(), depth + 1, archives);
      }
    } else if (is_archive(to)) {
      copy_archive(from, to, depth, archives);
    } else if (fs::is_regular_file(from) && bytes_ + fs::file_size(from) <= most_bytes &&
               !fs::exists(to)) {
      bytes_ += fs::file_size(from);
      fs::copy_file(from, to);
      fs::permissions(to, fs::perms::owner_write, fs::perm_options::add);
      files_.push_back(to);
    }
  }

  // The other files may be other learners', so only modules, headers and data that are named come.
  void copy_what_is_named(const fs::path& file, const fs::path& to) {
    const fs::path here = file.has_parent_path() ? file.parent_path() : ".";
    if (access(here.c_str(), R_OK) != 0) return;
    const std::vector<fs::path> neighbours = folder_contents(here);
    // Copying adds to the files, and these may name more.
    for (std::size_t done = 0; done < files_.size(); ++done) {  // NOLINT(modernize-loop-convert)
      const fs::path reader = files_[done];
      if (!language_of(reader) && !is_header(reader) && reader.extension() != ".css") continue;
      const std::string text = read_small_file(reader.string());
      for (const fs::path& neighbour : neighbours) {
        const fs::path copied = to / neighbour.filename();
        const Language language = language_of(reader).value_or(*language_of(file));
        if (!fs::exists(copied) && is_named(neighbour, text, language)) copy(neighbour, copied);
      }
    }
  }

  // Why an archive was left out, if one was.
  [[nodiscard]] const std::string& trouble() const { return trouble_; }

 private:
  void copy_archive(const fs::path& from, const fs::path& to, int depth, int archives) {
    try {
      if (archives == deepest_archive) {
        throw CannotAsk(
            cat("It has archives more than ", deepest_archive, " deep, which is the limit."));
      }
      const TempFolder unpacked;
      unpack(from, unpacked.path(), left_, limits_);
      fs::path folder = to.parent_path() / to.stem();
      if (fs::exists(folder)) folder = to;
      copy(unpacked.path(), depth == 0 ? to.parent_path() : folder, depth + 1, archives + 1);
    } catch (const CannotAsk& error) {
      trouble_ = error.what();
    }
  }

  Limits limits_;
  ArchiveLimits left_ = submission_limits;
  std::vector<fs::path> files_;
  std::uintmax_t bytes_ = 0;
  std::string trouble_;
};

}  // namespace

std::vector<fs::path> copy_submission(const Submission& submission, const fs::path& folder,
                                      const Limits& limits) {
  Copier copier(limits);
  try {
    fs::create_directories(folder);
    for (const auto& [path, name] : submission.parts) {
      if (access(path.c_str(), R_OK) != 0) {
        throw CannotAsk(cat("It cannot be read: ", std::generic_category().message(errno), '.'));
      }
      copier.copy(path, name.empty() ? folder : folder / name);
    }
    if (submission.has_neighbours) copier.copy_what_is_named(submission.parts[0].path, folder);
  } catch (const fs::filesystem_error& error) {
    const std::string what = cat("Cannot copy ", quote(submission.name, 200),
                                 " to a temporary folder. ", error.code().message(), '.');
    if (error.code() == std::errc::no_space_on_device) throw OutOfResources(what);
    throw CannotAsk(what);
  }
  const std::vector<fs::path>& files = copier.files();
  const auto is_source = [](const fs::path& file) { return language_of(file).has_value(); };
  if (!copier.trouble().empty() && std::none_of(files.begin(), files.end(), is_source)) {
    throw CannotAsk(copier.trouble());
  }
  return files;
}

}  // namespace ttt::homework
