#include "base/po_files.hpp"

#include <algorithm>
#include <mutex>
#include <utility>

#include "base/message.hpp"
#include "po_texts.hpp"
#include "tictactoe/errors.hpp"

namespace ttt {
namespace {

// What stands between a line's quotes.
std::string quoted_text(std::string_view line) {
  std::string text;
  const std::size_t end = line.rfind('"');
  for (std::size_t at = line.find('"') + 1; at < end && end != std::string_view::npos; ++at) {
    const bool is_escape = line[at] == '\\';
    if (is_escape) ++at;
    text += is_escape && line[at] == 'n' ? '\n' : line[at];
  }
  return text;
}

struct PoEntry {
  std::string english;
  std::string plural;
  std::vector<std::string> forms;
  bool is_fuzzy = false;
};

std::vector<PoEntry> read_entries(std::string_view text) {
  std::vector<PoEntry> entries;
  std::string* open_text = nullptr;  // The one that a line of quotes alone goes on with.
  bool is_next_fuzzy = false;
  for (const std::string_view line : split(text, "\r\n")) {
    if (line.starts_with("#,")) is_next_fuzzy = line.find("fuzzy") != std::string_view::npos;
    if (line.starts_with('#')) continue;
    if (line.starts_with("msgid ")) {
      open_text = &entries.emplace_back().english;
      entries.back().is_fuzzy = std::exchange(is_next_fuzzy, false);
    }
    if (open_text == nullptr) continue;
    if (line.starts_with("msgid_plural")) open_text = &entries.back().plural;
    if (line.starts_with("msgstr")) open_text = &entries.back().forms.emplace_back();
    *open_text += quoted_text(line);
  }
  return entries;
}

}  // namespace

Language read_po(std::string_view text) {
  Language language;
  for (PoEntry& entry : read_entries(text)) {
    if (!entry.english.empty()) {
      if (!entry.is_fuzzy) language.forms[entry.english] = std::move(entry.forms);
      continue;
    }
    const std::string header = join(entry.forms, "");
    for (const std::string_view field : split(header, ";\n")) {
      if (trim(field).starts_with("plural=")) {
        language.plural_rule = field.substr(field.find('=') + 1);
      }
    }
  }
  return language;
}

std::vector<std::string> language_codes() {
  std::vector<std::string> codes;
  codes.reserve(po_texts.size());
  for (const auto& [code, text] : po_texts) codes.emplace_back(code);
  return codes;
}

std::optional<std::size_t> closest_code(std::string_view name,
                                        const std::vector<std::string>& codes) {
  const std::string tag = lower(name.substr(0, name.find_first_of(".@")));
  const std::vector<std::string_view> wanted = split(tag, "_-");
  std::optional<std::size_t> closest;
  int highest = 0;
  for (std::size_t i = 0; i < codes.size() && !wanted.empty(); ++i) {
    const std::string code = lower(codes[i]);
    const std::vector<std::string_view> parts = split(code, "_-");
    if (parts[0] != wanted[0]) continue;
    int closeness = 2;
    if (parts.size() > 1) {
      closeness = std::count(wanted.begin() + 1, wanted.end(), parts[1]) > 0 ? 3 : 1;
    }
    if (closeness > highest) closest = i;
    highest = std::max(highest, closeness);
  }
  return closest;
}

const Language* find_language(std::string_view name) {
  struct Parsed {
    std::once_flag once;
    Language language;
  };
  static std::array<Parsed, po_texts.size()> all;
  const std::optional<std::size_t> place = closest_code(name, language_codes());
  if (!place) return nullptr;
  Parsed& parsed = all[*place];
  std::call_once(parsed.once, [&] { parsed.language = read_po(po_texts[*place].second); });
  return &parsed.language;
}

const Language& language_called(std::string_view name) {
  if (const Language* language = find_language(name)) return *language;
  throw InvalidInput(
      cat(quote(name), " is not one of the languages: ", listed(language_codes()), '.'));
}

}  // namespace ttt
