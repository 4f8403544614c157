// Moves and commands are ASCII, but people type them on the keyboards of their own languages.
#pragma once

#include <string>
#include <string_view>

namespace ttt {

// With ASCII for what looks like it or stands for it: full-width forms, Arabic digits and commas,
// and Cyrillic letters such as В and Х, unless they are part of a word.
std::string with_ascii_lookalikes(std::string_view text);

// The ASCII on the key that gives `character` in the Russian, the Arabic or a full-width layout.
// Any other character comes back as it is.
char32_t ascii_key(char32_t character);

}  // namespace ttt
