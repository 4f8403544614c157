// Points as teachers write them.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace ttt::classroom {

// "2.5" or "2,5", from 0 to a million.
std::optional<double> read_points(std::string_view text);

// To four decimals at most, so that sums of tenths come out even.
double rounded_points(double points);
std::string points_text(double points);

}  // namespace ttt::classroom
