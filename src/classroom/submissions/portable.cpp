#include "classroom/submissions/portable.hpp"

#include <fstream>
#include <map>
#include <nlohmann/json.hpp>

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

using FilesByName = std::map<std::string, std::set<fs::path>>;  // In lower case.

// A path such as "C:\Users\Al\x.png" or "images\x.png" led to a file on the student's machine. Here
// it leads to the file of that name in the submission. Both are relative paths on Linux.
void link_foreign_paths(const fs::path& folder, const std::string& text, const FilesByName& named,
                        const fs::path& root) {
  for (const std::string_view literal : split(text, "\"'\r\n")) {
    const std::size_t last = literal.find_last_of("/\\");
    if (last == std::string_view::npos) continue;
    const auto found = named.find(lower(literal.substr(last + 1)));
    if (found == named.end() || !fs::is_regular_file(*found->second.begin())) continue;
    // A language may or may not take two backslashes for one.
    for (const std::string& spelling :
         {std::string(literal), replaced(std::string(literal), "\\\\", "\\")}) {
      const fs::path as_meant = (folder / replaced(spelling, "\\", "/")).lexically_normal();
      const fs::path link = (folder / spelling).lexically_normal();
      const bool is_foreign = spelling.find_first_of(":\\") != std::string::npos;
      if (!is_foreign || !link.string().starts_with(root.string() + '/')) continue;
      std::error_code exists;
      fs::create_directories(link.parent_path(), exists);
      fs::create_symlink(found->second.contains(as_meant) ? as_meant : *found->second.begin(), link,
                         exists);
    }
  }
}

}  // namespace

void make_portable(const std::vector<fs::path>& files, const fs::path& root) {
  FilesByName named;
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
    link_foreign_paths(file.parent_path(), text, named, root);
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
