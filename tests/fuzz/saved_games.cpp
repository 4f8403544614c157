#include "host/files.hpp"
#include "require.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace ttt;
  return fuzz(data, size, [](const Game& kind, const std::string& text) {
    SavedGame record = open_bytes(text, kind.name()).record;
    Seat& opponent = record.opponent;
    if (opponent.kind == Seat::Kind::Bot) opponent.name = "bot";  // It is escaped anew each time.
    const std::string written = write_saved_game(record);
    require(write_saved_game(read_saved_game(written)) == written);
  });
}
