#include "coach/words/plans.hpp"

#include "base/text.hpp"
#include "coach/words/effects.hpp"

namespace ttt::words {
namespace {

std::string cannot_stop(Mark loser, std::size_t ways) {
  return cat(loser, " cannot stop ", ways == 2 ? "both." : "them all.");
}

// Why the reply to the first move wins.
std::string cause_of_loss(Shape shape, const Facts& move, const Facts& reply) {
  const std::vector<WinningMove>& faced = move.faced().wins;
  const int cell = reply.move.to();
  if (move.misses_win()) return {};  // Then no block was called for.
  if (faced.size() > 1) {
    return cat(reply.mover, " had ", ways_to_win(shape, faced), ". ",
               cannot_stop(move.mover, faced.size()));
  }
  if (move.boards) return {};
  const std::string line = "the line " + line_name(shape, reply.made);
  const std::string name = cell_name(shape, cell);
  if (move.vanished == cell) return cat("The mark at ", name, " vanishes, which opens ", line, '.');
  if (move.move.from() == cell) return cat("The piece leaves ", name, ", which opens ", line, '.');
  if (move.five_in_a_row) return cat("It does not block ", reply.mover, "'s four.");
  return cat("It does not block ", line, '.');
}

// What follows the decisive step.
std::string ending(Shape shape, const Plan& plan) {
  const Mark loser = other(plan.winner);
  const Facts& defence = plan.steps[plan.decisive_step + 1];
  const Move last = plan.steps.back().move;
  const std::string wins = cat(plan.winner, " wins ", by_move(shape, last), '.');
  if (plan.ending == Ending::Fork) return cannot_stop(loser, defence.faced().wins.size());
  if (plan.ending == Ending::NoSafeCell) return cat(loser, " has to make a line.");
  if (plan.ending == Ending::OutOfReach) return cat("No piece of ", loser, "'s can get there.");
  if (defence.vanished == last.to()) {
    return cat("Whatever ", loser, " plays, its mark at ", cell_name(shape, last.to()),
               " vanishes. Then ", plan.winner, " completes the line ",
               line_name(shape, plan.steps.back().made), '.');
  }
  if (plan.ending == Ending::BlockOpensAnother) {
    return cat(loser, " can block ", by_move(shape, defence.move), ", but then ", wins);
  }
  return cat(loser, " has to move, and every move lets ", plan.winner, " win.");
}

// The last step worth telling of a plan whose end is not known: an attack that does something.
std::size_t last_clear_attack(Shape shape, const Plan& plan) {
  std::size_t last = plan.first_attack();
  while (last < plan.first_attack() + 4 && last + 2 < plan.steps.size() &&
         !attacks(shape, plan.steps[last + 2]).empty()) {
    last += 2;
  }
  return last;
}

}  // namespace

std::string what_it_allows(Shape shape, const Plan& plan) {
  const Facts& move = plan.steps.front();
  const std::string lets = cat("Lets ", plan.winner, ' ');
  if (plan.ending == Ending::AtOnce) {
    return cat(lets, "win ", by_move(shape, plan.steps.back().move), '.');
  }
  if (!move.left().open_threes.empty() && move.threats().empty()) {
    return cat("Does not stop ", plan.winner, "'s open three ",
               line_name(shape, move.left().open_threes.front()), '.');
  }
  if (plan.fork) return cat(lets, "make ", name_of_fork(plan.steps[*plan.fork]), '.');
  if (move.replies) return cat(move.mover, " will run out of safe cells.");
  if (plan.ending == Ending::Unknown || move.boards || move.five_in_a_row) {
    return lets + "start an attack that cannot be stopped.";
  }
  const bool vanishes = plan.steps[plan.decisive_step + 1].vanished.has_value();
  return cat(lets, "set a trap.",
             vanishes ? cat(" A mark that ", move.mover, " needs will vanish.") : "");
}

std::string what_it_prepares(const Plan& plan) {
  if (plan.fork > 0U) return cat("Sets up ", name_of_fork(plan.steps[*plan.fork]), '.');
  const Facts& move = plan.steps.front();
  if (plan.fork || plan.ending == Ending::AtOnce || move.boards) return {};
  if (move.replies) return cat(other(move.mover), " will run out of safe cells.");
  const bool is_trap = plan.ending != Ending::Unknown && !move.five_in_a_row;
  return is_trap ? "Sets a trap." : "Starts an attack that cannot be stopped.";
}

std::string course(Shape shape, const Plan& plan, std::size_t first) {
  if (plan.ending == Ending::AtOnce) {
    return plan.steps.size() == 2 ? cause_of_loss(shape, plan.steps[0], plan.steps[1]) : "";
  }
  const std::size_t start = plan.first_attack();
  if (start == plan.steps.size()) return {};
  const bool is_complete = plan.ending != Ending::Unknown;
  std::size_t last = is_complete ? plan.decisive_step : last_clear_attack(shape, plan);
  if (is_complete && !plan.is_short()) {
    last = plan.steps[start + 1].blocked() != nullptr ? start + 1 : start;
  }

  Phrases sentences;
  for (std::size_t i = first; i <= last; ++i) {
    const bool goes_on = i > start && plan.steps[i].mover == plan.winner;
    sentences.push_back(cat(goes_on ? "Then " : "", narrate(shape, plan, i)));
  }
  if (is_complete && !plan.is_short()) {
    sentences.push_back("Some moves later, " + narrate(shape, plan, plan.decisive_step));
  }
  if (is_complete) sentences.push_back(ending(shape, plan));
  return paragraph(sentences);
}

std::string prefixed_with_but(const std::string& course) {
  return course.empty() ? "" : "But " + course;
}

std::string narrate(Shape shape, const Plan& plan, std::size_t index) {
  const Facts& facts = plan.steps[index];
  if (index == 0 || facts.mover == plan.winner || facts.outcome) return step(shape, facts);
  const Facts& attack = plan.steps[index - 1];
  const std::string name = move_name(shape, facts.move);
  if (facts.blocked() != nullptr) {
    const std::string cell = cell_name(shape, facts.move.to());
    if (facts.faced().wins.size() > 1) {
      return cat(facts.mover, " can block only one, at ", cell, '.');
    }
    return cat(facts.mover, " must block at ", cell, '.');
  }
  if (attack.replies && attack.replies->safe.size() == 1) {
    return cat(facts.mover, " must play ", name, '.');
  }
  if (!facts.blocked_threes().empty()) return cat(facts.mover, " blocks a three at ", name, '.');
  return cat(facts.mover, " tries ", name, '.');
}

std::string what_it_misses(Shape shape, const Plan& missed, bool keeps_secret) {
  if (missed.ending == Ending::AtOnce) {
    if (keeps_secret) return "Misses a win in one move.";
    return cat("Misses the win ", by_move(shape, missed.steps.front().move), '.');
  }
  const std::string what = missed.fork ? name_of_fork(missed.steps[*missed.fork]) : "a win";
  if (keeps_secret) return cat("Misses ", what, '.');
  return cat("Misses ", what, ". This was the way: ", course(shape, missed, 0));
}

std::string win_passed_up(Shape shape, Mark side, Move winning_move, bool keeps_secret) {
  return cat(side, " could have won",
             keeps_secret ? "" : " by starting with " + move_name(shape, winning_move), '.');
}

std::string draw_held(Shape shape, Mark side, Move reply) {
  return cat("Now ", side, " can hold a draw with ", move_name(shape, reply), '.');
}

}  // namespace ttt::words
