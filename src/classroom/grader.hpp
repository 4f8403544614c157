// Marks one submission: builds it, finds its modes, and judges each criterion in each.
#pragma once

#include <set>

#include "classroom/drivers/driver.hpp"
#include "classroom/marks.hpp"

namespace ttt::classroom {

struct GradeOptions {
  std::set<std::string, std::less<>> requested;  // Of the criteria that are judged only on request.
  std::string entry;  // The file that starts the program, if the user has said.
  MenuOptions menu;
  bool in_sandbox = true;
  std::uint64_t seed = 0;
};

// `limits` is for each input. Throws PlayerError if it is cancelled.
Marks grade(const Submission& submission, const GradeOptions& options, const Limits& limits);

// What stands for a submission until it has been played.
Marks not_played(const GradeOptions& options);

// Runs a console program on the user's own terminal. Returns 0 if it ends well, and else 1.
int try_in_terminal(const Submission& submission, const GradeOptions& options,
                    const Limits& limits);

}  // namespace ttt::classroom
