// How a class's folder or download is divided into submissions.
#pragma once

#include <list>

#include "classroom/process/temp_folder.hpp"
#include "classroom/submissions/submission.hpp"
#include "tictactoe/player.hpp"

namespace ttt::classroom {

struct Class {
  std::string system;  // The one that it was downloaded from; empty if none.
  std::vector<Submission> submissions;
};

// Owns the files of the classes that were archives.
class ClassReader {
 public:
  // `path` is a folder or an archive. Throws InvalidInput.
  Class read(const std::string& path, const Limits& limits);

 private:
  std::list<TempFolder> unpacked_;
};

// Whether `folder` has several students' files, by the names that a system gives them.
bool is_download(const std::filesystem::path& folder);

}  // namespace ttt::classroom
