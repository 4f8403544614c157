// Whose fault an error is. The student's machine had other versions and other libraries than ours.
#pragma once

#include <string>
#include <string_view>

namespace ttt::classroom {

// Why a crash with this error may be due to our machine. Empty if nothing suggests that.
std::string doubt_about_crash(std::string_view error);

// For a compiler's first error, or an interpreter's at the start: whether no version forgives it.
bool is_error_in_every_version(std::string_view error);

constexpr std::string_view version_doubt =
    "The version of our compiler or interpreter, or a library that we lack, may be the cause.";

}  // namespace ttt::classroom
