#include "classroom/review/cases.hpp"

#include "base/contains.hpp"
#include "classroom/judges/criteria.hpp"

namespace ttt::classroom {
namespace {

constexpr int most_doubts = 3;  // With more, the whole program is one case.

// The doubts with one cause are one case, as are all the teacher's own lines.
std::vector<Case> cases_of(const Score& score) {
  const auto is_doubt = [](const ScoreItem& item) {
    return item.worth && item.finding.result == Result::Unknown &&
           !criterion_called(item.name()).empty();
  };
  const bool is_whole =
      !score.marks->was_played() ||
      std::count_if(score.items.begin(), score.items.end(), is_doubt) > most_doubts;
  std::vector<Case> cases;
  for (const ScoreItem& item : score.items) {
    const Finding& finding = item.finding;
    const bool is_lacking = finding.result == Result::Absent && !is_about_typing(item.name());
    if (!item.worth) continue;
    if (finding.result == Result::Fail || is_lacking) {
      cases.push_back(
          {Case::Kind::Failure, {item.name()}, is_lacking ? "It has no such part." : ""});
    }
    if (finding.result != Result::Unknown) continue;
    const bool is_own = criterion_called(item.name()).empty();
    const Case fresh{is_own ? Case::Kind::OwnLines : Case::Kind::Doubt, {}, finding.topic};
    const auto is_alike = [&](const Case& each) {
      return each.kind == fresh.kind && (each.topic == fresh.topic || is_whole);
    };
    auto alike = std::find_if(cases.begin(), cases.end(), is_alike);
    if (alike == cases.end()) alike = cases.insert(alike, fresh);
    alike->criteria.push_back(item.name());
  }
  return cases;
}

// What else a teacher goes by in this case. Two are one only if that is the same too.
std::string evidence_for(const Case& each, const Score& score) {
  const Marks& marks = *score.marks;
  if (each.kind == Case::Kind::Failure) return "";
  const bool does_not_run = marks.findings[0].result == Result::Fail && !marks.was_played();
  if (each.kind == Case::Kind::Doubt && does_not_run) return "";
  const bool needs_own_look = each.kind == Case::Kind::OwnLines || marks.samples.empty() ||
                              std::ssize(each.criteria) > most_doubts;
  if (needs_own_look) return score.submission->name;
  std::string said;
  if (!contains(each.criteria, "winner") && !contains(each.criteria, "tie")) return said;
  for (const Replay& sample : marks.samples) {
    // What we could not read, a teacher reads from its picture.
    if (sample.announcement.empty() && marks.kind == "window") return score.submission->name;
    said += cat(sample.title, ':', join(sample.announcement, "\n"), '\n');
  }
  return said;
}

}  // namespace

std::vector<Case> cases_in(const std::vector<Score>& scores) {
  std::vector<Case> cases;
  std::map<std::tuple<Case::Kind, Lines, std::string, std::string>, std::size_t> places;
  for (std::size_t member = 0; member < scores.size(); ++member) {
    for (const Case& each : cases_of(scores[member])) {
      const auto [place, is_new] = places.try_emplace(
          {each.kind, each.criteria, each.topic, evidence_for(each, scores[member])}, cases.size());
      if (is_new) cases.push_back(each);
      cases[place->second].members.push_back(member);
    }
  }
  std::stable_sort(cases.begin(), cases.end(), [](const Case& a, const Case& b) {
    return std::pair(a.kind, b.members.size()) < std::pair(b.kind, a.members.size());
  });
  return cases;
}

}  // namespace ttt::classroom
