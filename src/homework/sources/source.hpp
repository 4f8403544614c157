// A learner's source file, and what its text gives away.
#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

namespace ttt {

enum class Language : std::uint8_t { Python, JavaScript, C, Cpp, Java };

// By the ending of its name.
std::optional<Language> language_of(const std::filesystem::path& path);

struct Source {
  // `file` must have a language.
  explicit Source(std::filesystem::path file);

  std::filesystem::path path;
  Language language;
  std::string text;

  [[nodiscard]] bool is_script() const {
    return language == Language::Python || language == Language::JavaScript;
  }

  // Whether the text has `word` where it is no part of a longer name.
  [[nodiscard]] bool has_word(std::string_view word) const;

  // The name that follows `words` at the start of a line, as that of a Java package.
  [[nodiscard]] std::vector<std::string> names_after(std::string_view words) const;

  [[nodiscard]] bool has_main() const;
  [[nodiscard]] bool is_cs50() const;  // It has the minimax(board) of Harvard's CS50 AI course.
  [[nodiscard]] bool uses_window() const;
  [[nodiscard]] bool reads_keyboard() const;
};

// Whether a file or folder is an editor's or a tool's, and no part of anybody's work.
bool is_clutter(const std::filesystem::path& path);

// Without the clutter, in the order of their names. Throws InvalidInput if it cannot be read.
std::vector<std::filesystem::path> folder_contents(const std::filesystem::path& folder);

// The one of `sources` that a person would run. There must be one.
const Source& main_source(const std::vector<Source>& sources);

// Says that `source` cannot be played as it is, and shows the lines that would reach its function.
// `name` is its path as the user would write it.
std::string glue_advice(const Source& source, const std::string& name);

}  // namespace ttt
