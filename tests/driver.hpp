// Drives a controller as a front end would, without a terminal or a browser.
#pragma once

#include "base/text.hpp"
#include "session/controller.hpp"
#include "support.hpp"

namespace ttt {

inline const LinkFields two_people = {{"players", "2"}};

class Driver : public Controller {
 public:
  explicit Driver(const LinkFields& fields = {}, std::uint64_t unique = 1) : Controller(1, unique) {
    follow(fields);
  }

  // As a program starts, before it has read its store.
  explicit Driver(std::uint64_t unique) : Controller(1, unique) {}

  using Controller::choose;
  void choose(std::string_view name, std::string_view value) {
    name == "game" ? choose_game(cat(value)) : choose(LinkFields{{cat(name), cat(value)}});
  }

  // Runs jobs until there is none.
  void settle() {
    while (const std::optional<Job> now = job()) {
      try {
        finish(now->id, runner.run(now->task, limits));
      } catch (const Error& error) {
        fail(now->id, error.what());
      }
    }
  }

  // Types each of the lines that slashes separate, and lets the computer answer.
  void enter(std::string_view lines) {
    for (const std::string_view line : split(lines, "/")) {
      settle();
      type(line);
    }
    settle();
  }

  // Plays both sides' moves, in place of whatever the computer would choose.
  void script(std::string_view names) {
    for (const std::string_view name : split(names)) {
      if (current_game().computer_to_move()) {
        finish(job()->id, current_game().game.parse(name));
      } else {
        type(name);
      }
    }
  }

  [[nodiscard]] std::string moves() const {
    const Game& game = current_game().game;
    return join(move_names(game, game.moves()), " ");
  }

  [[nodiscard]] std::string score() const {
    const Snapshot now = snapshot();
    return cat(now.standings[0].wins, '-', now.standings[1].wins, '-', now.ties);
  }

  // All the words of the snapshot.
  [[nodiscard]] std::string words() const {
    const Snapshot now = snapshot();
    std::vector<std::string> parts = {now.title, now.news, now.status, now.remark.text};
    for (const Paragraph& paragraph : now.text) parts.push_back(paragraph.text);
    return join(parts, "\n");
  }

  [[nodiscard]] bool can(Action action) const {
    const std::vector<Button> buttons = snapshot().buttons;
    return std::any_of(buttons.begin(), buttons.end(), [action](const Button& button) {
      return button.action == action && button.enabled;
    });
  }

  // Takes in what `store` holds, and stores its own changes there.
  void sync(std::string& store) {
    store = merge(Store::Shelf, store);
    mark_saved(Store::Shelf);
  }

  // A title and a line for each of "Your games".
  [[nodiscard]] Names list() {
    act({Action::Games});
    Names lines;
    for (const ListItem& item : snapshot().items) {
      lines.push_back(cat(item.title, ": ", item.detail));
    }
    act({Action::Leave});
    return lines;
  }

  JobRunner runner;
  Limits limits;
};

}  // namespace ttt
