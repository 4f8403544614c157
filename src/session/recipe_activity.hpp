// "Make your own": choosing a size and options, with the rules and the value as they change.
#pragma once

#include "rules/recipe.hpp"
#include "session/activity.hpp"

namespace ttt {

class RecipeActivity final : public Activity {
 public:
  // It starts from the game of that name, if that is a recipe.
  RecipeActivity(SessionState& state, const std::string& game);

  void resume() override;
  [[nodiscard]] const Game& position() const override { return game_; }
  [[nodiscard]] std::string own_link() const override { return "game=" + game_.name(); }
  void describe(Snapshot& snapshot) const override;
  [[nodiscard]] std::vector<Button> buttons() const override { return {{Action::Leave}}; }
  void act(const Request& request) override;
  bool touch(int place, char piece) override;
  bool fill_in(const LinkFields& changes) override;
  void finish(const Result& result) override { value_ = std::get<Solution>(result).value; }

 private:
  void change_to(const Recipe& recipe);
  [[nodiscard]] std::string verdict() const;

  Recipe recipe_;
  Game game_;
  std::optional<Value> value_;  // None while the proof is being sought.
};

}  // namespace ttt
