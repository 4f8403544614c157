#include "classroom/rubric.hpp"

#include <cstdlib>

#include "base/contains.hpp"
#include "base/message.hpp"
#include "classroom/judges/criteria.hpp"

namespace ttt::classroom {
namespace {

bool is_cs50_function(std::string_view name) { return contains(cs50_functions, name); }

}  // namespace

Rubric::Rubric(std::string_view text) {
  Lines known;
  for (const Criterion& criterion : all_criteria()) known.emplace_back(criterion.name);
  for (const std::string_view whole : split(text, "\r\n")) {
    const std::string_view line = trim(whole.substr(0, whole.find('#')));
    if (line.empty()) continue;
    const std::size_t colon = std::min(line.find(':'), line.size() - 1);
    const std::string name = lower(trim(line.substr(0, colon)));
    const std::string number = replaced(std::string(trim(line.substr(colon + 1))), ",", ".");
    char* end = nullptr;
    const double points = std::strtod(number.c_str(), &end);
    const std::string place = cat("The rubric's line ", quote(line));
    if (number.empty() || number.find_first_not_of("0123456789.") != std::string::npos ||
        *end != '\0' || points > 1e6) {
      throw InvalidInput(place + " is no criterion with its points, as \"wins: 30\" is.");
    }
    if (!contains(known, name) && !is_cs50_function(name)) {
      throw InvalidInput(cat(place, " names no criterion. They are ", in_words(known),
                             ", and CS50's seven functions."));
    }
    if (!points_.emplace(name, points).second) {
      throw InvalidInput(cat(place, " names ", name, " again."));
    }
  }
  if (points_.empty()) {
    throw InvalidInput("The rubric is empty. It needs lines such as \"wins: 30\".");
  }
}

std::optional<double> Rubric::worth(std::string_view criterion, Result result) const {
  if (points_.empty()) return result == Result::Absent ? std::nullopt : std::optional(1.0);
  return names(criterion) ? std::optional(points_.at(std::string(criterion))) : std::nullopt;
}

bool Rubric::suits(bool is_cs50) const {
  const auto is_theirs = [&](const auto& entry) {
    return is_cs50_function(entry.first) == is_cs50;
  };
  const auto others = std::count_if(points_.begin(), points_.end(),
                                    [&](const auto& entry) { return entry.first != "winner"; });
  return others == 0 || std::any_of(points_.begin(), points_.end(), [&](const auto& entry) {
           return entry.first != "winner" && is_theirs(entry);
         });
}

}  // namespace ttt::classroom
