// One student's work, and how a class's download is divided into those.
#pragma once

#include <list>
#include <string>
#include <vector>

#include "homework/submissions/temp_folder.hpp"
#include "tictactoe/player.hpp"

namespace ttt::homework {

struct Submission {
  // A file, a folder or an archive, and what its student called it.
  struct Part {
    std::filesystem::path path;
    std::filesystem::path name;
  };

  std::string name;
  std::vector<Part> parts;
  // For one source file that the user has named: the files that it names come with it.
  bool has_neighbours = false;
};

// Throws InvalidInput if there is no such path.
Submission submission_at(const std::string& path);

// Whether `folder` has several students' files, by the names that Moodle and Canvas give them.
bool is_download(const std::filesystem::path& folder);

// Owns the files of the classes that were archives.
class ClassReader {
 public:
  // `path` is a folder or an archive. Throws InvalidInput.
  std::vector<Submission> read(const std::string& path, const Limits& limits);

 private:
  std::list<TempFolder> unpacked_;
};

// Copies it into `folder`, with its archives unpacked, and returns the files. Throws CannotAsk.
std::vector<std::filesystem::path> copy_submission(const Submission& submission,
                                                   const std::filesystem::path& folder,
                                                   const Limits& limits);

}  // namespace ttt::homework
