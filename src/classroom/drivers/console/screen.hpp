// What a person would have seen of a program's output. libvterm obeys the escape sequences.
#pragma once

#include <deque>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "classroom/drivers/words.hpp"

struct VTerm;

namespace ttt::classroom {

class VirtualScreen {
 public:
  static constexpr int size = 200;  // Rows and columns, so many that no program has to wrap.

  VirtualScreen();
  VirtualScreen(const VirtualScreen&) = delete;
  VirtualScreen& operator=(const VirtualScreen&) = delete;

  // Shows `output`, and returns the lines that it wrote on, with those that it cleared away again.
  // Where a program draws by coordinates, that is the whole screen.
  Lines show(std::string_view output);

 private:
  struct Callbacks;

  void write(std::string_view bytes);
  void note_row(int row);
  void keep_line(int row);
  void keep_new_lines();

  std::unique_ptr<VTerm, void (*)(VTerm*)> terminal_;
  std::deque<std::u32string> rows_{size};
  int first_new_row_ = size;
  int last_new_row_ = -1;
  bool draws_by_coordinates_ = false;
  bool is_after_escape_ = false;
  std::optional<int> numbers_size_;  // In bytes, within a control sequence.
  Lines seen_;
};

}  // namespace ttt::classroom
