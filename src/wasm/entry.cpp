// The browser's way in. It adds the words of a request, calls respond(), and reads the answer.
#include <exception>
#include <utility>
#include <vector>

#include "tictactoe/errors.hpp"
#include "wasm/exchange.hpp"
#include "wasm/requests.hpp"

namespace {

struct Mailbox {
  std::vector<std::string> words;
  std::string answer;
};

Mailbox& mailbox() {
  static Mailbox only;
  return only;
}

}  // namespace

ttt::Ending ttt::exchange(std::string (*respond)(std::span<const std::string> words)) {
  const auto refuse = [](const std::exception& error, Ending ending) {
    mailbox().answer = error.what();
    return ending;
  };
  try {
    mailbox().answer = respond(std::exchange(mailbox().words, {}));
    return Ending::Answered;
  } catch (const IllegalMove& error) {
    return refuse(error, Ending::IllegalMove);
  } catch (const InvalidInput& error) {
    return refuse(error, Ending::InvalidInput);
  } catch (const std::exception& error) {
    return refuse(error, Ending::Error);
  }
}

// Emscripten exports the functions that are marked as used.
extern "C" {

// Returns where to write the word's bytes.
[[gnu::used]] char* add_word(std::size_t size) {
  return mailbox().words.emplace_back(size, '\0').data();
}

[[gnu::used]] ttt::Ending respond() { return ttt::exchange(ttt::respond_to); }
[[gnu::used]] const char* answer() { return mailbox().answer.data(); }
[[gnu::used]] std::size_t answer_size() { return mailbox().answer.size(); }
}
