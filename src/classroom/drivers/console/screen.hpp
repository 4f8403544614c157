// Enough of a VT100 to know what a person would have seen.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "classroom/drivers/words.hpp"

namespace ttt::classroom {

class Screen {
 public:
  static constexpr int size = 200;  // Rows and columns, so many that no program has to wrap.

  // Shows `output`, and returns the lines that it wrote on, with those that it cleared away again.
  // Where a program draws by coordinates, that is the whole screen.
  Lines show(std::string_view output);

 private:
  void obey(std::u32string_view& text);
  void obey_control_sequence(std::u32string_view parameters, char32_t command);
  void put(char32_t character);
  void erase_in_line(int part);
  void keep_new_lines();
  std::u32string& line();

  std::vector<std::u32string> rows_;
  int row_ = 0;
  int column_ = 0;
  int first_new_row_ = -1;
  bool draws_by_coordinates_ = false;
  bool draws_lines_ = false;  // In this character set, letters stand for parts of boxes.
  Lines seen_;
};

}  // namespace ttt::classroom
