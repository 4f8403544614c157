#include "classroom/submissions/source.hpp"

#include <algorithm>
#include <functional>

#include "base/text.hpp"
#include "classroom/drivers/words.hpp"
#include "classroom/process/descriptor.hpp"
#include "tictactoe/errors.hpp"

namespace ttt::classroom {
namespace {

bool is_in_name(char c) { return is_letter(c) || is_digit(c) || c == '_'; }

constexpr std::size_t most_sources = 200;

// The words of the lines that bring in something.
std::set<std::string, std::less<>> imported_names(std::string_view text) {
  std::set<std::string, std::less<>> names;
  for (const std::string_view line : split(text, "\n")) {
    const std::vector<std::string_view> words = split(line, " \t\r,.;#<>\"'/(){}\xEF\xBB\xBF");
    if (words.empty() || !(words[0] == "import" || words[0] == "from" || words[0] == "include" ||
                           words[0] == "using" || words[0].starts_with("require") ||
                           words[0] == "load" || has_any(line, {"require("}))) {
      continue;
    }
    for (const std::string_view word : words) names.insert({std::string(word), lower(word)});
  }
  return names;
}

// Java or C without its comments and strings.
std::string bare_code(std::string_view text) {
  std::string code;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (text.substr(at, 2) == "//") {
      at = std::min(text.find('\n', at), text.size()) - 1;
    } else if (text.substr(at, 2) == "/*") {
      at = std::min(text.find("*/", at + 2), text.size()) + 1;
    } else if (const char mark = text[at]; mark == '"' || mark == '\'') {
      for (++at; at < text.size() && text[at] != mark && text[at] != '\n'; ++at) {
        if (text[at] == '\\') ++at;
      }
    } else {
      code += text[at];
    }
  }
  return code;
}

bool loads(const Source& user, const Source& other) {
  const std::string stem = lower(other.path.stem().string());
  if (user.language == Language::Html) {
    // The pages of Create React App and webpack do not name their script.
    const std::filesystem::path folder = user.path.parent_path();
    const std::filesystem::path src = other.path.parent_path();
    const bool is_its_source = src == folder / "src" || src == folder.parent_path() / "src";
    return has_word(lower(user.text), lower(other.path.filename().string())) ||
           (is_its_source && stem == "index" && other.imports({"react"}));
  }
  if (user.language == Language::CSharp) {
    // A project is all that lies in its folder.
    const std::string path = other.path.string();
    return other.language == user.language && user.has_main() && !other.has_main() &&
           path.starts_with(user.path.parent_path().string() + '/') && !has_any(path, {"/obj/"});
  }
  if (is_native(user.language)) {
    return is_native(other.language) && user.imports({stem}) && !other.has_main();
  }
  return user.is_script() && other.language == user.language &&
         (user.imports({stem}) ||
          (user.language == Language::JavaScript && has_word(lower(user.text), "/" + stem)));
}

// Those of C# too. Empty for another language.
struct JavaNames {
  bool has_package = false;
  std::string code;
  std::set<std::string> classes;
};

JavaNames java_names(const Source& source) {
  if (source.language != Language::Java && source.language != Language::CSharp) return {};
  JavaNames names{!source.names_after("package").empty(), bare_code(source.text), {}};
  for (const char* kind : {"class", "interface", "enum", "record", "struct"}) {
    for (const std::string& name : source.names_after(kind)) names.classes.insert(name);
  }
  return names;
}

bool uses_class(const JavaNames& user, const JavaNames& other) {
  if (user.has_package && !other.has_package) return false;  // Java has no way to name those.
  return std::any_of(other.classes.begin(), other.classes.end(), [&](const std::string& name) {
    return !user.classes.contains(name) && has_word(user.code, name);
  });
}

// How many signs of the game it has, up to a number that is proof enough.
int likeness(const std::vector<const Source*>& parts) {
  std::string text;
  for (const Source* part : parts) text += lower(part->path.filename().string() + part->text);
  const std::array signs = {has_any(text, {"tic", "velha", "morpion", "raya", "nought"}) &&
                                has_any(text, {"tac", "velha", "morpion", "raya", "nought"}),
                            has_any(text, {"'x'", "\"x\""}), has_any(text, {"'o'", "\"o\""}),
                            has_any(text, {"board", "grid", "cell", "tabl", "tabu"}),
                            has_any(text, {"win", "gan", "venc"})};
  return std::min(static_cast<int>(std::count(signs.begin(), signs.end(), true)), 4);
}

}  // namespace

bool has_word(std::string_view text, std::string_view word) {
  for (std::size_t at = text.find(word); at < text.size(); at = text.find(word, at + 1)) {
    const std::size_t end = at + word.size();
    const bool ends = end == text.size() || !is_in_name(text[end]);
    if ((at == 0 || !is_in_name(text[at - 1])) && ends) return true;
  }
  return false;
}

Source::Source(std::filesystem::path file)
    : path(std::move(file)),
      language(*language_of(path)),
      text(read_small_file(path.string())),
      imported(imported_names(text)) {}

std::vector<std::string> Source::names_after(std::string_view word) const {
  const std::string code = is_script() ? text : bare_code(text);
  const std::vector<std::string_view> words = split(code, " \t\r\n;(){}<:\xEF\xBB\xBF");
  const auto is_in_path = [](char c) { return is_in_name(c) || c == '.' || (c & 0x80) != 0; };
  std::vector<std::string> names;
  for (std::size_t i = 0; i + 1 < words.size(); ++i) {
    if (words[i] == word && std::all_of(words[i + 1].begin(), words[i + 1].end(), is_in_path)) {
      names.emplace_back(words[i + 1]);
    }
  }
  return names;
}

bool Source::has_main() const {
  if (is_script()) return has_any(text, {"__main__", "require.main"});
  const std::string code = bare_code(text);
  if (language == Language::CSharp) {
    // Its statements may stand outside any class.
    return has_any(code, {" Main(", " Main ("}) || path.filename() == "Program.cs";
  }
  return has_word(code, "main") &&
         has_any(code, {" main(", " main (", "\nmain(", "\tmain(", "\nmain ("});
}

bool Source::is_test() const {
  return imports({"junit", "unittest", "pytest", "gtest", "catch2", "jest", "mocha", "rspec",
                  "xunit", "nunit"}) ||
         has_any(path.string(), {"/src/test/", ".test.", ".spec.", ".config.", "/spec/", ".d.ts",
                                 "Tests/", "Test.cs", "Tests.cs"}) ||
         (!is_native(language) && language != Language::Java &&
          has_any(path.string(), {"/test/", "/tests/"})) ||
         (language == Language::Html && has_any(text, {"jasmine", "mocha", "qunit"}));
}

bool Source::uses_window() const {
  if (language == Language::JavaScript) {
    return has_any(text, {"document.get", "document.query", "document.add", "createCanvas("}) ||
           needs_build();
  }
  return language != Language::Html &&
         imports({"pygame", "tkinter",  "Tkinter",      "customtkinter", "turtle", "kivy",
                  "PyQt5",  "PyQt6",    "PySide6",      "swing",         "javafx", "android",
                  "SDL",    "SDL2",     "SDL3",         "SFML",          "raylib", "gtk",
                  "GL",     "graphics", "QApplication", "awt",           "wx"});
}

bool Source::reads_keyboard() const {
  return has_any(text, {"input(", "stdin", "scanf", "getch", "System.in", "readline", "prompt-sync",
                        "Console.Read"}) ||
         has_word(text, "cin") || has_word(text, "gets");
}

bool Source::needs_build() const {
  if (language == Language::Html) {
    return has_any(text, {".tsx", ".jsx", ".ts\"", "%PUBLIC_URL%"}) && !has_word(text, "babel");
  }
  return language == Language::JavaScript && imports({"react", "vue", "svelte", "@angular"});
}

bool Source::imports(std::initializer_list<std::string_view> names) const {
  return std::any_of(names.begin(), names.end(),
                     [&](std::string_view name) { return imported.contains(name); });
}

std::vector<Source> read_sources(const std::vector<std::filesystem::path>& files, Remarks& remarks,
                                 const Limits& limits) {
  std::vector<Source> sources;
  std::vector<JavaNames> java;
  for (const std::filesystem::path& file : files) {
    if (!language_of(file)) continue;
    if (sources.size() == most_sources) {
      remarks.warnings.push_back(
          cat("Only the ", most_sources,
              " source files nearest to its top were searched for the game."));
      break;
    }
    java.push_back(java_names(sources.emplace_back(file)));
  }
  for (std::size_t user = 0; user < sources.size(); ++user) {
    for (std::size_t other = 0; other < sources.size(); ++other) {
      if (limits.cancelled()) throw PlayerError("It was interrupted.");
      if (user != other &&
          (loads(sources[user], sources[other]) || uses_class(java[user], java[other]))) {
        sources[user].used.insert(&sources[other]);
      }
    }
  }
  return sources;
}

std::vector<const Source*> parts_of(const Source& main, const std::vector<Source>& sources) {
  // Of two files with one name, as in two stages of a course, the one nearer to `main` is meant.
  const auto nearness = [&](const Source* source) {
    return std::distance(main.path.begin(), std::mismatch(main.path.begin(), main.path.end(),
                                                          source->path.begin(), source->path.end())
                                                .first);
  };
  std::vector<const Source*> others;
  for (const Source& source : sources) {
    if (!source.is_test()) others.push_back(&source);
  }
  std::stable_sort(others.begin(), others.end(),
                   [&](const Source* a, const Source* b) { return nearness(a) > nearness(b); });
  std::vector<const Source*> parts = {&main};
  for (std::size_t done = 0; done < parts.size(); ++done) {  // NOLINT(modernize-loop-convert)
    for (const Source* other : others) {
      const auto is_namesake = [&](const Source* part) {
        return part->path.filename() == other->path.filename();
      };
      if (parts[done]->uses(*other) && std::none_of(parts.begin(), parts.end(), is_namesake)) {
        parts.push_back(other);
      }
    }
  }
  return parts;
}

std::vector<const Source*> entry_candidates(const std::vector<Source>& sources) {
  std::vector<std::pair<std::array<long, 8>, const Source*>> ranked;
  for (const Source& source : sources) {
    const bool is_page = source.language == Language::Html;
    const auto uses_it = [&](const Source& other) {
      return other.uses(source) && !other.is_test();
    };
    const bool is_module =
        source.is_script() && std::any_of(sources.begin(), sources.end(), uses_it);
    const bool is_for_a_page = source.language == Language::JavaScript && source.uses_window();
    const bool can_start =
        is_page || source.has_main() ||
        (source.is_script() && !is_module && !is_for_a_page && source.path.extension() != ".ts");
    const std::vector<const Source*> parts =
        can_start ? parts_of(source, sources) : std::vector{&source};
    const auto any_part = [&](auto test) {
      return std::any_of(parts.begin(), parts.end(), std::mem_fn(test));
    };
    const bool takes_input =
        is_page ? has_any(lower(source.text), {"<script", "onclick"}) || parts.size() > 1
                : any_part(&Source::reads_keyboard);
    const bool has_window = !is_page && any_part(&Source::uses_window);
    const std::string stem = lower(source.path.stem().string());
    const auto depth = std::distance(source.path.begin(), source.path.end());
    std::error_code absent;
    // To the minute, so that the files of a clone are alike.
    const auto written = std::chrono::duration_cast<std::chrono::minutes>(
        std::filesystem::last_write_time(source.path, absent).time_since_epoch());
    const auto rank = [](bool merit) { return merit ? 1 : 0; };
    ranked.push_back(
        {{rank(can_start && !source.is_test()), likeness(parts), rank(!has_window || !takes_input),
          rank(takes_input || has_window), rank(!has_any(stem, {"test"})), written.count(), -depth,
          rank(stem == "main" || stem == "index")},
         &source});
  }
  std::stable_sort(ranked.begin(), ranked.end(),
                   [](const auto& a, const auto& b) { return a.first > b.first; });
  std::vector<const Source*> candidates;
  for (const auto& [merits, source] : ranked) {
    if (candidates.empty() || (merits[0] == 1 && merits[1] >= 2 && merits[3] == 1)) {
      candidates.push_back(source);
    }
  }
  return candidates;
}

}  // namespace ttt::classroom
