// Where the browser leaves the words of a request, and finds the answer. web/src/wasm.ts is the
// other side.
#pragma once

#include <cstdint>
#include <span>
#include <string>

namespace ttt {

// Unless it is Answered, the answer is the reason.
enum class Ending : std::uint8_t { Answered, Error, InvalidInput, IllegalMove };

// Gives `respond` the words that have been added, and keeps its answer.
Ending exchange(std::string (*respond)(std::span<const std::string> words));

}  // namespace ttt
