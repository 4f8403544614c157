// The browser boundary. A request is a list of words, of which the first names it. It is private to
// the page; request_table.hpp lists the requests, and schema.hpp describes the answers.
#pragma once

#include <span>
#include <string>

namespace ttt {

// Throws an Error for the person to read.
std::string respond_to(std::span<const std::string> words);

}  // namespace ttt
