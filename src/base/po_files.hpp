// Languages from gettext's .po files. Those of po/ are built in, so that the program needs no file
// beside it and no tool to build.
#pragma once

#include "base/language.hpp"

namespace ttt {

// Entries that are marked fuzzy are left out.
Language read_po(std::string_view text);

// "en", and those of po/.
std::vector<std::string> language_codes();

// For a code such as "pt", or a locale's name such as "pt_BR.UTF-8". Null if we lack it.
const Language* find_language(std::string_view name);

// The same, but it throws InvalidInput with the codes.
const Language& language_called(std::string_view name);

}  // namespace ttt
