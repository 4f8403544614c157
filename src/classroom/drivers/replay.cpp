#include "classroom/drivers/replay.hpp"

#include "base/text.hpp"

namespace ttt::classroom {
namespace {

constexpr std::size_t lines_of_a_screen = 60;
constexpr std::size_t longest_screen_line = 300;

Frame frame_of(std::span<const std::string> inputs, const Output& output, const Seats& seats) {
  Frame frame{{inputs.begin(), inputs.end()}, {}, {}, output.trouble, output.picture};
  const std::span<const std::string> lines = seats.is_clicked ? output.text : output.screen;
  for (const std::string& line : lines.last(std::min(lines.size(), lines_of_a_screen))) {
    frame.screen.push_back(printable(line.substr(0, longest_screen_line)));
  }
  if (!output.boards.empty()) frame.board = seats.cells_of(output.boards.back());
  return frame;
}

}  // namespace

std::string Seats::name_of(Mark mark) const {
  const bool are_short = marks[0].size() <= 4 && marks[1].size() <= 4;
  return are_short ? printable(sign_of(mark)) : to_string(mark);
}

Lines Seats::cells_of(const ShownBoard& board) const {
  Lines cells(cell_count);
  for (int cell = 0; cell < cell_count; ++cell) {
    if (const std::optional<Mark> mark = board[cell]) cells[cell] = name_of(*mark);
  }
  return cells;
}

Replay replay_of(const Transcript& transcript, const Seats& seats, std::size_t inputs) {
  const std::span<const std::string> all = transcript.inputs;
  std::size_t done = transcript.answers;
  Replay replay{"", {frame_of(all.first(done), transcript.opening, seats)}};
  for (const Step& step : transcript.steps) {
    if (step.so_far > inputs) break;
    replay.frames.push_back(frame_of(all.subspan(done, step.so_far - done), step.output, seats));
    done = step.so_far;
  }
  return replay;
}

}  // namespace ttt::classroom
