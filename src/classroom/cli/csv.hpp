// Tables as CSV (RFC 4180) that a spreadsheet opens rightly.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace ttt {

// A byte-order mark, without which Excel takes UTF-8 for a local code page.
constexpr std::string_view csv_start = "\xEF\xBB\xBF";

// One line, with its end. A field that a spreadsheet would run as a formula gets a ' before it.
std::string csv_row(const std::vector<std::string>& fields);

}  // namespace ttt
