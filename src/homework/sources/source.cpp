#include "homework/sources/source.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "host/child.hpp"
#include "host/descriptor.hpp"
#include "tictactoe/errors.hpp"

namespace ttt {
namespace {

bool is_in_name(char c) { return is_letter(c) || is_digit(c) || c == '_'; }

bool has_any(std::string_view text, std::initializer_list<std::string_view> parts) {
  return std::any_of(parts.begin(), parts.end(), [&](std::string_view part) {
    return text.find(part) != std::string_view::npos;
  });
}

// Whether a line of `source` brings in something that is called one of `names`.
bool imports(const Source& source, std::initializer_list<std::string_view> names) {
  const std::vector<std::string_view> lines = split(source.text, "\n");
  return std::any_of(lines.begin(), lines.end(), [&](std::string_view line) {
    const std::vector<std::string_view> words = split(line, " \t\r,.;#<>\"'/(){}");
    const bool is_import = !words.empty() && (words[0] == "import" || words[0] == "from" ||
                                              words[0] == "include" || has_any(line, {"require("}));
    return is_import && std::find_first_of(words.begin(), words.end(), names.begin(),
                                           names.end()) != words.end();
  });
}

std::string likeliest_function(const Source& source) {
  const std::vector<std::string> names =
      source.names_after(source.language == Language::Python ? "def" : "function");
  for (const std::string_view sign : {"best", "comp", "ai_", "aimove", "minimax"}) {
    for (const std::string& name : names) {
      if (has_any(lower(name), {sign})) return name;
    }
  }
  return "bestMove";
}

}  // namespace

std::optional<Language> language_of(const std::filesystem::path& path) {
  const std::string ending = lower(path.extension().string());
  if (ending == ".py") return Language::Python;
  if (ending == ".js" || ending == ".mjs" || ending == ".cjs") return Language::JavaScript;
  if (ending == ".c") return Language::C;
  if (ending == ".cpp" || ending == ".cc" || ending == ".cxx") return Language::Cpp;
  return ending == ".java" ? std::optional(Language::Java) : std::nullopt;
}

Source::Source(std::filesystem::path file)
    : path(std::move(file)), language(*language_of(path)), text(read_small_file(path.string())) {}

bool Source::has_word(std::string_view word) const {
  for (std::size_t at = text.find(word); at < text.size(); at = text.find(word, at + 1)) {
    const std::size_t end = at + word.size();
    if ((at == 0 || !is_in_name(text[at - 1])) && !is_in_name(text[end])) return true;
  }
  return false;
}

std::vector<std::string> Source::names_after(std::string_view words) const {
  std::vector<std::string> names;
  for (const std::string_view line : split(text, "\n")) {
    if (!line.starts_with(cat(words, ' '))) continue;
    const std::string_view rest = trim(line.substr(words.size()));
    const auto* const end =
        std::find_if(rest.begin(), rest.end(), [](char c) { return !is_in_name(c) && c != '.'; });
    if (end != rest.begin()) names.emplace_back(rest.begin(), end);
  }
  return names;
}

bool Source::has_main() const {
  if (is_script()) return has_any(text, {"__main__", "require.main"});
  return has_word("main") && has_any(text, {" main(", " main (", "\nmain(", "\tmain("});
}

bool Source::is_cs50() const {
  const std::size_t at = cat('\n', text).find("\ndef minimax(");
  if (language != Language::Python || at == std::string::npos) return false;
  // Beside the board, it may only have parameters with defaults.
  const std::string head = text.substr(at, text.find(')', at) - at);
  const bool takes_board_alone =
      std::count(head.begin(), head.end(), ',') <= std::count(head.begin(), head.end(), '=');
  const bool has_skeleton = has_any(text, {"def initial_state(", "def actions("});
  return takes_board_alone && (has_skeleton || (!reads_keyboard() && !uses_window()));
}

bool Source::uses_window() const {
  if (language == Language::JavaScript) {
    return has_any(text, {"document.get", "document.query", "document.add", "createCanvas("}) ||
           imports(*this, {"react"});
  }
  return imports(*this, {"pygame", "tkinter", "customtkinter", "turtle", "kivy", "PyQt5", "PyQt6",
                         "PySide6", "swing", "javafx", "SDL", "SDL2", "SDL3", "SFML", "raylib",
                         "gtk", "GL", "graphics", "QApplication"});
}

bool Source::reads_keyboard() const {
  return has_any(text, {"input(", "stdin", "scanf", "getchar", "System.in", "readline"}) ||
         has_word("cin");
}

bool is_clutter(const std::filesystem::path& path) {
  const std::string name = path.filename().string();
  return name.starts_with('.') || name.starts_with("cmake-build") || name == "__pycache__" ||
         name == "__MACOSX" || name == "node_modules" || name == "venv" || name == "CMakeFiles";
}

std::vector<std::filesystem::path> folder_contents(const std::filesystem::path& folder) {
  std::vector<std::filesystem::path> paths;
  std::error_code error;
  for (std::filesystem::directory_iterator entry(folder, error), end; !error && entry != end;
       entry.increment(error)) {
    if (!is_clutter(entry->path())) paths.push_back(entry->path());
  }
  if (error) {
    throw InvalidInput(
        cat("Cannot read the folder ", quote(folder.string(), 200), ". ", error.message(), '.'));
  }
  std::sort(paths.begin(), paths.end());
  return paths;
}

const Source& main_source(const std::vector<Source>& sources) {
  const auto merits = [&](const Source& source) {
    const std::string stem = source.path.stem().string();
    const bool is_imported = std::any_of(sources.begin(), sources.end(), [&](const Source& other) {
      return &other != &source && source.is_script() && imports(other, {stem});
    });
    const bool can_start = source.is_script() ? !is_imported : source.has_main();
    return std::array{source.is_cs50(),
                      can_start,
                      !has_any(lower(stem), {"test"}),
                      !source.uses_window(),
                      lower(stem) == "main",
                      source.reads_keyboard(),
                      source.has_main()};
  };
  const Source* best = &sources.front();
  auto most = merits(*best);
  for (const Source& source : sources) {
    const auto own = merits(source);
    if (own > most) best = &source;
    most = std::max(most, own);
  }
  return *best;
}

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

}  // namespace ttt
