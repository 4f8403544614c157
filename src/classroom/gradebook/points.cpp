#include "classroom/gradebook/points.hpp"

#include <cmath>
#include <cstdlib>

#include "base/text.hpp"
#include "cli/output.hpp"

namespace ttt::classroom {

std::optional<double> read_points(std::string_view text) {
  const std::string number = replaced(std::string(trim(text)), ",", ".");
  char* end = nullptr;
  const double points = std::strtod(number.c_str(), &end);
  const bool is_plain = number.find_first_not_of("0123456789.") == std::string::npos;
  if (number.empty() || !is_plain || *end != '\0' || points > 1e6) return std::nullopt;
  return points;
}

double rounded_points(double points) { return std::round(points * 1e4) / 1e4; }

std::string points_text(double points) {
  std::string text = fixed(rounded_points(points), 4);
  text.erase(text.find_last_not_of('0') + 1);
  if (text.ends_with('.')) text.pop_back();
  return text;
}

}  // namespace ttt::classroom
