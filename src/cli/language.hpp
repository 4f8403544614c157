// Which language a command speaks.
#pragma once

#include "base/language.hpp"
#include "cli/options.hpp"

namespace ttt {

// That of --lang, which may also be a .po file; else, on a terminal, that of LANGUAGE or the
// locale. Pipes and JSON are English. Throws InvalidInput for a wrong --lang.
Language language_for(const Options& options);

// By its code, or from a .po file. Throws InvalidInput.
Language language_from(const std::string& name);

}  // namespace ttt
