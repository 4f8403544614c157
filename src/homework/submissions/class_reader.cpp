#include <algorithm>
#include <optional>
#include <set>

#include "arena/ask.hpp"
#include "base/text.hpp"
#include "homework/submissions/archive.hpp"
#include "homework/submissions/source.hpp"
#include "homework/submissions/submission.hpp"

namespace ttt::homework {
namespace {

namespace fs = std::filesystem;

// Whose a file is, and what it was called before the download renamed it.
struct Origin {
  std::string student;
  std::string file;
};

// Name_102_assignsubmission_file_, which is a folder or has the file's name after it.
std::optional<Origin> from_moodle(const std::string& name) {
  constexpr std::string_view middle = "_assignsubmission_";
  const std::size_t at = name.find(middle);
  if (at == std::string::npos) return std::nullopt;
  const std::size_t end = name.find('_', at + middle.size());
  return Origin{name.substr(0, at), end == std::string::npos ? "" : name.substr(end + 1)};
}

// lastfirst_LATE_1234_56789_Game-1.java, where LATE and the count of resubmissions may be missing.
std::optional<Origin> from_canvas(const std::string& name) {
  std::vector<std::string_view> fields = split(name, "_");
  if (fields.size() > 1 && lower(fields[1]) == "late") fields.erase(fields.begin() + 1);
  const auto is_number = [](std::string_view field) {
    return std::all_of(field.begin(), field.end(), is_digit);
  };
  if (fields.size() < 4 || !is_number(fields[1]) || !is_number(fields[2])) return std::nullopt;
  const fs::path file = name.substr(fields[2].data() + fields[2].size() + 1 - name.data());
  std::string stem = file.stem().string();
  const std::size_t dash = stem.rfind('-');
  if (dash != std::string::npos && dash > 0 && is_number(stem.substr(dash + 1))) stem.resize(dash);
  return Origin{cat(fields[0], '_', fields[1]), stem + file.extension().string()};
}

// A header, a style sheet or a page's script goes with the file of the same name.
std::string owner_of(const fs::path& path, const std::vector<fs::path>& all) {
  const std::string ending = lower(path.extension().string());
  for (const fs::path& other : all) {
    if (other.stem() != path.stem()) continue;
    const std::optional<Language> language = language_of(other);
    const bool is_page_part = language == Language::Html && (ending == ".js" || ending == ".css");
    if (is_page_part || (is_header(path) && is_native(language))) return other.filename().string();
  }
  return path.filename().string();
}

std::vector<Submission> divide(const fs::path& folder) {
  std::vector<Submission> submissions;
  const std::vector<fs::path> paths = folder_contents(folder);
  for (const fs::path& path : paths) {
    const std::string name = path.filename().string();
    const Origin origin =
        from_moodle(name).value_or(from_canvas(name).value_or(Origin{owner_of(path, paths), name}));
    const auto is_theirs = [&](const Submission& each) { return each.name == origin.student; };
    auto own = std::find_if(submissions.begin(), submissions.end(), is_theirs);
    if (own == submissions.end()) own = submissions.insert(own, {origin.student, {}});
    own->parts.push_back({path, fs::is_directory(path) ? "" : origin.file});
  }
  return submissions;
}

}  // namespace

Submission submission_at(const std::string& path) {
  std::error_code error;
  if (!fs::exists(path, error)) {
    throw InvalidInput(cat("There is no file or folder ", quote(path, 200), '.'));
  }
  const bool is_folder = fs::is_directory(path);
  return {
      path, {{path, is_folder ? "" : fs::path(path).filename()}}, !is_folder && language_of(path)};
}

bool is_download(const fs::path& folder) {
  std::set<std::string> students;
  for (const fs::path& path : folder_contents(folder)) {
    const std::string name = path.filename().string();
    for (const std::optional<Origin>& origin : {from_moodle(name), from_canvas(name)}) {
      if (origin) students.insert(origin->student);
    }
  }
  return students.size() > 1;
}

std::vector<Submission> ClassReader::read(const std::string& path, const Limits& limits) {
  fs::path folder = submission_at(path).parts[0].path;
  if (!fs::is_directory(folder)) {
    if (!is_archive(folder)) {
      throw InvalidInput(
          cat("A class is a folder or a zip, and ", quote(path, 200), " is neither."));
    }
    folder = unpacked_.emplace_back().path();
    ArchiveLimits left = class_limits;
    try {
      unpack(path, folder, left, limits);
    } catch (const CannotAsk& error) {
      throw InvalidInput(error.what());
    }
    // Whoever zips a folder gets that folder in the zip.
    const std::vector<fs::path> top = folder_contents(folder);
    if (top.size() == 1 && fs::is_directory(top[0]) && !from_moodle(top[0].filename().string())) {
      folder = top[0];
    }
  }
  std::vector<Submission> submissions = divide(folder);
  if (submissions.empty()) throw InvalidInput(cat(quote(path, 200), " has no submission in it."));
  return submissions;
}

}  // namespace ttt::homework
