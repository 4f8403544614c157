#include "cli/language.hpp"

#include <unistd.h>

#include <cstdlib>

#include "base/po_files.hpp"
#include "base/text.hpp"
#include "host/files.hpp"

namespace ttt {
namespace {

constexpr std::size_t largest_po_file = std::size_t{4} << 20U;

std::string_view locale_of_messages() {
  for (const char* name : {"LC_ALL", "LC_MESSAGES", "LANG"}) {
    const char* value = std::getenv(name);
    if (value != nullptr && *value != '\0') return value;
  }
  return {};
}

// As in gettext: the list in LANGUAGE comes before the locale, unless that is C.
Language language_of_environment() {
  const std::string_view locale = locale_of_messages();
  const char* list = std::getenv("LANGUAGE");
  std::vector<std::string_view> names;
  if (list != nullptr && locale != "C" && locale != "POSIX") names = split(list, ":");
  names.push_back(locale);
  for (const std::string_view name : names) {
    if (const Language* language = find_language(name)) return *language;
  }
  return {};
}

}  // namespace

Language language_from(const std::string& name) {
  return name.ends_with(".po") ? read_po(read_file(name, largest_po_file)) : language_called(name);
}

Language language_for(const Options& options) {
  if (const std::optional<std::string> name = options.text("--lang")) {
    const Language chosen = language_from(*name);
    return options.is_for_players ? chosen : Language();
  }
  const bool prints_json =
      options.has("--json") || options.arguments == std::vector<std::string>{"-"};
  if (!options.is_for_players || prints_json || isatty(STDOUT_FILENO) == 0) return {};
  return language_of_environment();
}

}  // namespace ttt
