#include "classroom/submissions/class_reader.hpp"

#include <algorithm>
#include <fstream>
#include <map>
#include <set>

#include "arena/ask.hpp"
#include "base/text.hpp"
#include "classroom/submissions/archive.hpp"
#include "classroom/submissions/downloads.hpp"
#include "classroom/submissions/source.hpp"

namespace ttt::classroom {
namespace {

namespace fs = std::filesystem;

Download download_of(const std::vector<fs::path>& paths) {
  std::vector<std::string> names;
  names.reserve(paths.size());
  for (const fs::path& path : paths) names.push_back(path.filename().string());
  return recognise_download(names);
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

void add_part(Submission& submission, const Submission::Part& part) {
  const auto is_earlier_version = [&](const Submission::Part& other) {
    return !part.name.empty() && other.name == part.name;
  };
  if (std::erase_if(submission.parts, is_earlier_version) > 0) {
    submission.remarks.notes.push_back(later_version_note(part.name));
  }
  submission.parts.push_back(part);
}

// Each attempt in Blackboard is a whole submission. A file that the last one lacks may have been
// forgotten, or withdrawn.
void warn_of_earlier_attempts(Submission& submission, const std::map<fs::path, Origin>& origins) {
  if (submission.parts.empty()) return;
  const std::uint64_t last = origins.at(submission.parts.back().path).order;
  for (const auto& [path, name] : submission.parts) {
    if (origins.at(path).order < last && name.extension() != ".txt") {
      submission.remarks.warnings.push_back(
          cat(quote(name.string(), 200), " is from an earlier attempt."));
    }
  }
}

Class divide(const fs::path& folder) {
  const std::vector<fs::path> paths = folder_contents(folder);
  const Download download = download_of(paths);
  std::map<fs::path, Origin> origins;
  std::map<std::string, std::vector<fs::path>> paths_of_student;
  for (std::size_t i = 0; i < paths.size(); ++i) {
    const fs::path& path = paths[i];
    const Origin& origin = origins[path] =
        download.origins[i] ? *download.origins[i]
                            : Origin{owner_of(path, paths), path.filename().string()};
    paths_of_student[origin.student].push_back(path);
  }
  Class result{download.system, {}};
  for (auto& [student, own] : paths_of_student) {
    std::stable_sort(own.begin(), own.end(), [&](const fs::path& a, const fs::path& b) {
      return origins[a].order < origins[b].order;
    });
    Submission submission{student, {}};
    for (const fs::path& path : own) {
      submission.id = origins[path].id;
      if (!origins[path].feedback.empty()) submission.feedback = origins[path].feedback;
      std::error_code ignored;
      if (fs::is_symlink(path, ignored)) {
        submission.remarks.warnings.push_back(Omission{path.filename(), "It is a link"}.in_words());
        continue;
      }
      add_part(submission, {path, fs::is_directory(path, ignored) ? "" : origins[path].file});
    }
    if (download.system == "Blackboard") warn_of_earlier_attempts(submission, origins);
    result.submissions.push_back(std::move(submission));
  }
  return result;
}

// A file that cannot be unpacked concerns its own student alone.
Class read_archive(const fs::path& archive, const fs::path& unpacked, const Limits& limits) {
  ArchiveLimits left = class_limits;
  const std::vector<Omission> omissions = unpack(archive, unpacked, left, limits);
  // Whoever zips a folder gets that folder in the zip.
  fs::path folder = unpacked;
  const std::vector<fs::path> top = folder_contents(unpacked);
  if (top.size() == 1 && fs::is_directory(top[0]) && download_of(top).system.empty()) {
    folder = top[0];
  }

  const auto within_class = [&](const Omission& omission) {
    const fs::path path = (unpacked / omission.path).lexically_relative(folder);
    return *path.begin() == ".." ? omission.path : path;
  };
  std::set<fs::path> missing;  // Each gets an empty file, so that its student gets a row.
  for (const Omission& omission : omissions) {
    const fs::path path = folder / *within_class(omission).begin();
    if (!fs::exists(path) && std::ofstream(path)) missing.insert(path);
  }
  Class result = divide(folder);
  for (Submission& submission : result.submissions) {
    for (const Omission& omission : omissions) {
      const auto has_it = [&](const Submission::Part& part) {
        return part.path == folder / *within_class(omission).begin();
      };
      if (std::any_of(submission.parts.begin(), submission.parts.end(), has_it)) {
        submission.remarks.warnings.push_back(omission.in_words());
      }
    }
    std::erase_if(submission.parts,
                  [&](const Submission::Part& part) { return missing.contains(part.path); });
  }
  return result;
}

}  // namespace

Class ClassReader::read(const std::string& path, const Limits& limits) {
  const bool is_folder = fs::is_directory(submission_at(path).parts[0].path);
  if (!is_folder && !is_archive(path)) {
    throw InvalidInput(cat("A class is a folder or a zip, and ", quote(path, 200), " is neither."));
  }
  Class result =
      is_folder ? divide(path) : read_archive(path, unpacked_.emplace_back().path(), limits);
  if (result.submissions.empty()) {
    throw InvalidInput(cat(quote(path, 200), " has no submission in it."));
  }
  return result;
}

bool is_download(const fs::path& folder) {
  std::set<std::string> students;
  for (const std::optional<Origin>& origin : download_of(folder_contents(folder)).origins) {
    if (origin) students.insert(origin->student);
  }
  return students.size() > 1;
}

}  // namespace ttt::classroom
