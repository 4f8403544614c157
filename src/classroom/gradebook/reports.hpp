// The forms in which `grade` gives the marks to a teacher, or to another program.
#pragma once

#include "classroom/gradebook/score.hpp"
#include "cli/json.hpp"

namespace ttt::classroom {

// What was lost, and what is in doubt, in a sentence or two.
std::string remark_on(const Score& score);

// `width` is that of the column of names.
std::string marks_table_head(int width);
std::string marks_table_row(const Score& score, int width);

std::string marks_csv_head(const Rubric& rubric);
std::string marks_csv_row(const Score& score, const Rubric& rubric);

Json marks_json(const Score& score);
Json gradescope_json(const Score& score);

}  // namespace ttt::classroom
