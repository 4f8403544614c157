// The forms in which `grade` gives a submission's marks.
#pragma once

#include "classroom/grader.hpp"
#include "cli/json.hpp"

namespace ttt {

// For the student.
std::string feedback_text(const classroom::Marks& marks);

// One line for the teacher. `width` is that of the column of names.
std::string marks_table_row(const classroom::Marks& marks, int width);

std::string marks_csv_head();
std::string marks_csv_row(const classroom::Marks& marks);

Json marks_json(const classroom::Marks& marks);
Json gradescope_json(const classroom::Marks& marks);

}  // namespace ttt
