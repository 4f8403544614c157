#include "classroom/submissions/portable.hpp"

#include <fstream>
#include <map>
#include <nlohmann/json.hpp>

#include "base/contains.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "classroom/process/descriptor.hpp"
#include "classroom/submissions/source.hpp"
#include "host/charset.hpp"
#include "tictactoe/errors.hpp"

namespace ttt::classroom {
namespace {

namespace fs = std::filesystem;

std::string read_as_utf8(const fs::path& file) {
  std::string text = read_small_file(file.string());
  if (utf16_charset(text).empty()) return text;
  try {
    std::ifstream stream(file, std::ios::binary);
    text = decode({std::istreambuf_iterator<char>(stream), {}}, utf16_charset(text));
    std::ofstream(file, std::ios::binary) << text;
  } catch (const InvalidInput&) {
    return "";  // It only began like UTF-16. Its compiler will say what is wrong.
  }
  return text;
}

// Leaves the code alone in it, with a line "# %%" before each cell.
void unpack_notebook(const fs::path& file) {
  const auto notebook = nlohmann::json::parse(std::ifstream(file), nullptr, false);
  std::ofstream code(file, std::ios::binary);
  if (!notebook.contains("cells")) return;
  for (const nlohmann::json& cell : notebook["cells"]) {
    if (!cell.contains("source") || cell.value("cell_type", nlohmann::json()) != "code") continue;
    code << "\n# %%\n";
    for (const nlohmann::json& line : cell["source"]) {
      if (line.is_string()) code << line.get<std::string>();
    }
  }
}

// A whole path with backslashes is one name here.
void link_backslashes(const fs::path& file, const std::string& text,
                      const std::vector<fs::path>& files) {
  for (const std::string_view word : split(text, "\"\r\n")) {
    const fs::path meant =
        (file.parent_path() / replaced(replaced(std::string(word), "\\\\", "/"), "\\", "/"))
            .lexically_normal();
    const bool is_path = word.find('\\') != std::string_view::npos &&
                         word.find('/') == std::string_view::npos && contains(files, meant);
    std::error_code exists;
    if (is_path) fs::create_symlink(meant, file.parent_path() / word, exists);
  }
}

}  // namespace

void make_portable(const std::vector<fs::path>& files, const fs::path& root) {
  std::map<std::string, std::set<fs::path>> named;  // By their names in lower case.
  for (const fs::path& file : files) {
    for (fs::path path = file; path != root && path.has_relative_path();
         path = path.parent_path()) {
      named[lower(path.filename().string())].insert(path);
    }
  }
  for (const fs::path& file : files) {
    if (!language_of(file) && !is_header(file) && file.extension() != ".css") continue;
    if (file.extension() == ".ipynb") unpack_notebook(file);
    const std::string text = read_as_utf8(file);
    link_backslashes(file, text, files);
    for (const std::string_view word : split(text, "\"'`<>()/\\=\r\n")) {
      // Node.js adds the ending by itself.
      for (const std::string& spelling : {std::string(word), cat(word, ".js")}) {
        const auto found = named.find(lower(spelling));
        if (found == named.end()) continue;
        std::error_code exists;
        for (const fs::path& path : found->second) {
          fs::create_symlink(path.filename(), path.parent_path() / spelling, exists);
        }
      }
    }
  }
}

}  // namespace ttt::classroom
