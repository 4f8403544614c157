#include "classroom/submissions/copy.hpp"

#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <deque>
#include <list>
#include <map>
#include <set>

#include "arena/ask.hpp"
#include "base/text.hpp"
#include "classroom/process/descriptor.hpp"
#include "classroom/process/temp_folder.hpp"
#include "classroom/submissions/archive.hpp"
#include "classroom/submissions/source.hpp"

namespace ttt::classroom {
namespace {

namespace fs = std::filesystem;

// Far more than homework has.
constexpr std::size_t most_files = 20'000;
constexpr std::uintmax_t most_bytes = 200 * megabyte;
constexpr int most_depth = 32;
constexpr int deepest_archive = 3;  // A zip in a zip in a zip.
constexpr std::size_t most_remarks = 5;

bool is_code(const fs::path& path) {
  return language_of(path) || is_header(path) || path.extension() == ".css";
}

// A file's name may be computed, as "book" + n + ".txt" is, so for data a part of it will do.
bool is_named(const fs::path& neighbour, const std::string& text, Language language) {
  const std::string name = lower(neighbour.filename().string());
  const std::optional<Language> own = language_of(neighbour);
  if (own == language && language != Language::Html) {
    return has_word(text, lower(neighbour.stem().string()));
  }
  if (has_word(text, name) || (name == "package.json" && language == Language::JavaScript)) {
    return true;
  }
  if (own || is_header(neighbour) || is_archive(neighbour) || fs::is_directory(neighbour)) {
    return false;
  }
  const std::string ending = lower(neighbour.extension().string());
  const std::string start = name.substr(0, name.find_first_of("0123456789_-."));
  const auto is_in_quotes = [&](char mark) {
    return (!ending.empty() && text.find(ending.substr(1) + mark) != std::string::npos) ||
           (!start.empty() && text.find(mark + start) != std::string::npos);
  };
  return is_in_quotes('"') || is_in_quotes('\'') || is_in_quotes('`');
}

// A file, a folder or an archive.
struct Item {
  fs::path from;
  fs::path to;  // Within the copy.
  int depth = 0;
  int archives = 0;  // How many it lies in.
  int part = 0;      // Of the submission.
};

// Lists a submission's files, level by level, so that a limit cuts off what lies deepest.
class FileFinder {
 public:
  FileFinder(Remarks& remarks, const Limits& limits) : remarks_(&remarks), limits_(limits) {}

  [[nodiscard]] const std::vector<Item>& files() const { return files_; }

  // A file takes the place of an earlier one with the same path.
  void add(const Item& top) {
    std::size_t visits = 0;
    for (waiting_ = {top}; !waiting_.empty(); waiting_.pop_front()) {
      if (limits_.cancelled()) throw PlayerError("It was interrupted.");
      if (++visits > most_files) {
        return remarks_->warnings.push_back(
            cat("It has more than ", most_files,
                " files, which is the limit. The deepest were left out."));
      }
      visit(waiting_.front());
    }
  }

  // The other files may be other learners', so only modules, headers and data that are named come.
  void add_what_is_named(const fs::path& file) {
    const fs::path here = file.has_parent_path() ? file.parent_path() : ".";
    if (access(here.c_str(), R_OK) != 0) return;
    std::vector<fs::path> neighbours = folder_contents(here);
    std::erase(neighbours, here / file.filename());
    // Each one adds to the files, and may name more.
    for (std::size_t done = 0; done < files_.size(); ++done) {  // NOLINT(modernize-loop-convert)
      const fs::path reader = files_[done].from;
      if (!is_code(reader)) continue;
      // In lower case, and without the zeros of UTF-16.
      std::string text = lower(read_small_file(reader.string()));
      std::erase(text, '\0');
      const Language language = language_of(reader).value_or(*language_of(file));
      std::erase_if(neighbours, [&](const fs::path& neighbour) {
        if (!is_named(neighbour, text, language)) return false;
        add({neighbour, neighbour.filename()});
        return true;
      });
    }
  }

 private:
  void visit(const Item& item) {
    // A link could bring in anything of the teacher's.
    if (item.depth > 0 && fs::is_symlink(item.from)) return leave_out(item, "It is a link");
    if (access(item.from.c_str(), R_OK) != 0) {
      return leave_out(item, std::generic_category().message(errno));
    }
    if (item.depth > most_depth) return leave_out(item, "It lies too deep");
    if (fs::is_directory(item.from)) {
      for (const fs::path& part : folder_contents(item.from)) {
        waiting_.push_back(
            {part, item.to / part.filename(), item.depth + 1, item.archives, item.part});
      }
    } else if (!fs::is_regular_file(item.from)) {
      leave_out(item, "It is no plain file");
    } else if (is_archive(item.to)) {
      visit_archive(item);
    } else if (const auto [place, is_new] = places_.emplace(item.to, files_.size()); is_new) {
      files_.push_back(item);
    } else {
      files_[place->second] = item;
      remarks_->notes.push_back(later_version_note(item.to));
    }
  }

  void visit_archive(const Item& item) {
    if (item.archives == deepest_archive) {
      return leave_out(item, cat("Archives are unpacked ", deepest_archive, " deep at most"));
    }
    const fs::path& unpacked = unpacked_.emplace_back().path();
    fs::path folder = item.to.parent_path();
    if (item.depth > 0) {
      const bool is_taken = fs::exists(item.from.parent_path() / item.to.stem());
      folder = is_taken ? item.to : folder / item.to.stem();
    }
    try {
      for (const Omission& omission : unpack(item.from, unpacked, left_, limits_)) {
        remarks_->warnings.push_back(omission.in_words());
      }
      waiting_.push_back({unpacked, folder, item.depth + 1, item.archives + 1, item.part});
    } catch (const CannotAsk& error) {
      remarks_->warnings.emplace_back(error.what());
    }
  }

  void leave_out(const Item& item, const std::string& cause) {
    const fs::path& name = item.to.empty() ? item.from : item.to;
    remarks_->warnings.push_back(Omission{name, cause}.in_words());
  }

  Remarks* remarks_;
  Limits limits_;
  ArchiveLimits left_ = submission_limits;
  std::list<TempFolder> unpacked_;
  std::deque<Item> waiting_;
  std::vector<Item> files_;
  std::map<fs::path, std::size_t> places_;  // Of each path among the files.
};

// The largest files that do not fit. One that the program may need gets a warning.
std::set<fs::path> find_bulk(const std::vector<Item>& files, Remarks& remarks) {
  std::multimap<std::uintmax_t, const Item*> by_size;
  for (const Item& file : files) by_size.emplace(fs::file_size(file.from), &file);
  std::set<fs::path> bulk;
  std::uintmax_t bytes = 0;
  for (const auto& [size, file] : by_size) {
    bytes += size;
    if (size > largest_file || bytes > most_bytes) bulk.insert(file->to);
  }
  std::string code;
  for (const Item& file : files) {
    if (!bulk.empty() && is_code(file.to) && code.size() < largest_file) {
      code += read_small_file(file.from.string());
    }
  }
  for (const fs::path& path : bulk) {
    const bool matters = is_code(path) || has_word(code, path.filename().string());
    (matters ? remarks.warnings : remarks.notes)
        .push_back(Omission{path, "It is too large"}.in_words());
  }
  return bulk;
}

void keep_first_few(std::vector<std::string>& remarks) {
  if (remarks.size() <= most_remarks) return;
  const std::size_t more = remarks.size() - most_remarks;
  remarks.resize(most_remarks);
  remarks.push_back(cat("And ", more, " more of the kind."));
}

}  // namespace

Copy copy_submission(const Submission& submission, const fs::path& folder, const Limits& limits) {
  Copy copy{{}, submission.remarks};
  FileFinder finder(copy.remarks, limits);
  try {
    int part = 0;
    for (const auto& [path, name] : submission.parts) finder.add({path, name, 0, 0, part++});
    if (submission.has_neighbours) finder.add_what_is_named(submission.parts[0].path);
    const std::set<fs::path> bulk = find_bulk(finder.files(), copy.remarks);
    fs::create_directories(folder);
    for (const Item& file : finder.files()) {
      if (limits.cancelled()) throw PlayerError("It was interrupted.");
      if (bulk.contains(file.to)) continue;
      const fs::path& path = copy.files.emplace_back(folder / file.to);
      fs::create_directories(path.parent_path());
      fs::copy_file(file.from, path);
      fs::permissions(path, fs::perms::owner_read | fs::perms::owner_write, fs::perm_options::add);
      // A download gives all its files one date, but has them in order.
      fs::last_write_time(path, fs::last_write_time(file.from) + std::chrono::minutes(file.part));
    }
  } catch (const fs::filesystem_error& error) {
    const std::string what = cat("Cannot copy ", quote(submission.name, 200),
                                 " to a temporary folder. ", error.code().message(), '.');
    if (error.code() == std::errc::no_space_on_device) throw OutOfResources(what);
    throw CannotAsk(what);
  }
  keep_first_few(copy.remarks.notes);
  keep_first_few(copy.remarks.warnings);
  return copy;
}

}  // namespace ttt::classroom
