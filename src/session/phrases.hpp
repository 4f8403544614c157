// What is said of the current game.
#pragma once

#include <string>

#include "records/record.hpp"

namespace ttt {

// Whether "you" can mean only the one who has this mark.
bool is_addressed(const Record& record, Mark mark);

// One side of a game, as sentences speak of it.
struct Subject {
  std::string name{};
  bool is_you = false;
  bool is_computer = false;
};

std::string played_text(const Subject& who, const std::string& move);
std::string resigned_text(const Subject& who);
std::string won_text(const Subject& who);
std::string turn_text(const Subject& who, Mark mark);

// `other_game` is the title of a rematch's game, unless that is the same again.
std::string asking_text(const Subject& who, bool for_rematch, const std::string& other_game = {});

// "You" or "Computer"; between two people, their names, or "Player 1" and "Player 2".
std::string seat_name(const Record& record, Mark mark);

// The level, or the bot's name.
std::string computer_name(const Seat& seat);

// "You move first.", after the result of the toss if there was one.
std::string opening_text(const Record& record);

// "Computer played B2."; empty before the first move.
std::string last_move_text(const Record& record);

// "Your move (X).", or "You win!" and the other endings.
std::string status_text(const Record& record);

// "You win!", or "Bo resigned. You win!"
std::string ending_text(const Record& record);

// "Classic against medium"
std::string game_title(const Record& record);

// The fields of a link to the game.
std::string link_to(const Record& record);
std::string board_in_link(std::string board);

}  // namespace ttt
