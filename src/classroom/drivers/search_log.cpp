#include "classroom/drivers/search_log.hpp"

#include <utility>

#include "base/clock.hpp"
#include "base/text.hpp"

namespace ttt::classroom {
namespace {

constexpr std::size_t most_modes = 24;
constexpr int fewest_tries = 180;
constexpr double seconds_for_a_hang = 2;

}  // namespace

SearchLog::SearchLog(const MenuOptions& options, const Limits& limits)
    : limits_(limits),
      has_users_time_(!options.timeouts.is_flexible),
      start_(now()),
      last_input_(start_) {}

Limits SearchLog::next_limits() {
  const double for_an_input = has_users_time_ ? limits_.seconds : seconds_for_a_guess;
  const double for_a_game =
      std::max(seconds_to_find_a_game, has_users_time_ ? 3 * for_an_input : 0);
  // One that has shown a game is worth more time, and more again if it thinks for long.
  const double in_all =
      menu_.modes.empty() ? for_a_game : (3 * for_a_game) + (10 * menu_.slowest_answer);
  const double left = start_ + in_all - now();
  has_waited_long_ |= now() - std::exchange(last_input_, now()) > seconds_for_a_hang;
  // A busy machine must not change what is found, so a quick program gets its tries anyway.
  const bool is_owed_tries = !has_waited_long_ && ++tries_ < fewest_tries && left > -3 * in_all;
  if ((left <= 0 && !is_owed_tries) || menu_.modes.size() >= most_modes) throw OutOfTime();
  return {std::min(for_an_input, std::max(left, seconds_for_a_hang)), limits_.cancel};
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
