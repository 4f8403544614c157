#include "records/settings.hpp"

#include "base/keyboards.hpp"
#include "base/marks.hpp"
#include "base/message.hpp"
#include "base/unicode.hpp"

namespace ttt {

std::string sanitised_name(std::string_view text) {
  // Escapes count too, or a name would be cut again each time it is read.
  const std::string safe = printable(to_utf8(to_utf32(trim(text))));
  return std::string(trim(to_utf8(to_utf32(safe).substr(0, longest_name))));
}

std::string to_string(First first) {
  constexpr std::array names = {"you", "computer", "toss", "turns"};
  return names[static_cast<std::size_t>(first)];
}

Seat::Kind parse_players(std::string_view text) {
  const std::string answer = lower(with_ascii_lookalikes(trim(text)));
  if (answer == "1" || answer == "one") return Seat::Kind::Level;
  if (answer == "2" || answer == "two") return Seat::Kind::Person;
  throw InvalidInput(tr("{text} is not a number of players. Choose 1 or 2.", quote(text)));
}

std::string first_title(First first) {
  // TRANSLATORS: Who starts. "toss" is the toss of a coin, and "turns" is each in turn.
  constexpr std::array titles = {msgid("you"), msgid("computer"), msgid("toss"), msgid("turns")};
  return translate(titles[static_cast<std::size_t>(first)]);
}

First parse_first(std::string_view text) {
  for (const First first : {First::You, First::Computer, First::Toss, First::Turns}) {
    if (is_word(text, to_string(first))) return first;
  }
  throw InvalidInput(tr("{text} is not a starter. Choose {choices}.", quote(text),
                        either_of({first_title(First::You), first_title(First::Computer),
                                   first_title(First::Toss), first_title(First::Turns)})));
}

Mark parse_mark(std::string_view text) {
  if (const auto mark = read_mark(trim(text))) return *mark;
  throw InvalidInput(tr("{text} is not a mark. Choose the letter X or O.", quote(text)));
}

std::string players_text(const Seat& opponent) { return opponent.is_computer() ? "1" : "2"; }

bool set_by_name(Settings& settings, std::string_view name, std::string_view value) {
  Seat& opponent = settings.opponent;
  if (name == "game") {
    settings.game = Game(value).name();
  } else if (name == "players") {
    const Seat::Kind kind = parse_players(value);
    if (kind != opponent.kind) {
      opponent = {kind, opponent.level, kind == Seat::Kind::Person ? settings.second_name : ""};
      std::swap(settings.first, settings.other_first);
    }
  } else if (name == "level") {
    opponent.level = parse_level(value);
    if (opponent.is_computer()) opponent = {Seat::Kind::Level, opponent.level};
  } else if (name == "mark") {
    settings.mark = value == "either" ? std::nullopt : std::optional(parse_mark(value));
  } else if (name == "first") {
    settings.first = parse_first(value);
  } else if (name == "name1") {
    settings.you.name = sanitised_name(value);
  } else if (name == "name2") {
    settings.second_name = sanitised_name(value);
    if (!opponent.is_computer()) opponent.name = settings.second_name;
  } else {
    return false;
  }
  return true;
}

}  // namespace ttt
