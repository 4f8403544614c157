#include "session/session.hpp"

namespace ttt {
namespace {

// Stream 0 of a round is for the toss, and stream n for its nth move.
Random random_for(Session::Chance chance, std::size_t stream) {
  return Random(chance.seed, (std::uint64_t{chance.round} << 32U) + stream);
}

}  // namespace

Session::Session(Settings settings, std::uint64_t seed) : chance_{seed, 0} {
  begin(std::move(settings), {});
}

void Session::begin(Settings settings, Score score) {
  if (settings.players == 2 && settings.first == First::Toss) settings.first = First::You;
  const bool one_starts = settings.first == First::Toss ? random_for(chance_, 0).below(2) == 0
                                                        : settings.first == First::You;
  const Mark mark = settings.mark.value_or(one_starts ? Mark::X : Mark::O);
  Game game(settings.game, one_starts ? mark : other(mark));
  settings.game = game.name();
  record_ = {std::move(settings), std::move(game), mark, {}, score};
}

Seat Session::seat_of(Mark mark) const { return mark == record_.mark ? Seat::One : Seat::Two; }

Mark Session::mark_of(Seat seat) const {
  return seat == Seat::One ? record_.mark : other(record_.mark);
}

bool Session::is_person(Mark mark) const {
  return settings().players == 2 || seat_of(mark) == Seat::One;
}

bool Session::computer_to_move() const { return !game().outcome() && !is_person(game().to_move()); }

Context Session::context(const Limits& limits) const {
  return {random_for(chance_, game().moves().size() + 1), limits};
}

Score Session::score() const {
  Score score = record_.score;
  const std::optional<Outcome> outcome = game().outcome();
  if (!outcome) return score;
  const bool lost = outcome == win_for(mark_of(Seat::Two));
  if (outcome == Outcome::Draw) {
    ++score.ties;
  } else {
    ++(lost ? score.two : score.one);
  }
  score.losses_in_a_row = lost ? score.losses_in_a_row + 1 : 0;
  return score;
}

void Session::play(Move move) {
  record_.game.play(move);
  record_.undone.clear();
}

bool Session::can_undo() const {
  return game().moves().size() > (is_person(game().first()) ? 0U : 1U);
}

bool Session::undo() {
  if (!can_undo()) return false;
  rewind(game().moves().size() - 1);
  if (computer_to_move()) rewind(game().moves().size() - 1);
  return true;
}

bool Session::redo() {
  if (!can_redo()) return false;
  do {
    record_.game.play(record_.undone.front());
    record_.undone.erase(record_.undone.begin());
  } while (can_redo() && computer_to_move());
  return true;
}

void Session::rewind(std::size_t plies) {
  while (game().moves().size() > plies) {
    record_.undone.insert(record_.undone.begin(), game().moves().back());
    record_.game.undo();
  }
}

void Session::new_game(Settings next) {
  const bool same_contest =
      Game(next.game).name() == game().name() && next.players == settings().players;
  Score kept = same_contest ? score() : Score{};
  if (next.level != settings().level) kept.losses_in_a_row = 0;
  ++chance_.round;
  begin(std::move(next), kept);
}

void Session::swap() {
  Settings next = settings();
  next.first = seat_of(game().first()) == Seat::One ? First::Computer : First::You;
  next.mark = record_.mark;
  new_game(std::move(next));
}

void Session::set_level(Level level) {
  if (settings().players == 2) throw InvalidInput("Two people are playing, so there is no level.");
  record_.settings.level = level;
  record_.settings.bot.clear();
  record_.score.losses_in_a_row = 0;
}

}  // namespace ttt
