// The few sentences that we understand. Each must be a whole line, so that no other word can change
// its meaning. These are the only words on which a failure may rest.
#pragma once

#include <optional>
#include <string>

namespace ttt::classroom {

struct Claim {
  std::string subject;  // In lower case, such as "x", "2", "sam" or "you".
  bool has_won = true;  // Or has lost.
};

// For "Player X wins!", "The winner is Sam" and "You lose."
std::optional<Claim> read_claim(std::string_view line);

// For "It's a tie!"
bool is_plain_tie(std::string_view line);

// For a button such as "New game".
bool is_plain_restart(std::string_view label);

}  // namespace ttt::classroom
