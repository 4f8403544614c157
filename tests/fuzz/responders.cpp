#include "bots/responder.hpp"
#include "require.hpp"

namespace ttt {
namespace {

void converse(Responder& responder, std::string_view text) {
  for (const std::string_view line : split(text, "\n")) {
    const std::optional<std::string> answer = responder.hear(line);
    if (!answer) return;
    require(printable(*answer) == *answer);
  }
}

}  // namespace
}  // namespace ttt

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace ttt;
  return fuzz(data, size, [](const Game& game, const std::string& text) {
    const std::unique_ptr<Player> player = make_computer(Level::Random);
    if (game.name() != "gomoku") {
      return converse(*make_codingame_responder(game, *player, {}), text);
    }
    try {
      converse(*make_brain(*player, {}, "1"), text);
    } catch (const Error&) {
      require(false);  // A brain must not end over a strange line.
    }
  });
}
