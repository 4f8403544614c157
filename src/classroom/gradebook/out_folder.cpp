#include "classroom/gradebook/out_folder.hpp"

#include "base/contains.hpp"
#include "classroom/drivers/bytes.hpp"
#include "classroom/gradebook/feedback.hpp"
#include "classroom/gradebook/feedback_folder.hpp"
#include "classroom/gradebook/marks_json.hpp"
#include "classroom/gradebook/reports.hpp"
#include "classroom/submissions/archive.hpp"

namespace ttt::classroom {
namespace {

namespace fs = std::filesystem;

constexpr int out_folder_version = 1;
constexpr std::array lasting_flags = {"--rubric", "--sheet", "--column", "--lang"};
constexpr std::size_t longest_teachers_file = 10 * megabyte;
constexpr std::size_t longest_transcript = 200 * megabyte;

// Null if it is missing or damaged, since all that such a file holds can be made again.
nlohmann::json read_stored(const std::string& path) {
  if (!fs::exists(path)) return {};
  auto json = nlohmann::json::parse(read_file(path, longest_transcript), nullptr, false);
  if (!json.is_object()) return {};
  if (json.value("version", 0) > out_folder_version) {
    throw InvalidInput(cat(quote(path, 200), " is from a later version of tictactoe."));
  }
  return json;
}

}  // namespace

std::string read_teachers_file(const std::string& path) {
  std::string bytes = read_file(path, longest_teachers_file);
  if (bytes.size() <= longest_teachers_file) return bytes;
  throw InvalidInput(cat(quote(path, 200), " is over 10 MB, which is the limit."));
}

void OutFolder::claim() {
  lock_.emplace(path_.string());
  fs::create_directories(path_ / "transcripts");
  for (const char* folder : {"", "transcripts"}) remove_drafts(path_of(folder));
}

Lines OutFolder::recall(std::map<std::string, std::string>& flags) const {
  const nlohmann::json before = read_stored(path_of("flags.json"));
  Lines recalled;
  for (const char* name : lasting_flags) {
    if (before.contains(name) && flags.emplace(name, before[name]).second) {
      recalled.emplace_back(name);
    }
  }
  return recalled;
}

void OutFolder::remember(const std::map<std::string, std::string>& flags) const {
  nlohmann::json json = {{"version", out_folder_version}};
  for (const auto& [name, value] : flags) {
    const bool is_path = name == "--rubric" || name == "--sheet" || value.ends_with(".po");
    if (contains(lasting_flags, name)) json[name] = is_path ? fs::absolute(value).string() : value;
  }
  write_file(path_of("flags.json"), json_text(json));
}

std::string OutFolder::transcript_path(const Submission& submission) const {
  return path_of(cat("transcripts/", file_stem(submission), ".json"));
}

std::optional<Marks> OutFolder::stored(const Submission& submission, const std::string& key) const {
  const nlohmann::json json = read_stored(transcript_path(submission));
  try {
    if (!json.at("key").get<std::string>().starts_with(key)) return std::nullopt;
    Marks marks = json.at("marks");
    return marks.lacks_tool || marks.findings.empty() ? std::nullopt : std::optional(marks);
  } catch (const nlohmann::json::exception&) {
    return std::nullopt;
  }
}

void OutFolder::store(const Submission& submission, const std::string& key, const Marks& marks) {
  const std::scoped_lock lock(mutex_);  // A process has one name for its drafts.
  write_file(transcript_path(submission),
             json_text({{"version", out_folder_version}, {"key", key}, {"marks", marks}}));
}

Corrections OutFolder::corrections(const Rubric& rubric) const {
  const std::string path = path_of("corrections.csv");
  return {fs::exists(path) ? in_utf8(read_teachers_file(path)) : "", rubric};
}

void OutFolder::save(const Corrections& corrections) const {
  write_file(path_of("corrections.csv"), corrections.text());
}

void OutFolder::publish(const std::vector<Score>& scores, const Rubric& rubric,
                        const std::optional<Sheet>& sheet) const {
  FeedbackFolder folder(path_of("feedback"));
  std::string table = marks_csv_head(rubric);
  std::vector<std::pair<std::string, std::string>> files;
  for (const Score& score : scores) {
    const Submission& submission = *score.submission;
    table += marks_csv_row(score, rubric);
    // The zip takes the file, since the teacher may have added to it.
    const std::string path = folder.write(submission, submission.name, feedback_text(score));
    files.emplace_back(
        submission.feedback.empty() ? file_stem(submission) + ".txt" : submission.feedback,
        read_teachers_file(path));
  }
  write_file(path_of("marks.csv"), table);
  write_file(path_of("feedback.zip"), zip_of(files));
  if (sheet) write_file(path_of("upload.csv"), sheet->filled_in(scores));
}

}  // namespace ttt::classroom
