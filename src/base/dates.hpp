// Times, in milliseconds since 1970, as text.
#pragma once

#include <chrono>

#include "base/text.hpp"

namespace ttt {

constexpr std::int64_t milliseconds_a_day = 86'400'000;

inline std::string two_digits(std::int64_t number) { return cat(number < 10 ? "0" : "", number); }

// "2030-01-31"
inline std::string date_text(std::int64_t time) {
  const std::chrono::year_month_day date{
      std::chrono::sys_days(std::chrono::days(time / milliseconds_a_day))};
  return cat(static_cast<int>(date.year()), '-', two_digits(static_cast<unsigned>(date.month())),
             '-', two_digits(static_cast<unsigned>(date.day())));
}

// "09:05"
inline std::string time_text(std::int64_t time) {
  const std::int64_t minutes = time % milliseconds_a_day / 60'000;
  return cat(two_digits(minutes / 60), ':', two_digits(minutes % 60));
}

}  // namespace ttt
