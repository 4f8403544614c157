#include "wasm/session.hpp"

#include "online/match_json.hpp"

namespace ttt {

Update Session::update() {
  Update update;
  with_client([&](online::FriendClient& own, FriendActivity& game) {
    update.calls = own.calls(game);
    update.credentials = own.credentials();
  });
  update.snapshot = controller.snapshot();
  update.link = controller.link();
  update.events = controller.take_events();
  update.current = controller.current_game().game;
  if (const std::optional<Job>& job = controller.job()) update.job = JobInfo{job->id, job->delay};
  return update;
}

GameMenu game_menu() {
  GameMenu menu;
  for (const GameInfo& info : catalogue()) {
    Game game(info.name);
    game.play_all(info.sample);
    menu.games.push_back({info, view_of(game)});
  }
  return menu;
}

// On a 3x3 board every value is in reach, and a slow phone is given the time to find it.
Limits limits_in_page(const Task& task) {
  const auto* advice = std::get_if<AdviceTask>(std::get_if<CoachTask>(&task));
  return {advice != nullptr && shape_of(advice->game).is_3x3() ? 3.0 : 1.0};
}

std::string Session::merge(Store store, const std::string& stored) {
  try {
    return controller.merge(store, stored);
  } catch (const NewerStore&) {
    return {};
  }
}

void Session::take_news(const std::string& id, int status, const std::string& body) {
  if (status == 200) controller.update_match(id, online::read_state(body).match);
  if (status == 404 && online::read_refusal(body)) controller.update_match(id, std::nullopt);
}

std::vector<std::unique_ptr<Session>>& sessions() {
  static std::vector<std::unique_ptr<Session>> all;
  return all;
}

Language& language_with(const std::string& code) {
  static std::map<std::string, Language> all;
  return all[code];
}

}  // namespace ttt
