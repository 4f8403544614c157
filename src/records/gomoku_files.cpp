// Gomoku as other programs record it: SGF, and Piskvork's .psq. Both give the column first.
#include <algorithm>
#include <set>

#include "base/message.hpp"
#include "notation/names.hpp"
#include "records/sgf_syntax.hpp"

namespace ttt {
namespace {

// Reads "15", or the columns and the rows with `between` in between.
Shape read_board_size(int line, std::string_view text, std::string_view between) {
  const std::vector<std::string_view> sides = split(text, between);
  const auto side = [](std::string_view digits) { return read_number(trim(digits)).value_or(0); };
  const Shape shape = sides.empty() ? Shape{0, 0} : Shape{side(sides.back()), side(sides[0])};
  // Letters end at 26. Whether we have such a board is for the catalogue to say.
  const auto [least, most] = std::minmax(shape.rows, shape.columns);
  if (sides.size() > 2 || least < 1 || most > 26) {
    refuse_line(line, tr("{text} is not the size of a gomoku board.", quote(text)));
  }
  return shape;
}

GameText gomoku_on(Shape shape, int line) {
  GameText game;
  const bool usual = shape.rows == 15 && shape.columns == 15;
  game.settings["game"] = {line, usual ? "gomoku" : cat(shape.rows, ',', shape.columns, ",5")};
  game.remarks = {tr("Black is X, and five or more in a row win.")};
  return game;
}

int cell_at(Shape shape, int column, int row, const NumberedLine& source) {
  if (column < 0 || column >= shape.columns || row < 0 || row >= shape.rows) {
    refuse_line(source.number, tr("{text} is not a cell of this board.", quote(source.text)));
  }
  return (row * shape.columns) + column;
}

// By the names of Gomocup's leagues, or the numbers of its protocol. Returns whether we have them.
bool adopt_rules(std::string_view name, Shape shape, GameText& game) {
  const std::string rules = lower(trim(name));
  if (rules == "1" || rules.starts_with("standard")) {
    game.settings["game"].text = cat(shape.rows, ',', shape.columns, ",5,exact");
    game.remarks.front() = tr("Black is X, and exactly five in a row win.");
    return true;
  }
  return rules.empty() || rules == "0" || rules.starts_with("free") ||
         rules.starts_with("fastgame");
}

class SgfGame {
 public:
  explicit SgfGame(std::string_view text) : file_(read_sgf_syntax(text)) {}

  GameText read() {
    const NumberedLine size = only_value("SZ").value_or(NumberedLine{1, "15"});
    shape_ = read_board_size(size.number, size.text, ":");
    game_ = gomoku_on(shape_, size.number);
    require_gomoku();
    cells_.assign(shape_.cells(), '.');
    for (const auto& [name, value] : file_.main_line) read_property(name, value);
    note_what_is_left_out();
    return std::move(game_);
  }

 private:
  [[nodiscard]] std::optional<NumberedLine> only_value(std::string_view wanted) const {
    std::optional<NumberedLine> found;
    for (const auto& [name, value] : file_.main_line) {
      if (name != wanted) continue;
      if (found && found->text != value.text) {
        refuse_line(value.number, tr("{name} has two values.", name));
      }
      found = value;
    }
    return found;
  }

  // Without GM an SGF is of Go. But Go is not played on 15x15, or without komi.
  void require_gomoku() {
    if (const std::optional<NumberedLine> kind = only_value("GM")) {
      const std::string name = lower(trim(kind->text));
      if (name == "4" || name == "gomoku") return;
      refuse_line(
          kind->number,
          tr("This SGF is of game {text}. Only gomoku can be read, which is GM[4].", quote(name)));
    }
    if (!only_value("SZ") || shape_.rows != 15 || only_value("KM") || only_value("HA")) {
      refuse_line(1, tr("This SGF names no game, which means Go. If it is gomoku, add GM[4]."));
    }
    game_.remarks.emplace_back(tr("It names no game, and is taken for gomoku by its size."));
  }

  void read_property(const std::string& name, const NumberedLine& value) {
    if (name == "B" || name == "W") return add_move(name == "B" ? Mark::X : Mark::O, value);
    if (name == "AB") return set_up(value, 'X');
    if (name == "AW") return set_up(value, 'O');
    if (name == "AE") return set_up(value, '.');
    if (name == "PL" && game_.moves.empty()) return set_first(value);
    if (name == "RU" && !adopt_rules(value.text, shape_, game_)) {
      game_.other_rules = cat("RU[", value.text, ']');
    }
    static const std::set<std::string> used = {"AP", "CA", "FF", "GM", "RU", "SZ"};
    if (!used.contains(name)) unread_.insert(name);
  }

  [[nodiscard]] int cell_of(std::string_view point, const NumberedLine& source) const {
    if (point.size() != 2) return cell_at(shape_, -1, -1, source);
    return cell_at(shape_, point[0] - 'a', point[1] - 'a', source);
  }

  void add_move(Mark mark, const NumberedLine& value) {
    const bool tt_is_off_board = shape_.rows < 20 || shape_.columns < 20;
    if (value.text.empty() || value.text == "resign" || (value.text == "tt" && tt_is_off_board)) {
      pass_line_ = value.number;
      return;
    }
    if (pass_line_) {
      refuse_line(*pass_line_, tr("A pass is followed by a move, and our gomoku has no passes."));
    }
    game_.moves.push_back(
        {value.number, cat(mark, ": ", cell_name(shape_, cell_of(value.text, value)))});
  }

  // One point, or a rectangle by two of its corners.
  void set_up(const NumberedLine& points, char symbol) {
    if (!game_.moves.empty()) {
      refuse_line(points.number, tr("Stones are set up after the first move."));
    }
    const std::string_view text = points.text;
    const int one = cell_of(text.substr(0, text.find(':')), points);
    const int two = cell_of(text.substr(text.find(':') + 1), points);
    const auto [top, bottom] = std::minmax({one / shape_.columns, two / shape_.columns});
    const auto [left, right] = std::minmax({one % shape_.columns, two % shape_.columns});
    for (int row = top; row <= bottom; ++row) {
      for (int column = left; column <= right; ++column) {
        cells_[(row * shape_.columns) + column] = symbol;
      }
    }
    game_.settings["board"] = {points.number, cells_};
  }

  void set_first(const NumberedLine& value) {
    const std::string side = lower(trim(value.text));
    if (side != "b" && side != "w") {
      refuse_line(value.number, tr("{text} is not B or W.", quote(value.text)));
    }
    game_.settings["first"] = {value.number, side == "b" ? "X" : "O"};
  }

  void note_what_is_left_out() {
    std::vector<std::string>& remarks = game_.remarks;
    if (file_.games > 1) {
      remarks.push_back(tr("Only the first of its {total} games is read.", file_.games));
    }
    if (file_.has_variations) remarks.emplace_back(tr("Only the first main line is read."));
    if (pass_line_) {
      remarks.emplace_back(tr("It ends with a pass or a resignation, which is left out."));
    }
    std::vector<std::string> names(unread_.begin(), unread_.end());
    if (names.size() > most_listed) {
      names[most_listed - 1] = "others";
      names.resize(most_listed);
    }
    if (!names.empty()) remarks.push_back(tr("Passed over {list}.", in_words(names)));
    if (!file_.trailer.text.empty()) game_.skipped.push_back(file_.trailer);
  }

  static constexpr std::size_t most_listed = 12;

  SgfFile file_;
  Shape shape_;
  GameText game_;
  std::string cells_;  // The stones that are set up.
  std::optional<int> pass_line_;
  std::set<std::string> unread_;  // Properties that say nothing of the moves.
};

}  // namespace

GameText parse_sgf(std::string_view text) { return SgfGame(text).read(); }

bool is_psq(std::string_view text) { return lower(trim(text).substr(0, 10)) == "piskvorky "; }

// A header such as "Piskvorky 20x20, 11:11, 0", then "column,row,milliseconds" for each move,
// counted from 1, and then a few lines on the players, and one such as "2,Standard" with the winner
// and the rules.
GameText parse_psq(std::string_view text) {
  int line = 0;
  std::vector<std::string_view> header;
  for (; header.empty() && !text.empty(); ++line) header = split(cut_line(text), " \t,");
  if (header.size() < 2 || header.size() > 4) {
    refuse_line(line, tr("A .psq starts with a line such as: Piskvorky 20x20, 11:11, 0"));
  }
  const Shape shape = read_board_size(line, header[1], "xX");
  GameText game = gomoku_on(shape, line);
  while (!text.empty()) {
    const NumberedLine source{++line, cat(trim(cut_line(text)))};
    const std::vector<std::string_view> fields = split(source.text, " \t,");
    if (fields.empty()) continue;
    const std::optional<int> column = read_number(fields[0]);
    const std::optional<int> row = fields.size() > 1 ? read_number(fields[1]) : std::nullopt;
    const bool after_moves = !game.skipped.empty();
    if (!column || !row || (after_moves && fields.size() < 3)) {
      game.skipped.push_back(source);
      if (column && fields.size() > 1 && is_letter(fields[1][0]) &&
          !adopt_rules(fields[1], shape, game)) {
        game.other_rules = fields[1];
      }
    } else if (after_moves) {
      const NumberedLine& stray = game.skipped.front();
      refuse_line(stray.number,
                  tr("{text} is not a move, but moves follow it.", quote(stray.text)));
    } else if (fields.size() > 3) {
      refuse_line(line, tr("{text} is more than one move.", quote(source.text)));
    } else {
      game.moves.push_back({line, cell_name(shape, cell_at(shape, *column - 1, *row - 1, source))});
    }
  }
  return game;
}

}  // namespace ttt
