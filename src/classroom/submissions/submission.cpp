#include "classroom/submissions/submission.hpp"

#include <algorithm>
#include <set>

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "classroom/process/descriptor.hpp"
#include "classroom/submissions/source.hpp"
#include "tictactoe/errors.hpp"

namespace ttt::classroom {

namespace fs = std::filesystem;

std::string later_version_note(const fs::path& file) {
  return cat("Of two versions of ", quote(file.string(), 200), ", the later was marked.");
}

Submission submission_at(const std::string& path) {
  std::error_code error;
  if (!fs::exists(path, error)) {
    throw InvalidInput(cat("There is no file or folder ", quote(path, 200), '.'));
  }
  const bool is_folder = fs::is_directory(path);
  return {
      path, {{path, is_folder ? "" : fs::path(path).filename()}}, !is_folder && language_of(path)};
}

// The last part of its path, even of ".", and short enough to be given a number and an ending.
std::string file_stem(const Submission& submission) {
  const fs::path whole = (fs::absolute(submission.name) / "").lexically_normal();
  std::string stem = whole.parent_path().filename().string();
  while (stem.size() > 200) stem = to_utf8(to_utf32(stem).substr(0, to_utf32(stem).size() - 1));
  return stem;
}

std::uint64_t fingerprint(const Submission& submission) {
  std::uint64_t hash = 0;
  std::vector<fs::path> waiting;
  waiting.reserve(submission.parts.size());
  for (const Submission::Part& part : submission.parts) waiting.push_back(part.path);
  while (!waiting.empty()) {
    const fs::path path = waiting.back();
    waiting.pop_back();
    const fs::file_status status = fs::symlink_status(path);
    if (fs::is_directory(status)) {
      for (const fs::path& inner : folder_contents(path)) waiting.push_back(inner);
    } else if (fs::is_regular_file(status)) {
      hash = hash_of_text(
          cat(hash, path.filename().string(), fs::file_size(path), read_small_file(path.string())));
    }
  }
  return hash;
}

bool is_clutter(std::string_view name) {
  static const std::set<std::string_view> names = {
      "__MACOSX",    "__pycache__",  "bower_components", "CMakeFiles",
      "desktop.ini", "node_modules", "site-packages",    "Thumbs.db"};
  return name.starts_with('.') || name.starts_with("cmake-build") || names.contains(name);
}

bool is_part_of_environment(const fs::path& path) {
  static const std::set<std::string> parts = {"bin",     "conda-meta", "dlls", "etc",     "include",
                                              "lib",     "lib64",      "libs", "library", "man",
                                              "scripts", "share",      "ssl",  "tools"};
  std::error_code ignored;
  return parts.contains(lower(path.filename().string())) &&
         (fs::exists(path.parent_path() / "pyvenv.cfg", ignored) ||
          fs::exists(path.parent_path() / "conda-meta", ignored));
}

std::vector<fs::path> folder_contents(const fs::path& folder) {
  std::vector<fs::path> paths;
  std::error_code error;
  for (fs::directory_iterator entry(folder, error), end; !error && entry != end;
       entry.increment(error)) {
    const fs::path& path = entry->path();
    if (!is_clutter(path.filename().string()) && !is_part_of_environment(path)) {
      paths.push_back(path);
    }
  }
  if (error) {
    throw InvalidInput(
        cat("Cannot read the folder ", quote(folder.string(), 200), ". ", error.message(), '.'));
  }
  std::sort(paths.begin(), paths.end());
  return paths;
}

}  // namespace ttt::classroom
