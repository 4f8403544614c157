// A reader who believes nothing. It checks each sentence of a reason, and its picture, on the naive
// rules. It goes by the sentence's phrasing and values, never by its words, and fails on a phrasing
// that it does not know, so that the coach cannot learn one unchecked.
#pragma once

#include <algorithm>
#include <map>

#include "coach/reasons.hpp"
#include "coach/words/phrasings.hpp"
#include "naive_facts.hpp"
#include "search/rating.hpp"
#include "support.hpp"

namespace ttt {

class Sceptic {
 public:
  // The values in `ratings` are taken on trust; other tests check those.
  Sceptic(const Game& game, const std::vector<Rating>& ratings, Move move, const Reason& reason);

  void check();

 private:
  // The sentence that is being heard.
  template <class... Phrasings>
  [[nodiscard]] bool says(const Phrasings&... any) const {
    return (said_.is(any) || ...);
  }
  [[nodiscard]] char side() const { return to_string(said_.side)[0]; }
  [[nodiscard]] std::string move() const { return game_.to_string(said_.move); }
  [[nodiscard]] std::string other() const { return game_.to_string(said_.other); }

  // It is about move(), made in `before`. A sentence that is not the main one has no picture.
  void hear(const Sentence& sentence, const naive::Game& before, const Annotations* picture);

  // The picture has so many lines of each side, and every one lacks `lacking` marks at most.
  void expect_lines(int movers, int opponents, int lacking = 1);
  void expect_block();
  void expect_threats(std::size_t least);
  void expect_gift(const naive::Game& after) const;

  // Each returns whether it knows the sentence, and expects it to be true.
  bool hear_ending();
  bool hear_effect();
  bool hear_five_in_a_row();
  bool hear_ultimate();
  bool hear_handover();
  bool hear_defence();
  bool hear_win();
  bool hear_loss();
  bool hear_estimate();
  bool hear_opening();
  bool hear_worth();

  // The positions along the narration, from the first move on.
  [[nodiscard]] std::vector<naive::Game> narrated_positions() const;
  [[nodiscard]] Names narrated_moves() const;

  const Game& game_;
  const Reason& reason_;
  std::map<std::string, Evaluation> worths_;
  Value best_;
  Evaluation worth_;
  naive::Game root_;

  Sentence said_;
  const Annotations* picture_ = nullptr;
  bool has_checked_picture_ = false;
  naive::Game before_;
  naive::Game after_;
};

}  // namespace ttt
