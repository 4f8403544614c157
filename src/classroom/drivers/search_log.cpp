#include "classroom/drivers/search_log.hpp"

#include <utility>

#include "base/clock.hpp"
#include "base/text.hpp"

namespace ttt::classroom {
namespace {

constexpr std::size_t most_modes = 24;
constexpr int fewest_tries = 180;
constexpr int most_tries = 4000;
constexpr double seconds_for_a_hang = 2;

}  // namespace

SearchLog::SearchLog(const MenuOptions& options, const Limits& limits)
    : limits_(limits), has_users_time_(!options.timeouts.is_flexible), last_input_(now()) {}

Limits SearchLog::next_limits(bool may_hang) {
  // A busy machine must not change what is found. It stretches a hang, which is therefore charged
  // no more than its limit. And a quick program gets its tries anyway.
  const double taken = now() - std::exchange(last_input_, now());
  spent_ += last_may_hang_ ? std::min(taken, menu_.seconds_for_an_input()) : taken;
  last_may_hang_ = may_hang;
  has_waited_long_ |= taken > seconds_for_a_hang;
  ++tries_;

  const double for_an_input = has_users_time_ ? limits_.seconds : seconds_for_a_guess;
  const double for_a_game =
      std::max(seconds_to_find_a_game, has_users_time_ ? 3 * for_an_input : 0);
  // One that has shown a game is worth more time, and more again if it thinks for long.
  const double in_all =
      menu_.modes.empty() ? for_a_game : (3 * for_a_game) + (10 * menu_.slowest_answer);
  const double left = in_all - spent_;
  const bool is_owed_tries = !has_waited_long_ && tries_ < fewest_tries && left > -3 * in_all;
  if ((left <= 0 && !is_owed_tries) || tries_ > most_tries || menu_.modes.size() >= most_modes) {
    throw OutOfTime();
  }
  const double seconds = std::min(for_an_input, std::max(left, seconds_for_a_hang));
  return {may_hang ? std::min(seconds, menu_.seconds_for_an_input()) : seconds, limits_.cancel};
}

void SearchLog::note(int nearness, const std::string& what, const Replay& sight) {
  if (nearness <= nearness_) return;
  nearness_ = nearness;
  nearest_ = what;
  sight_ = sight;
}

void SearchLog::note_time(double seconds_for_an_answer) {
  menu_.slowest_answer = std::max(menu_.slowest_answer, seconds_for_an_answer);
}

void SearchLog::note_unread_computer(const std::string& input, const std::string& question) {
  if (!menu_.unread.empty()) return;
  menu_.unread =
      cat("We found no game after answering ", quote(input), " to ", quote(question), '.');
}

void SearchLog::note_unfinished() {
  if (!menu_.has_computer() && menu_.unread.empty()) {
    menu_.unread = "We ran out of time in its menus.";
  }
}

Menu SearchLog::conclude(std::string_view advice) const {
  if (menu_.modes.empty()) throw NoGameFound(cat(nearest_, advice), sight_);
  return menu_;
}

}  // namespace ttt::classroom
