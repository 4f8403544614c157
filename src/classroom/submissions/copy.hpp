// A submission's own files, without the bulk that comes along with them.
#pragma once

#include "classroom/submissions/submission.hpp"
#include "tictactoe/player.hpp"

namespace ttt::classroom {

struct Copy {
  std::vector<std::filesystem::path> files;  // Those nearest to the top come first.
  Remarks remarks;                           // They name all but clutter that was left out.
};

// Copies it into `folder`, with its archives unpacked. Throws CannotAsk.
Copy copy_submission(const Submission& submission, const std::filesystem::path& folder,
                     const Limits& limits);

}  // namespace ttt::classroom
