#include "cli/language.hpp"

#include <unistd.h>

#include <cstdlib>

#include "base/po_files.hpp"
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

}  // namespace

Language language_for(const Options& options) {
  if (const std::optional<std::string> name = options.text("--lang")) {
    const Language chosen = name->ends_with(".po") ? read_po(read_file(*name, largest_po_file))
                                                   : language_called(*name);
    return options.is_for_players ? chosen : Language();
  }
  const bool prints_json =
      options.has("--json") || options.arguments == std::vector<std::string>{"-"};
  if (!options.is_for_players || prints_json || isatty(STDOUT_FILENO) == 0) return {};
  const Language* language = find_language(locale_of_messages());
  return language != nullptr ? *language : Language();
}

}  // namespace ttt
