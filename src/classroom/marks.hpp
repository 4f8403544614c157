// What came of playing one submission. It is plain data, and knows no points.
#pragma once

#include "classroom/judges/verdict.hpp"
#include "classroom/submissions/submission.hpp"

namespace ttt::classroom {

constexpr std::array<std::string_view, 7> cs50_functions = {
    "player", "actions", "result", "winner", "terminal", "utility", "minimax"};

// A verdict, as it is stored and reported.
struct Finding {
  std::string criterion{};
  Result result = Result::Unknown;
  std::string text{};   // What was tried, or why it is unknown.
  std::string topic{};  // See Verdict::topic().

  // Only for a failure.
  Lines inputs{};
  Statement expected{};
  Statement got{};

  Replay game{};  // For a failure or a doubt, if one game shows it.
};

struct Listing {
  std::string path{};
  std::string text{};
};

struct Marks {
  std::string kind{};   // `console`, `page`, `window` or `cs50`; empty if it is none of them.
  std::string entry{};  // Empty if there is no program.
  Lines modes{};        // How it was played, in words.
  std::vector<Finding> findings{};
  Remarks remarks{};
  std::vector<Replay> samples{};
  std::vector<Listing> sources{};  // For a teacher to read.
  bool lacks_tool = false;         // So it is worth another try once that is installed.

  [[nodiscard]] bool is_cs50() const { return kind == "cs50"; }
  [[nodiscard]] bool is_clicked() const { return kind == "page" || kind == "window"; }

  // Otherwise the first finding says all that there is to say.
  [[nodiscard]] bool was_played() const { return is_cs50() || !modes.empty(); }
};

}  // namespace ttt::classroom
