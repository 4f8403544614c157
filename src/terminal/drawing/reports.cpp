#include "terminal/drawing/reports.hpp"

#include "base/message.hpp"
#include "game/catalogue.hpp"
#include "game/queries.hpp"
#include "terminal/drawing/canvas.hpp"
#include "terminal/drawing/speech.hpp"

namespace ttt {

std::string rules_text(const Game& game) {
  const GameInfo info = describe_game(game.name());
  return cat(tr("{title}. {text}", info.title, info.rules), '\n', typing_help(shape_of(game)));
}

std::string legend_text(const Game& game, bool numpad) {
  const Shape shape = shape_of(game);
  if (!shape.is_3x3() || shape.falls) return paragraph(speak_legend(shape, numpad));
  std::string text;
  for (int cell = 0; cell < shape.cells(); ++cell) {
    text += cat(cell % 3 == 0 ? "    " : " | ", box_number(shape, cell, numpad),
                cell % 3 == 2 ? "\n" : "");
  }
  return text;
}

std::string paragraph(std::string_view text, int indent) {
  std::string result;
  for (const std::string& line : wrap(text, 79 - indent)) {
    result += cat(std::string(indent, ' '), line, '\n');
  }
  return result;
}

}  // namespace ttt
