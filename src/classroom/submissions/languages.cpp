#include "classroom/submissions/languages.hpp"

#include <array>

#include "base/contains.hpp"
#include "base/text.hpp"
#include "classroom/process/descriptor.hpp"

namespace ttt::classroom {
namespace {

struct LanguageRow {
  std::string_view name;
  std::string_view endings;
  std::optional<Language> language{};  // None if we can only name it.
};

constexpr std::array<LanguageRow, 21> language_table = {{
    {"Python", ".py .pyw .ipynb", Language::Python},
    {"JavaScript", ".js .mjs .cjs .jsx .ts .tsx", Language::JavaScript},
    {"Ruby", ".rb", Language::Ruby},
    {"C", ".c", Language::C},
    {"C++", ".cpp .cc .cxx", Language::Cpp},
    {"Java", ".java", Language::Java},
    {"C#", ".cs", Language::CSharp},
    {"HTML", ".html .htm", Language::Html},
    {"Dart", ".dart"},
    {"Go", ".go"},
    {"Haskell", ".hs"},
    {"Kotlin", ".kt"},
    {"Lua", ".lua"},
    {"Pascal", ".pas"},
    {"PHP", ".php"},
    {"Processing", ".pde"},
    {"Rust", ".rs"},
    {"Scala", ".scala"},
    {"Scratch", ".sb3"},
    {"Swift", ".swift"},
    {"Visual Basic", ".vb"},
}};

LanguageRow row_of(const std::filesystem::path& path) {
  std::string ending = lower(path.extension().string());
  // A Ruby project starts from a file in bin/, which has no ending.
  if (ending.empty() && path.parent_path().filename() == "bin" && is_regular_file(path)) {
    const std::string text = read_small_file(path.string());
    if (text.starts_with("#!") && text.find("ruby") < text.find('\n')) ending = ".rb";
  }
  for (const LanguageRow& row : language_table) {
    if (contains(split(row.endings), ending)) return row;
  }
  return {};
}

}  // namespace

std::optional<Language> language_of(const std::filesystem::path& path) {
  return row_of(path).language;
}

bool is_header(const std::filesystem::path& path) {
  const std::string ending = lower(path.extension().string());
  return ending == ".h" || ending == ".hpp" || ending == ".hh";
}

std::string_view other_language_of(const std::filesystem::path& path) {
  return language_of(path) ? "" : row_of(path).name;
}

}  // namespace ttt::classroom
