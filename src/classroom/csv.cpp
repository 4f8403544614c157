#include "classroom/csv.hpp"

#include <csv.h>

#include <algorithm>

#include "base/text.hpp"

namespace ttt {
namespace {

bool looks_like_formula(std::string_view field) {
  const std::string_view text = trim(field);
  const bool is_number = text.size() > 1 && is_digit(text[1]) && text[0] == '-' &&
                         text.find_first_not_of("0123456789.", 1) == std::string_view::npos;
  return !is_number && text.find_first_of("=+-@") == 0;
}

// The one that the first line has most of.
char separator_of(std::string_view text) {
  const std::string_view line = text.substr(0, text.find_first_of("\r\n"));
  return std::max({',', ';', '\t'}, [&](char a, char b) {
    return std::count(line.begin(), line.end(), a) < std::count(line.begin(), line.end(), b);
  });
}

}  // namespace

std::string without_formulas(std::string_view field) {
  std::string text = looks_like_formula(field) ? "'" : "";
  char previous = 0;
  for (const char c : field) {
    // Where semicolons divide the columns, what follows one starts a cell, in quotes or not.
    if (previous == ';' && looks_like_formula({&c, 1})) text += '\'';
    text += c;
    if (c != ' ' && c != '"') previous = c;
  }
  return text;
}

std::string as_meant(std::string field) {
  for (std::size_t at = 0; at < field.size(); ++at) {
    const std::string_view before = trim(std::string_view(field).substr(0, at));
    const bool starts_cell = before.empty() || before.ends_with(';');
    if (field[at] == '\'' && starts_cell && looks_like_formula(field.substr(at + 1, 1))) {
      field.erase(at, 1);
    }
  }
  return field;
}

std::string exact_csv_row(const CsvRow& fields) {
  CsvRow written;
  for (const std::string& field : fields) {
    const bool is_plain = field.find_first_of(",;\"\r\n") == std::string::npos;
    written.push_back(is_plain ? field : cat('"', replaced(field, "\"", "\"\""), '"'));
  }
  return join(written, ",") + "\r\n";
}

std::string csv_row(CsvRow fields) {
  for (std::string& field : fields) field = without_formulas(printable(field));
  return exact_csv_row(fields);
}

std::vector<CsvRow> read_csv(std::string_view text) {
  if (text.starts_with(csv_start)) text.remove_prefix(csv_start.size());
  const auto add_field = [](void* field, std::size_t size, void* rows) {
    static_cast<std::vector<CsvRow>*>(rows)->back().emplace_back(static_cast<char*>(field), size);
  };
  const auto end_row = [](int, void* rows) {
    static_cast<std::vector<CsvRow>*>(rows)->emplace_back();
  };
  std::vector<CsvRow> rows(1);
  csv_parser parser{};
  csv_init(&parser, 0);
  csv_set_delim(&parser, separator_of(text));
  csv_set_space_func(&parser, [](unsigned char) { return 0; });  // Or it would trim the fields.
  csv_parse(&parser, text.data(), text.size(), add_field, end_row, &rows);
  csv_fini(&parser, add_field, end_row, &rows);
  csv_free(&parser);
  std::erase_if(rows, [](const CsvRow& row) { return trim(join(row, "")).empty(); });
  return rows;
}

}  // namespace ttt
