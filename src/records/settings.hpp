// Who plays what.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "tictactoe/player.hpp"

namespace ttt {

// Whoever sits at one side of the board.
struct Seat {
  enum class Kind : std::uint8_t { Person, Level, Bot, Friend };  // A friend is somewhere else.

  Kind kind = Kind::Person;
  Level level = Level::Medium;  // Kept under the other kinds too, for when the computer returns.
  std::string name{};           // A person's, if given; or a bot's command.

  [[nodiscard]] bool is_computer() const { return kind == Kind::Level || kind == Kind::Bot; }
  bool operator==(const Seat&) const = default;
};

// You, your opponent, either by chance, or each in turn.
enum class First : std::uint8_t { You, Computer, Toss, Turns };

std::string to_string(First first);
std::string first_title(First first);  // In the current language.

// These read an answer in either case, and throw InvalidInput with the valid ones.
Seat::Kind parse_players(std::string_view text);  // The opponent: with "2", a person.
First parse_first(std::string_view text);
Mark parse_mark(std::string_view text);

constexpr std::size_t longest_name = 40;

// Safe to show, and short enough for a score table.
std::string sanitised_name(std::string_view text);

// The opposite of parse_players().
std::string players_text(const Seat& opponent);

// What shapes a new game.
struct Settings {
  std::string game = "classic";
  Seat you{};  // Player 1, between two people.
  Seat opponent{Seat::Kind::Level};
  First first = First::Toss;
  std::optional<Mark> mark{};      // Yours. If it is empty, whoever starts is X; by turns, you are.
  std::string second_name{};       // Player 2's, which waits here while the computer has the seat.
  First other_first = First::You;  // For the other number of players. It waits here likewise.

  bool operator==(const Settings&) const = default;
};

// Sets `game`, `players`, `level`, `mark`, `first`, `name1` or `name2` from text. Returns false for
// any other name, and throws InvalidInput for a wrong value.
bool set_by_name(Settings& settings, std::string_view name, std::string_view value);

}  // namespace ttt
