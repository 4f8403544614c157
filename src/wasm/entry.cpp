// The browser's way in. It adds the words of a request, calls respond(), and reads the answer.
#include <emscripten.h>

#include <exception>
#include <string>
#include <utility>
#include <vector>

#include "wasm/requests.hpp"

namespace {

struct Exchange {
  std::vector<std::string> words;
  std::string answer;
};

Exchange& exchange() {
  static Exchange only;
  return only;
}

}  // namespace

extern "C" {

// Returns where to write the word's bytes.
EMSCRIPTEN_KEEPALIVE char* add_word(std::size_t size) {
  return exchange().words.emplace_back(size, '\0').data();
}

// If it returns false, the answer is the reason.
EMSCRIPTEN_KEEPALIVE bool respond() {
  try {
    exchange().answer = ttt::respond_to(std::exchange(exchange().words, {}));
    return true;
  } catch (const std::exception& error) {
    exchange().answer = error.what();
    return false;
  }
}

EMSCRIPTEN_KEEPALIVE const char* answer() { return exchange().answer.data(); }
EMSCRIPTEN_KEEPALIVE std::size_t answer_size() { return exchange().answer.size(); }

// The C++ runtime's own would bring in printf, for a message that nobody could see.
[[noreturn]] void abort_message(const char* /*format*/, ...) { __builtin_trap(); }
}
