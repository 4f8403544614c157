// The browser's way in. It adds the words of a request, calls respond(), and reads the answer.
#include <exception>
#include <string>
#include <utility>
#include <vector>

#include "wasm/exported.hpp"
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
EXPORTED char* add_word(std::size_t size) {
  return exchange().words.emplace_back(size, '\0').data();
}

// If it returns false, the answer is the reason.
EXPORTED bool respond() {
  try {
    exchange().answer = ttt::respond_to(std::exchange(exchange().words, {}));
    return true;
  } catch (const std::exception& error) {
    exchange().answer = error.what();
    return false;
  }
}

EXPORTED const char* answer() { return exchange().answer.data(); }
EXPORTED std::size_t answer_size() { return exchange().answer.size(); }
}
