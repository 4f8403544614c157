// The names that Moodle, Blackboard and Canvas give the files of a class.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace ttt::classroom {

// Whose a file is, and what it was called before the download renamed it.
struct Origin {
  std::string student;
  std::string file;
  std::uint64_t order = 0;  // What was handed in later has a higher one.
  std::string id{};         // The student's number in the system's gradebook.
  std::string feedback{};  // The name of a file that the system takes back as feedback on this one.
};

struct Download {
  std::string system;                          // Empty if the names are no system's.
  std::vector<std::optional<Origin>> origins;  // For each name; none for a file that was added.
};

// One name alone may look like a system's by chance, so this goes by all of them.
Download recognise_download(const std::vector<std::string>& names);

}  // namespace ttt::classroom
