// A game's file, parsed into lines whose meaning is known but whose values are not yet checked.
#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace ttt {

constexpr int newest_saved_version = 3;

struct NumberedLine {
  int number = 0;
  std::string text;
};

struct GameText {
  int version = 0;                               // Ours, if the file has a version line.
  std::map<std::string, NumberedLine> settings;  // By their keys, in lower case.
  std::vector<NumberedLine> moves;               // Each is a list for Game::play_all().
  std::vector<NumberedLine> undone;
  std::vector<NumberedLine> skipped;
  std::vector<std::string> remarks;  // What else a person should know of how the file was read.
  std::string other_rules;           // The rules that it names, if they are not ours.
};

// These take decoded text, and throw InvalidInput with the line and the cause.
GameText parse_saved_game(std::string_view text);
GameText parse_sgf(std::string_view text);
GameText parse_psq(std::string_view text);

bool is_sgf(std::string_view text);
bool is_psq(std::string_view text);

// The value of CA, if these bytes are an SGF that has one.
std::string_view sgf_charset(std::string_view bytes);

// A name may hold #, which would start a comment. So it is escaped, and with it the escape itself.
std::string escaped_name(std::string_view name);
std::string unescaped_name(std::string_view text);

// Cuts off the first line and its end, which is LF, CR or both.
std::string_view cut_line(std::string_view& text);

[[noreturn]] void refuse_line(int number, std::string_view cause);

}  // namespace ttt
