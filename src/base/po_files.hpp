// Languages from gettext's .po files. Those of po/ are built in, so that the program needs no file
// beside it and no tool to build.
#pragma once

#include "base/language.hpp"

namespace ttt {

// Entries that are marked fuzzy are left out.
Language read_po(std::string_view text);

// "en", and those of po/.
std::vector<std::string> language_codes();

// The place in `codes` of the language for a tag such as "pt-BR" or a locale such as "pt_BR.UTF-8":
// that of its region, or else that of no region, or else that of another.
std::optional<std::size_t> closest_code(std::string_view name,
                                        const std::vector<std::string>& codes);

// The closest of ours. Null if we lack the language.
const Language* find_language(std::string_view name);

// The same, but it throws InvalidInput with the codes.
const Language& language_called(std::string_view name);

}  // namespace ttt
