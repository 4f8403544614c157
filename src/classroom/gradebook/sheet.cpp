#include "classroom/gradebook/sheet.hpp"

#include <cmath>

#include "base/message.hpp"
#include "base/unicode.hpp"
#include "classroom/drivers/bytes.hpp"
#include "classroom/gradebook/points.hpp"
#include "host/charset.hpp"

namespace ttt::classroom {
namespace {

std::string digits_at_end(std::string_view text) {
  return std::string(text.substr(text.find_last_not_of("0123456789") + 1));
}

// "Lab 5 (4711)". Its own totals have no number.
bool is_assignment(std::string_view heading) {
  return heading.ends_with(')') && !digits_at_end(heading.substr(0, heading.size() - 1)).empty();
}

// Whether `part` stands in `text` as whole words, so that "Lab 1" is not in "Lab 10".
bool has_words(const std::string& text, const std::string& part) {
  const auto spaced = [](const std::string& words) {
    return cat(' ', join(words_of(lower_case(words)), " "), ' ');
  };
  return spaced(text).find(spaced(part)) != std::string::npos;
}

}  // namespace

Sheet::Sheet(const std::string& bytes, const std::string& column, const std::string& title) {
  const std::string text = decode(bytes, utf16_charset(bytes));
  is_utf8_ = is_utf8(text);
  rows_ = read_csv(text);
  if (rows_.size() < 2 || rows_[0].size() < 4 || text.find('\0') != std::string::npos) {
    throw InvalidInput("The sheet is no table of students. It must be saved as CSV.");
  }
  const CsvRow head = rows_[0];
  for (CsvRow& row : rows_) row.resize(std::max(row.size(), head.size()));
  if (head[0] == "Student" && head[1] == "ID") {
    read_as_canvass(1, column, title);
  } else if (head[0] == "LastName" && head[2] == "ID") {
    read_as_canvass(2, column, title);
  } else {
    read_as_moodles();
  }
}

// Its headings are translated, so we go by what the columns hold. The first has "Participant 102".
// The grade comes before the maximum, which is the last column with one number all the way down.
void Sheet::read_as_moodles() {
  system_ = "Moodle's worksheet";
  for (std::size_t row = 1; row < rows_.size(); ++row) {
    const std::string id = digits_at_end(trim(rows_[row][0]));
    if (id.empty() || id == trim(rows_[row][0])) {
      throw InvalidInput(
          "The sheet is neither Moodle's grading worksheet, whose rows start with \"Participant "
          "102\", nor Canvas's gradebook, whose first headings are Student and ID.");
    }
    const std::string& name = rows_[row][1];
    students_.push_back({id, cat(in_utf8(name), " (", id, ')'), row});
  }
  for (std::size_t column = 2; column < rows_[0].size(); ++column) {
    const std::optional<double> first = read_points(rows_[1][column]);
    const auto has_it = [&](const CsvRow& row) { return read_points(row[column]) == first; };
    if (!first || !std::all_of(rows_.begin() + 1, rows_.end(), has_it)) continue;
    column_ = column - 1;
    maximum_ = *first;
  }
  if (column_ == 0) {
    throw InvalidInput(
        "Moodle's worksheet has no maximum grade. The assignment must be graded in points, and "
        "not on a scale.");
  }
}

void Sheet::read_as_canvass(std::size_t id_column, const std::string& column,
                            const std::string& title) {
  system_ = "Canvas's gradebook";
  const CsvRow* maxima = nullptr;
  for (std::size_t row = 1; row < rows_.size(); ++row) {
    const CsvRow& cells = rows_[row];
    if (trim(cells[0]) == "Points Possible") maxima = &cells;
    const std::string id(trim(cells[id_column]));
    const std::string name = id_column == 1 ? cells[0] : cat(cells[0], ", ", cells[1]);
    if (!id.empty()) students_.push_back({id, cat(in_utf8(name), " (", id, ')'), row});
  }
  if (maxima == nullptr) {
    throw InvalidInput("Canvas's gradebook has lost its row \"Points Possible\".");
  }

  choose_assignment(*maxima, column, title);
}

void Sheet::choose_assignment(const CsvRow& maxima, const std::string& column,
                              const std::string& title) {
  Lines headings;
  std::array<std::vector<std::size_t>, 4> found;  // From the surest choice to the least sure.
  for (std::size_t at = 0; at < rows_[0].size(); ++at) {
    const std::string heading = in_utf8(rows_[0][at]);
    if (!is_assignment(heading) || !read_points(maxima[at])) continue;
    headings.push_back(quote(heading, 100));
    const std::string name = heading.substr(0, heading.rfind('('));
    const auto is_empty = [&](const Student& each) { return !read_points(rows_[each.row][at]); };
    if (!column.empty()) {
      if (has_words(heading, column)) found[0].push_back(at);
      continue;
    }
    if (!title.empty() && (has_words(name, title) || has_words(title, name))) {
      found[1].push_back(at);
    }
    if (std::all_of(students_.begin(), students_.end(), is_empty)) found[2].push_back(at);
    found[3].push_back(at);
  }
  for (const std::vector<std::size_t>& columns : found) {
    if (columns.size() != 1) continue;
    column_ = columns[0];
    maximum_ = read_points(maxima[column_]).value();
    return;
  }
  throw InvalidInput(headings.empty()
                         ? "Canvas's gradebook has no assignment. Publish it, and export again."
                         : cat("Say with --column which to fill in: ", either_of(headings), '.'));
}

const Sheet::Student* Sheet::student_of(const Submission& submission) const {
  const auto is_it = [&](const Student& student) { return student.id == submission.id; };
  const auto found = std::find_if(students_.begin(), students_.end(), is_it);
  return found == students_.end() ? nullptr : &*found;
}

std::string Sheet::filled_in(const std::vector<Score>& scores) const {
  std::vector<CsvRow> rows = rows_;
  for (const Score& score : scores) {
    const Student* student = student_of(*score.submission);
    if (student == nullptr || !score.is_decided()) continue;
    std::string& cell = rows[student->row][column_];
    const double scale = maximum_ > 0 && score.total() > 0 ? maximum_ / score.total() : 1;
    const bool is_excused = lower(trim(cell)) == "ex";
    if (!is_excused) cell = points_text(std::round(100 * score.points * scale) / 100);
  }
  std::string text(is_utf8_ ? csv_start : "");
  for (const CsvRow& row : rows) text += exact_csv_row(row);
  return text;
}

Lines Sheet::absentees(const std::vector<Submission>& submissions) const {
  Lines names;
  for (const Student& student : students_) {
    const auto is_theirs = [&](const Submission& each) { return each.id == student.id; };
    if (std::none_of(submissions.begin(), submissions.end(), is_theirs)) {
      names.push_back(printable(student.name));
    }
  }
  return names;
}

Lines Sheet::strangers(const std::vector<Submission>& submissions) const {
  Lines names;
  for (const Submission& submission : submissions) {
    if (student_of(submission) == nullptr) names.push_back(printable(submission.name));
  }
  return names;
}

std::string Sheet::in_words() const {
  return cat("The sheet is ", system_, ", with ", counted(std::ssize(students_), "student"),
             ". We fill in ", quote(in_utf8(rows_[0][column_]), 100), ", out of ",
             points_text(maximum_), '.',
             is_utf8_ ? "" : " It is not in UTF-8, and upload.csv keeps its character set.");
}

}  // namespace ttt::classroom
