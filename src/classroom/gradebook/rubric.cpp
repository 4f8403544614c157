#include "classroom/gradebook/rubric.hpp"

#include <map>

#include "base/contains.hpp"
#include "base/message.hpp"
#include "base/unicode.hpp"
#include "classroom/gradebook/corrections.hpp"
#include "classroom/gradebook/points.hpp"
#include "classroom/judges/criteria.hpp"
#include "classroom/marks.hpp"

namespace ttt::classroom {
namespace {

constexpr std::size_t longest_rubric_line = 300;

std::string hyphenated(std::string_view name) {
  const std::string text = lower_case(name);
  const std::vector<std::string_view> words = split(text, " \t_-");
  return join({words.begin(), words.end()}, "-");
}

// Each of our names, and the other names of the same things.
const std::map<std::string, std::string>& names_for_criteria() {
  static const std::map<std::string, std::string> names = [] {
    std::map<std::string, std::string> all = {
        {"draw", "tie"}, {"play-again", "again"}, {"two-player", "two-players"}};
    for (const std::string& name : criterion_names()) all[name] = name;
    return all;
  }();
  return names;
}

// How many letters must be added, dropped, changed or swapped with a neighbour.
std::size_t edit_distance(const std::string& a, const std::string& b) {
  std::vector costs(a.size() + 1, std::vector<std::size_t>(b.size() + 1));
  for (std::size_t i = 0; i <= a.size(); ++i) {
    for (std::size_t j = 0; j <= b.size(); ++j) {
      std::size_t& cost = costs[i][j] = std::max(i, j);
      if (i == 0 || j == 0) continue;
      cost = std::min({costs[i - 1][j] + 1, costs[i][j - 1] + 1,
                       costs[i - 1][j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1)});
      if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
        cost = std::min(cost, costs[i - 2][j - 2] + 1);
      }
    }
  }
  return costs[a.size()][b.size()];
}

std::string criterion_near(std::string_view name) {
  for (const auto& [known, criterion] : names_for_criteria()) {
    if (edit_distance(hyphenated(name), known) <= (known.size() < 8 ? 1 : 2)) return criterion;
  }
  return "";
}

// "Detects a draw" would be left to the teacher, who may not notice.
std::string criterion_in(std::string_view name) {
  const std::string words = cat('-', hyphenated(name), '-');
  for (const auto& [known, criterion] : names_for_criteria()) {
    const bool is_there = words.find(cat('-', known, '-')) != std::string::npos;
    if (is_there && !contains(cs50_functions, known)) return criterion;
  }
  return "";
}

// A line of the rubric, taken apart.
struct Entry {
  std::string name;
  std::optional<double> points{};
  bool is_percent = false;
  bool has_unit = false;
  bool has_sign = false;  // A ":" or "=" stands between the two.
};

Entry entry_in(std::string_view line) {
  Entry entry{std::string(line)};
  if (line.ends_with(')')) line.remove_suffix(1);
  for (const std::string_view unit :
       {"%", "points", "point", "pts.", "pts", "pt", "marks", "mark"}) {
    if (!lower(line).ends_with(unit)) continue;
    entry.is_percent = unit == "%";
    line = trim(line.substr(0, line.size() - unit.size()));
    entry.has_unit = entry.has_sign = true;
    break;
  }
  const std::size_t sign = line.find_last_of(":=(");
  const std::size_t end = sign != std::string_view::npos ? sign : line.find_last_of(" \t");
  entry.has_sign |= sign != std::string_view::npos;
  if (end == std::string_view::npos) return entry;
  entry.points = read_points(line.substr(end + 1));
  entry.name = trim(line.substr(0, end));
  // A list may have bullets or numbers, and a dash before the points.
  const std::size_t start = entry.name.find_first_not_of("-*0123456789.) \t");
  if (start > 0 && start < entry.name.size() && entry.name[start - 1] == ' ') {
    entry.name.erase(0, start);
  }
  entry.name.erase(entry.name.find_last_not_of("- \t") + 1);
  return entry;
}

class RubricReader {
 public:
  Rubric read(std::string_view text) {
    for (const std::string_view whole : split(text, "\r\n")) {
      const std::string_view line = trim(whole.substr(0, whole.find('#')));
      if (!line.empty()) lines_.push_back(line);
    }
    for (const std::string_view line : lines_) {
      const std::string fault = line.size() > longest_rubric_line ? "is too long." : add(line);
      if (!fault.empty()) faults_.push_back(cat("The line ", quote(line), ' ', fault));
      is_at_top_ = false;
    }
    if (faults_.empty()) check_sum();
    if (faults_.empty()) return rubric_;
    throw InvalidInput(cat("The rubric cannot be used.\n  ", join(faults_, "\n  ")));
  }

 private:
  // Returns its fault, if it has one.
  std::string add(std::string_view line) {
    const Entry entry = entry_in(line);
    const std::string ours = criterion_called(entry.name);
    const std::string near = criterion_near(entry.name);
    // "Lab 5" is a title, and "wins 5" is not.
    const bool has_points = entry.points && (entry.has_sign || !near.empty());
    const bool is_numbered = entry.name.find_first_of("0123456789") != std::string::npos;
    if (is_at_top_ && near.empty() && (!has_points || is_numbered || is_sum_of_rest(entry))) {
      rubric_.title = entry.has_unit ? entry.name : line;
      if (entry.has_unit && !entry.is_percent) total_ = entry.points;
      return "";
    }
    if (!entry.points || entry.name.empty() || (!has_points && is_numbered)) {
      return "is no criterion with its points, as \"wins: 30\" is.";
    }
    if (hyphenated(entry.name) == "total") {
      total_ = entry.points;
      return "";
    }
    if (ours.empty() && !near.empty()) {
      return cat("names no criterion. Write \"", near, "\", or a name that is less like it.");
    }
    if (const std::string named = criterion_in(entry.name); ours.empty() && !named.empty()) {
      return cat("is not \"", named, "\". Write that, or leave the word out to mark it yourself.");
    }
    if (is_setting(entry.name)) return "has a name that corrections.csv keeps for itself.";
    const std::string name = ours.empty() ? entry.name : ours;
    if (rubric_.find(name) != nullptr) return cat("names ", printable(name), " again.");
    rubric_.lines.push_back({name, *entry.points, ours.empty()});
    percents_ += entry.is_percent ? 1 : 0;
    return "";
  }

  // As in the title "Tic-tac-toe: 100 points".
  [[nodiscard]] bool is_sum_of_rest(const Entry& first) const {
    double sum = 0;
    for (std::size_t at = 1; at < lines_.size(); ++at) {
      sum += entry_in(lines_[at]).points.value_or(0);
    }
    return lines_.size() > 2 && first.points == sum;
  }

  void check_sum() {
    double sum = 0;
    for (const Rubric::Line& line : rubric_.lines_for(false)) sum += line.points;
    sum = rounded_points(sum);
    if (rubric_.lines.empty()) {
      faults_.emplace_back("It is empty. It needs lines such as \"wins: 30\".");
    } else if (percents_ == 0) {
      if (sum == total_.value_or(sum)) return;
      faults_.push_back(cat("Its points add up to ", points_text(sum), ", not to its total."));
    } else if (percents_ < rubric_.lines.size()) {
      faults_.emplace_back("It has both points and percentages. Choose one.");
    } else {
      // Without a total, each percent is a point.
      for (Rubric::Line& line : rubric_.lines) line.points *= total_.value_or(100) / 100;
      if (sum == 100) return;
      faults_.push_back(cat("Its percentages add up to ", points_text(sum), ", not to 100."));
    }
  }

  Rubric rubric_;
  std::vector<std::string_view> lines_;
  Lines faults_;
  std::optional<double> total_;
  std::size_t percents_ = 0;
  bool is_at_top_ = true;
};

}  // namespace

const Rubric::Line* Rubric::find(std::string_view name) const {
  const auto has_it = [&](const Line& line) { return hyphenated(line.name) == hyphenated(name); };
  const auto found = std::find_if(lines.begin(), lines.end(), has_it);
  return found == lines.end() ? nullptr : &*found;
}

std::vector<Rubric::Line> Rubric::lines_for(bool is_cs50) const {
  const auto is_for = [](bool cs50) {
    return [cs50](const Line& line) {
      return !line.is_own && line.name != "winner" && contains(cs50_functions, line.name) == cs50;
    };
  };
  std::vector<Line> kept = lines;
  if (std::any_of(lines.begin(), lines.end(), is_for(is_cs50))) {
    std::erase_if(kept, is_for(!is_cs50));
  }
  return kept;
}

std::string Rubric::in_words() const {
  std::array<Lines, 2> parts;
  for (const Line& line : lines) {
    parts[line.is_own ? 1 : 0].push_back(cat(printable(line.name), ' ', points_text(line.points)));
  }
  return sentences({title.empty() ? "" : cat("The rubric's title is ", quote(title), '.'),
                    parts[0].empty() ? "" : cat("We mark ", listed(parts[0]), '.'),
                    parts[1].empty() ? "" : cat("You mark ", listed(parts[1]), '.')});
}

Rubric read_rubric(std::string_view text) { return RubricReader().read(with_plain_spaces(text)); }

std::string criterion_called(std::string_view name) {
  const auto found = names_for_criteria().find(hyphenated(name));
  return found == names_for_criteria().end() ? "" : found->second;
}

Lines criterion_names() {
  Lines names;
  for (const Criterion& criterion : all_criteria()) names.emplace_back(criterion.name);
  for (const std::string_view name : cs50_functions) {
    if (!contains(names, name)) names.emplace_back(name);
  }
  return names;
}

}  // namespace ttt::classroom
