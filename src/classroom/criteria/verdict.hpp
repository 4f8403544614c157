// What came of one criterion.
#pragma once

#include <array>
#include <cstdint>

#include "classroom/drivers/words.hpp"

namespace ttt::classroom {

enum class Result : std::uint8_t { Pass, Fail, Absent, Unknown };

inline std::string to_string(Result result) {
  constexpr std::array names = {"pass", "fail", "absent", "unknown"};
  return names[static_cast<std::size_t>(result)];
}

struct Verdict {
  Result result = Result::Pass;
  Lines inputs{};  // These three are for a failure.
  std::string expected{};
  std::string got{};
  std::string cause{};  // Why it is unknown.
  // No game came to the point, as against a computer that never loses. Another mode may settle it.
  bool is_unreached = false;

  static Verdict fail(Lines inputs, std::string expected, std::string got) {
    return {Result::Fail, std::move(inputs), std::move(expected), std::move(got)};
  }
  static Verdict unknown(std::string cause) {
    return {Result::Unknown, {}, "", "", std::move(cause)};
  }
  static Verdict unreached(std::string cause) {
    return {Result::Unknown, {}, "", "", std::move(cause), true};
  }

  static Verdict absent_here() { return {Result::Absent, {}, "", "", "", true}; }

  [[nodiscard]] bool has_failed() const { return result == Result::Fail; }
};

}  // namespace ttt::classroom
