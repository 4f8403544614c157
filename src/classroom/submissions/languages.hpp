// The languages in which homework may be written.
#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>

namespace ttt::classroom {

enum class Language : std::uint8_t { Python, JavaScript, Ruby, C, Cpp, Java, CSharp, Html };

// These go by the ending of its name.
std::optional<Language> language_of(const std::filesystem::path& path);
bool is_header(const std::filesystem::path& path);

// The name of its language, if that is one which we do not run. Else empty.
std::string_view other_language_of(const std::filesystem::path& path);

constexpr bool is_native(std::optional<Language> language) {
  return language == Language::C || language == Language::Cpp;
}

}  // namespace ttt::classroom
