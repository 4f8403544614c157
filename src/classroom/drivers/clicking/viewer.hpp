// What clicks in a program and looks at it: a browser for a page, or an X server for a window.
#pragma once

#include <functional>
#include <memory>
#include <mutex>
#include <nlohmann/json.hpp>

#include "tictactoe/player.hpp"

namespace ttt::classroom {

// Its functions throw CannotAsk if it fails itself, and PlayerError if they are cancelled.
class Viewer {
 public:
  // The program has not answered in time. The viewer is of no use after that.
  struct Hang {};

  struct Sight {
    nlohmann::json looks = nlohmann::json::array();  // All that was shown, in order.
    bool has_reloaded = false;
  };

  virtual ~Viewer() = default;

  // Starts the program afresh.
  virtual void open(const Limits& limits) = 0;

  // Clicks a cell by its number, or a control by its label, or nothing for null. Then lets
  // `patience` milliseconds of the program's own time pass.
  virtual Sight act(const nlohmann::json& target, int patience, const Limits& limits) = 0;
};

// A viewer takes a second to start, so it serves one run after another.
class ViewerPool {
 public:
  using Maker = std::function<std::unique_ptr<Viewer>(const Limits&)>;

  explicit ViewerPool(Maker make) : make_(std::move(make)) {}

  std::unique_ptr<Viewer> open(const Limits& limits);
  void give_back(std::unique_ptr<Viewer> viewer);

 private:
  Maker make_;
  std::mutex mutex_;
  std::vector<std::unique_ptr<Viewer>> idle_;
};

}  // namespace ttt::classroom
