// A text file for each submission, in a folder where the teacher may write too.
#pragma once

#include <filesystem>
#include <string>

#include "classroom/submissions/submission.hpp"

namespace ttt::classroom {

// Each file ends with a checksum of its text and of whose it is. So we know the one file that may
// be replaced: our own, for the same submission, which nobody has changed since.
class FeedbackFolder {
 public:
  // Makes the folder. Throws InvalidInput, as write() does.
  explicit FeedbackFolder(const std::string& folder);

  // Tells the user if the usual one was taken. `owner` tells the
  // submission from its namesakes.
  std::string write(const Submission& submission, const std::string& owner,
                    const std::string& text);  // Returns the path.

 private:
  std::filesystem::path folder_;
};

}  // namespace ttt::classroom
