#include "classroom/submissions/downloads.hpp"

#include <algorithm>
#include <filesystem>
#include <map>
#include <set>

#include "base/text.hpp"
#include "classroom/submissions/archive.hpp"
#include "classroom/submissions/source.hpp"

namespace ttt::classroom {
namespace {

using Names = std::vector<std::string>;
using Origins = std::vector<std::optional<Origin>>;

bool is_numeral(std::string_view text) {
  return !text.empty() && text.size() < 19 && std::all_of(text.begin(), text.end(), is_digit);
}

// NAME_102_assignsubmission_file_, which is a folder or has the file's name after it.
Origins from_moodle(const Names& names) {
  constexpr std::string_view middle = "_assignsubmission_";
  Origins origins;
  for (const std::string& name : names) {
    const std::size_t at = name.find(middle);
    origins.emplace_back();
    if (at == std::string::npos) continue;
    const std::size_t end = name.find('_', at + middle.size());
    Origin& origin = origins.back().emplace(
        Origin{name.substr(0, at), end == std::string::npos ? "" : name.substr(end + 1)});
    const std::size_t before_id = origin.student.rfind('_');
    if (before_id == std::string::npos) continue;
    origin.id = origin.student.substr(before_id + 1);
    // Moodle takes what follows the first _ for the number.
    origin.feedback = cat(replaced(origin.student.substr(0, before_id), "_", " "), '_', origin.id,
                          middle, "file_feedback.txt");
  }
  return origins;
}

// ASSIGNMENT_USER_attempt_2026-10-01-12-30-45_FILE, and the same with .txt as a receipt.
Origins from_blackboard(const Names& names) {
  constexpr std::string_view middle = "_attempt_";
  constexpr std::size_t date_size = 19;
  Origins origins;
  std::optional<std::string> assignment;  // All that the names start with. Either may have a _.
  for (const std::string& name : names) {
    const std::size_t at = name.find(cat(middle, "20"));
    origins.emplace_back();
    if (at == std::string::npos) continue;
    const std::string date = replaced(name.substr(at + middle.size(), date_size), "-", "");
    const std::size_t end = at + middle.size() + date_size;
    if (date.size() != 14 || !is_numeral(date) || end >= name.size()) continue;
    const std::string owner = name.substr(0, at);
    origins.back() = Origin{owner, name[end] == '_' ? name.substr(end + 1) : cat(date, ".txt"),
                            std::stoull(date)};
    if (!assignment) assignment = owner;
    assignment->erase(
        std::mismatch(assignment->begin(), assignment->end(), owner.begin(), owner.end()).first,
        assignment->end());
  }
  for (std::optional<Origin>& origin : origins) {
    if (origin) origin->student.erase(0, assignment->rfind('_') + 1);
  }
  return origins;
}

struct CanvasName {
  std::string name;
  Origin origin;
};

// Canvas calls a second Game.java Game-1.java.
std::string without_count(const std::filesystem::path& file) {
  std::string stem = file.stem().string();
  const std::size_t dash = stem.rfind('-');
  if (dash != std::string::npos && dash > 0 && is_numeral(stem.substr(dash + 1))) stem.resize(dash);
  return stem + file.extension().string();
}

// NAME_LATE_ID_ATTACHMENT_FILE, or LATE_anon_ID_ATTACHMENT_FILE, where LATE may be missing. What
// was typed in has text.html or link.html in place of the last two.
std::optional<CanvasName> read_canvas_name(const std::string& whole) {
  const std::vector<std::string_view> fields = split(whole, "_");
  std::vector<std::string> name;
  for (std::size_t i = 0; i + 1 < fields.size(); ++i) {
    if (fields[i] == "LATE" || (i > 0 && fields[i] == "late")) continue;
    const bool is_id = name == Names{"anon"} || (!name.empty() && is_numeral(fields[i]));
    const std::string_view next = fields[i + 1];
    const std::string student = cat(join(name, "_"), '_', fields[i]);
    if (is_id && is_numeral(next) && i + 2 < fields.size()) {
      const std::string file = whole.substr(next.data() + next.size() + 1 - whole.data());
      return CanvasName{join(name, "_"),
                        {student, without_count(file), std::stoull(cat(next)), cat(fields[i]),
                         cat(student, '_', next, "_feedback.txt")}};
    }
    if (is_id && (next == "text.html" || next == "link.html")) {
      return CanvasName{join(name, "_"), {student, cat(next, ".txt"), 0, cat(fields[i])}};
    }
    name.emplace_back(fields[i]);
  }
  return std::nullopt;
}

// These names have no word of Canvas's own, and lab_3_20231001_a.c has their form too. But in a
// download most files have it, there are several students, each id has one name, and no
// attachment's number comes twice.
Origins from_canvas(const Names& names) {
  Origins origins;
  std::map<std::string, std::string> name_of_id;
  std::set<std::string> students;
  std::set<std::uint64_t> attachments;
  std::size_t count = 0;
  int programs = 0;
  for (const std::string& whole : names) {
    const std::optional<CanvasName> read = read_canvas_name(whole);
    origins.emplace_back();
    if (!read) continue;
    const Origin& origin = origins.back().emplace(read->origin);
    if (name_of_id.emplace(origin.id, read->name).first->second != read->name ||
        (origin.order != 0 && !attachments.insert(origin.order).second)) {
      return {};
    }
    students.insert(read->name == "anon" ? origin.id : read->name);
    ++count;
    if (language_of(origin.file) || is_archive(origin.file)) ++programs;
  }
  // One student's program with its notes is no risk, since no two programs would share a row.
  return (students.size() > 1 || (programs == 1 && count > 1)) && 2 * count >= names.size()
             ? origins
             : Origins();
}

}  // namespace

Download recognise_download(const Names& names) {
  for (const Download& download :
       {Download{"Moodle", from_moodle(names)}, Download{"Blackboard", from_blackboard(names)},
        Download{"Canvas", from_canvas(names)}}) {
    const Origins& origins = download.origins;
    if (std::count(origins.begin(), origins.end(), std::nullopt) < std::ssize(origins)) {
      return download;
    }
  }
  return {"", Origins(names.size())};
}

}  // namespace ttt::classroom
