// The files of --feedback.
#pragma once

#include <filesystem>
#include <string>

#include "classroom/submissions/submission.hpp"

namespace ttt {

// Each file ends with a checksum of its text and of whose it is. So we know the one file that may
// be replaced: our own, for the same submission, which nobody has changed since.
class FeedbackFolder {
 public:
  // Makes the folder. Throws InvalidInput, as write() does.
  explicit FeedbackFolder(const std::string& folder);

  // `origin` is the path that the user gave: the submission's, or its class's. Returns a sentence
  // for the user if the usual file name was taken.
  [[nodiscard]] std::string write(const std::string& origin,
                                  const classroom::Submission& submission,
                                  const std::string& text) const;

 private:
  std::filesystem::path folder_;
};

}  // namespace ttt
