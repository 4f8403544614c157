// The forms in which `grade` gives a submission's marks.
#pragma once

#include "cli/json.hpp"
#include "homework/grader.hpp"

namespace ttt {

// For the student.
std::string feedback_text(const homework::Marks& marks);

// One line for the teacher. `width` is that of the column of names.
std::string marks_table_row(const homework::Marks& marks, int width);

std::string marks_csv_head();
std::string marks_csv_row(const homework::Marks& marks);

Json marks_json(const homework::Marks& marks);
Json gradescope_json(const homework::Marks& marks);

}  // namespace ttt
