#include "bots/protocol.hpp"
#include "require.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace ttt;
  return fuzz(data, size, [](const Game& kind, const std::string& text) {
    const std::string answer = text.substr(text.find('\n') + 1);
    const Game game = read_question(kind.name(), text.substr(0, text.find('\n')));
    const auto protocol = static_cast<Protocol>(text.size() % 3);
    require_playable(protocol, game);
    require(!write_question(protocol, game, game.legal_moves()).empty());
    guess_cause(protocol, game, answer);
    Game(game).play(read_answer(protocol, game, answer));
  });
}
