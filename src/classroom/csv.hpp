// Tables as CSV (RFC 4180), as spreadsheets open and save them.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace ttt {

using CsvRow = std::vector<std::string>;

// A byte-order mark, without which Excel takes UTF-8 for a local code page.
constexpr std::string_view csv_start = "\xEF\xBB\xBF";

// With a ' before what a spreadsheet would run as a formula, and the other way round.
std::string without_formulas(std::string_view field);
std::string as_meant(std::string field);

// One line, with its end, of fields that stay exactly as they are.
std::string exact_csv_row(const CsvRow& fields);

// The same for text from outside, which is made printable and loses its formulas.
std::string csv_row(CsvRow fields);

// The columns may be divided by commas, semicolons or tabs. Rows with no text are left out.
std::vector<CsvRow> read_csv(std::string_view text);

}  // namespace ttt
