// Saved games, as we write them and as people do.
#include "records/saved_game.hpp"

#include <fstream>

#include "host/files.hpp"
#include "support.hpp"

namespace ttt {
namespace {

std::string message_for(const std::string& text) {
  return refusal<InvalidInput>([&] { read_saved_game(text); });
}

std::string utf16(std::string_view text, bool big_endian) {
  std::string bytes;
  for (const char c : text) bytes += big_endian ? std::string{'\0', c} : std::string{c, '\0'};
  return bytes;
}

// This file must open, whole, in every release. Never change it.
TEST(SavedGame, TheVersion1FixtureOpens) {
  std::string text;
  std::getline(std::ifstream(TEST_DATA "/release-1/saved-game.txt"), text, '\0');
  const SavedGame record = read_saved_game(text);
  EXPECT_EQ(record.game.name(), "morris");
  EXPECT_EQ(record.game.board(), "O.X/O.X/X.O O");
  EXPECT_THAT(move_names(record.game, record.undone), ElementsAre("C3-B2", "B3-C3"));
  EXPECT_EQ(record.mark, Mark::O);
  EXPECT_EQ(record.opponent.kind, Seat::Kind::Level);
  EXPECT_EQ(record.opponent.level, Level::Hard);
  EXPECT_EQ(record.starts, First::Toss);
  const Score score = record.score;
  EXPECT_THAT((std::array{score.wins, score.losses, score.ties, score.losses_in_a_row}),
              ElementsAre(3, 2, 1, 2));
  EXPECT_EQ(write_saved_game(record), text);
}

TEST(SavedGame, EveryGameSurvivesSaving) {
  Random random(1);
  for (const char* name :
       {"classic", "vanishing", "picaria", "9,4,4", "gomoku", "ultimate-majority"}) {
    SavedGame record;
    record.game = random_game(name, 60, random);
    const Game read = read_saved_game(write_saved_game(record)).game;
    EXPECT_EQ(read.name(), name);
    EXPECT_EQ(read.board(), record.game.board());
    EXPECT_EQ(move_names(read, read.moves()), move_names(read, record.game.moves()));
  }
}

TEST(SavedGame, IsReadAsPeopleWriteIt) {
  const std::string plain = "tictactoe 1\r\ngame: misere\r\nmoves: B2 A1 C3\r\n";
  for (const std::string& text :
       Names{plain, "\xEF\xBB\xBF" + plain, "\xFF\xFE" + utf16(plain, false),
             "\xFE\xFF" + utf16(plain, true), utf16(plain, false),
             "TicTacToe 1\nGAME : Misere\nMoves:b2,a1, c3",
             "# mine\n\n  moves: B2 # the centre\nA1\n\tC3\ngame: misere\nweather: fine\n",
             "game: misere\r1. B2 A1\r2. C3", "game: misere\n1.B2 1...A1 2) 9",
             "game:\xC2\xA0misere\n5 1 9\n"}) {
    const Game game = open_bytes(text, "classic").record.game;
    EXPECT_EQ(game.name(), "misere") << text;
    EXPECT_EQ(game.board(), "O../.X./..X") << text;
  }
}

TEST(SavedGame, MovesAloneAreAGameOfTheGivenKindWithYouToMove) {
  const SavedGame record = read_saved_game("H8", "gomoku");
  EXPECT_EQ(record.game.name(), "gomoku");
  EXPECT_EQ(record.mark, Mark::O);
}

TEST(SavedGame, ErrorsNameTheLineAndTheCause) {
  const std::vector<std::array<const char*, 2>> cases = {
      {"tictactoe 4\nwhatever", "Line 1: This file is of a newer version (4)"},
      {"tictactoe 99999999999", "newer version"},
      {"tictactoe one", "not a version"},
      {"\r\n\r\nmoves: B2\r\nB2", "Line 4: Move 2 (B2): B2 is already occupied"},
      {"1.5", "\"1.5\" is not a move"},
      {"1: B2", "\"1:\" is not a move"},
      {"\ngame: chess", "Line 2: There is no game"},
      {"first: Z", "not a mark"},
      {"level: rm -rf x", "not a level"},
      {"score: 1 2", "3 numbers"},
      {"game: classic\ngame: misere", "another value on line 1"},
      {"1 4 2 5 3 6", "The game is over"},
      {"moves: 1\nundone: 1", "Line 2"}};
  for (const auto& each : cases) EXPECT_THAT(message_for(each[0]), HasSubstr(each[1]));
}

TEST(SavedGame, ANameWithEscapesIsCutOnlyOnce) {
  const std::string name = sanitised_name(std::string(20, '\x01'));
  EXPECT_EQ(name.size(), 40);
  EXPECT_EQ(sanitised_name(name), name);
}

TEST(SavedGame, LimitsAreStated) {
  EXPECT_THAT(message_for(std::string(max_saved_bytes + 1, '\n')), HasSubstr("1 MiB"));
  std::string moves;
  for (std::size_t i = 0; i <= 10'000; ++i) moves += "1 ";
  EXPECT_THAT(message_for(moves), HasSubstr("10,000 moves"));
}

TEST(SavedGame, AFileWithNoGameIsNotOpened) {
  EXPECT_THROW(open_text("# Nothing\n", "classic"), InvalidInput);
}

TEST(SavedGame, OtherFilesAreToldFromSavedGames) {
  EXPECT_TRUE(is_saved_game("tictactoe 1\n"));
  for (const char* text : {"name: Ada\nage: 9\n", "# notes\n", "Dear diary", "3\n1\n7\n",
                           "game: gomoku", "tictactoe 4"}) {
    EXPECT_FALSE(is_saved_game(text)) << text;
  }
}

}  // namespace
}  // namespace ttt
