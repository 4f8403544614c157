// One student's work.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace ttt::classroom {

// Sentences on what was left out of a submission.
struct Remarks {
  std::vector<std::string> notes{};
  std::vector<std::string> warnings{};  // These may have changed its marks, so a person must look.
};

std::string later_version_note(const std::filesystem::path& file);

struct Submission {
  // A file, a folder or an archive, and what its student called it.
  struct Part {
    std::filesystem::path path;
    std::filesystem::path name;
  };

  std::string name;
  std::vector<Part> parts;  // In the order in which they were handed in.
  // For one source file that the user has named: the files that it names come with it.
  bool has_neighbours = false;
  Remarks remarks{};
  std::string id{};  // These two are as in Origin, and empty outside a download.
  std::string feedback{};
};

// Throws InvalidInput if there is no such path.
Submission submission_at(const std::string& path);

// For the names of the files that are about it.
std::string file_stem(const Submission& submission);

// It differs for different work.
std::uint64_t fingerprint(const Submission& submission);

// Whether a file or folder of this name is an editor's, a tool's or a package manager's.
bool is_clutter(std::string_view name);

// Whether it belongs to a Python environment. That may have any name, and may even share its folder
// with the game.
bool is_part_of_environment(const std::filesystem::path& path);

// Without those two kinds, in the order of their names. Throws InvalidInput.
std::vector<std::filesystem::path> folder_contents(const std::filesystem::path& folder);

}  // namespace ttt::classroom
