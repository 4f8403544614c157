// What one move does, in words. Every sentence of the coach is made in this folder.
//
// The sentences are short enough for a child of eight. "Line" is always marks in a row.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "rules/facts.hpp"

namespace ttt::words {

using Phrases = std::vector<std::string>;

// Joins sentences, and passes over the empty ones.
std::string paragraph(Phrases sentences);

// "at C1", or "with A1-B2".
std::string by_move(Shape shape, Move move);

// "at A3 and B1"
std::string by_wins(Shape shape, std::span<const WinningMove> wins);

// "two ways to win, at A3 and B1"
std::string ways_to_win(Shape shape, std::span<const WinningMove> wins);

// "a fork", "an open four", "a double three": for a move that makes a double threat.
std::string name_of_fork(const Facts& facts);

// What it does to hurt the opponent, the main thing first: "threatens to win at C1".
Phrases attacks(Shape shape, const Facts& facts);

// All that it does, a sentence for each: "Blocks the line A1–A3. Threatens to win at C1."
std::string effects(Shape shape, const Facts& facts);

// "X plays C1 and threatens to win at A1." A forced block is told as one.
std::string step(Shape shape, const Facts& facts);

// "Stops a fork at A3 or C1."
std::string stopped_fork(Shape shape, const Facts& facts);

// "O can answer E5, which wins the centre board."
std::string answer(Shape shape, const Facts& reply);

}  // namespace ttt::words
