#include "classroom/cli/csv.hpp"

#include "base/text.hpp"

namespace ttt {
namespace {

bool looks_like_formula(std::string_view field) {
  const std::string_view text = trim(field);
  const bool is_number = text.size() > 1 && is_digit(text[1]) && text[0] == '-' &&
                         text.find_first_not_of("0123456789.", 1) == std::string_view::npos;
  return !is_number && text.find_first_of("=+-@") == 0;
}

std::string csv_field(std::string_view field) {
  std::string text = looks_like_formula(field) ? "'" : "";
  char previous = 0;
  for (const char c : printable(field)) {
    // Where semicolons divide the columns, what follows one starts a cell, in quotes or not.
    if (previous == ';' && looks_like_formula({&c, 1})) text += '\'';
    text += c == '"' ? std::string("\"\"") : std::string(1, c);
    if (c != ' ' && c != '"') previous = c;
  }
  return text.find_first_of(",;\"") == std::string::npos ? text : cat('"', text, '"');
}

}  // namespace

std::string csv_row(const std::vector<std::string>& fields) {
  std::vector<std::string> written;
  written.reserve(fields.size());
  for (const std::string& field : fields) written.push_back(csv_field(field));
  return join(written, ",") + "\r\n";
}

}  // namespace ttt
