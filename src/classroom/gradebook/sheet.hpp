// Moodle's grading worksheet, or Canvas's gradebook. We fill in one column, and change nothing
// else.
#pragma once

#include "classroom/gradebook/score.hpp"

namespace ttt::classroom {

class Sheet {
 public:
  // Of Canvas's assignments it takes the one whose heading has `column`, or else the rubric's
  // `title`, or else the only one without grades. Throws InvalidInput.
  Sheet(const std::string& bytes, const std::string& column, const std::string& title);

  // With the grade of each student whose points are all decided, scaled to the sheet's maximum.
  [[nodiscard]] std::string filled_in(const std::vector<Score>& scores) const;

  // The sheet's students who have no submission, and the submissions that have no row.
  [[nodiscard]] Lines absentees(const std::vector<Submission>& submissions) const;
  [[nodiscard]] Lines strangers(const std::vector<Submission>& submissions) const;

  // How it was read, for the teacher to check.
  [[nodiscard]] std::string in_words() const;

 private:
  struct Student {
    std::string id;
    std::string name;
    std::size_t row;
  };

  void read_as_moodles();
  void read_as_canvass(std::size_t id_column, const std::string& column, const std::string& title);
  void choose_assignment(const CsvRow& maxima, const std::string& column, const std::string& title);
  [[nodiscard]] const Student* student_of(const Submission& submission) const;

  std::vector<CsvRow> rows_;
  bool is_utf8_;  // Otherwise we do not know its character set, and keep its bytes.
  std::string system_;
  std::vector<Student> students_;
  std::size_t column_ = 0;
  double maximum_ = 0;
};

}  // namespace ttt::classroom
