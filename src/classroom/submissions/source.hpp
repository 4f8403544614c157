// A learner's source file, and what its text gives away.
#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "classroom/submissions/languages.hpp"
#include "classroom/submissions/submission.hpp"
#include "tictactoe/player.hpp"

namespace ttt::classroom {

// Whether `text` has `word` where it is no part of a longer name.
bool has_word(std::string_view text, std::string_view word);

struct Source {
  // `file` must have a language.
  explicit Source(std::filesystem::path file);

  std::filesystem::path path;
  Language language;
  std::string text;
  std::set<std::string, std::less<>> imported;
  std::set<const Source*> used{};  // read_sources() fills it in.

  [[nodiscard]] bool is_script() const {
    return language == Language::Python || language == Language::JavaScript ||
           language == Language::Ruby;
  }

  // By FILE:FUNCTION.
  [[nodiscard]] bool has_callable_functions() const {
    return is_script() && language != Language::Ruby;
  }

  // The names that follow `word` in its code, as those of Java's classes follow "class".
  [[nodiscard]] std::vector<std::string> names_after(std::string_view word) const;

  [[nodiscard]] bool has_main() const;
  [[nodiscard]] bool is_test() const;
  [[nodiscard]] bool uses_window() const;
  [[nodiscard]] bool reads_keyboard() const;
  [[nodiscard]] bool needs_build() const;  // It is for React, or in TypeScript.
  [[nodiscard]] bool imports(std::initializer_list<std::string_view> names) const;

  // Whether it imports or loads `other`, or uses a class of it.
  [[nodiscard]] bool uses(const Source& other) const { return used.contains(&other); }
};

// Those among `files`, up to a limit. They point to each other, so the vector must not be copied.
std::vector<Source> read_sources(const std::vector<std::filesystem::path>& files, Remarks& remarks,
                                 const Limits& limits);

// `main`, and those of `sources` that it uses, directly or not.
std::vector<const Source*> parts_of(const Source& main, const std::vector<Source>& sources);

// Those that may start the game, likeliest first, and of two alike the later. There is one at
// least, unless `sources` is empty.
std::vector<const Source*> entry_candidates(const std::vector<Source>& sources);

}  // namespace ttt::classroom
