// The browser's way in. It adds the words of a request, calls respond(), and reads the answer.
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

// Emscripten exports the functions that are marked as used.
extern "C" {

// Returns where to write the word's bytes.
[[gnu::used]] char* add_word(std::size_t size) {
  return exchange().words.emplace_back(size, '\0').data();
}

// If it returns false, the answer is the reason.
[[gnu::used]] bool respond() {
  try {
    exchange().answer = ttt::respond_to(std::exchange(exchange().words, {}));
    return true;
  } catch (const std::exception& error) {
    exchange().answer = error.what();
    return false;
  }
}

[[gnu::used]] const char* answer() { return exchange().answer.data(); }
[[gnu::used]] std::size_t answer_size() { return exchange().answer.size(); }
}
