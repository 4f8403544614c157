#include "classroom/check/glue.hpp"

#include "base/text.hpp"
#include "classroom/process/child.hpp"

namespace ttt::classroom {
namespace {

std::string likeliest_function(const Source& source) {
  const std::vector<std::string> names =
      source.names_after(source.language == Language::Python ? "def" : "function");
  for (const std::string_view sign : {"best", "comp", "ai_", "aimove", "minimax"}) {
    for (const std::string& name : names) {
      if (lower(name).find(sign) != std::string::npos) return printable(name);
    }
  }
  return "bestMove";
}

}  // namespace

std::string glue_advice(const Source& source, const std::string& name) {
  const std::string function = likeliest_function(source);
  const std::string check = "\nThen: tictactoe check " + printable(shell_word(name + ":move"));
  const std::string as_needed = "Add lines like these at its end, with its own names and signs:\n";
  if (source.language == Language::Python) {
    return cat(as_needed,
               "  def move(rows, mark):\n"
               "      signs = {None: \" \", mark: \"O\"}\n"
               "      board = [[signs.get(cell, \"X\") for cell in row] for row in rows]\n"
               "      return ",
               function, "(board)  # A row and a column, or an index, from 0", check);
  }
  if (source.language == Language::JavaScript) {
    return cat(
        as_needed,
        "  function move(rows, mark) {\n"
        "    const board = rows.flat().map((cell) => (!cell ? \"\" : cell === mark ? \"O\" : "
        "\"X\"));\n    return ",
        function, "(board); // A row and a column, or an index, from 0\n  }", check);
  }
  const bool is_java = source.language == Language::Java;
  return cat(
      "Put its choice of a move in a file without the window, with a main like this:\n",
      is_java
          ? "  Scanner in = new Scanner(System.in);\n"
            "  while (in.hasNextLine()) {\n"
            "    String line = in.nextLine(); // \"X../.O./... X ...\": the board, and the mark\n"
            "    System.out.println(bestMove(line.substring(0, 11), line.charAt(12)) + 1);\n"
          : "  char board[12], mark;  // \"X../.O./...\" and 'X'\n"
            "  while (scanf(\"%11s %c %*s %*s\", board, &mark) == 2) {\n"
            "    printf(\"%d\\n\", bestMove(board, mark) + 1);\n"
            "    fflush(stdout);\n",
      "  }\nHere bestMove gives a cell from 0 to 8.");
}

}  // namespace ttt::classroom
