#include "classroom/review/review.hpp"

#include "classroom/gradebook/marks_json.hpp"
#include "classroom/gradebook/points.hpp"
#include "classroom/gradebook/reports.hpp"
#include "classroom/review/cases.hpp"
#include "embedded.hpp"

namespace ttt::classroom {

NLOHMANN_JSON_SERIALIZE_ENUM(Case::Kind, {{Case::Kind::Doubt, "doubt"},
                                          {Case::Kind::OwnLines, "own"},
                                          {Case::Kind::Failure, "fail"}})
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Case, kind, criteria, topic, members)

namespace {

nlohmann::json student_json(const Score& score, const Decisions& decisions) {
  nlohmann::json settings = nlohmann::json::object();
  for (const auto& [name, correction] : decisions) {
    if (is_setting(name)) settings[name] = correction.value;
  }
  nlohmann::json items = nlohmann::json::array();
  for (const ScoreItem& item : score.items) {
    if (!item.worth) continue;
    items.push_back(
        {{"criterion", item.name()},
         {"demand", item.demand},
         {"worth", rounded_points(*item.worth)},
         {"earned", item.earned ? nlohmann::json(rounded_points(*item.earned)) : nlohmann::json()},
         {"value", item.correction.value},
         {"comment", item.correction.comment}});
  }
  return {{"name", printable(score.submission->name)},
          {"points", rounded_points(score.points)},
          {"lost", rounded_points(score.out_of - score.points)},
          {"undecided", rounded_points(score.undecided)},
          {"remark", remark_on(score)},
          {"comment", score.comment},
          {"settings", settings},
          {"items", items}};
}

nlohmann::json class_json(const Gradebook& book) {
  const std::vector<Score> scores = book.scores();
  nlohmann::json students = nlohmann::json::array();
  const Corrections corrections = book.corrections();
  for (const Score& score : scores) {
    students.push_back(student_json(score, corrections.about(*score.submission)));
  }
  return {{"title", book.rubric.title},
          {"students", students},
          {"cases", cases_in(scores)},
          {"absentees", book.sheet ? book.sheet->absentees(book.submissions) : Lines()},
          {"upload", book.folder.value().path_of(book.sheet ? "upload.csv" : "marks.csv")}};
}

void decide(const Gradebook& book, const nlohmann::json& decisions) {
  Corrections corrections = book.corrections();
  for (const nlohmann::json& each : decisions) {
    corrections.set(book.submissions.at(each.at("student")),
                    {"", each.at("criterion"), each.at("value"), each.at("comment")});
  }
  book.folder.value().save(corrections);
  book.publish();
}

}  // namespace

Reply respond_to_review(const Gradebook& book, const std::string& path, const std::string& posted) {
  if (path.empty()) return {200, "text/html", embedded::review_html};
  if (path == "review.css") return {200, "text/css", embedded::review_css};
  if (path == "review.js") return {200, "text/javascript", embedded::review_js};
  if (path == "evidence.js") return {200, "text/javascript", embedded::evidence_js};
  if (path == "class") {
    if (!posted.empty()) decide(book, nlohmann::json::parse(posted));
    return {200, "application/json", json_text(class_json(book))};
  }
  if (const std::optional<int> student = read_number(path)) {
    return {200, "application/json", json_text(book.marks.at(*student))};
  }
  return {404, "text/plain", "There is no such page."};
}

}  // namespace ttt::classroom
