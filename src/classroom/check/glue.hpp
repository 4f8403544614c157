// For a program that cannot be played as it is.
#pragma once

#include "classroom/submissions/source.hpp"

namespace ttt::classroom {

// The lines that would reach the function of `source`. `name` is its path as the user would write
// it.
std::string glue_advice(const Source& source, const std::string& name);

}  // namespace ttt::classroom
