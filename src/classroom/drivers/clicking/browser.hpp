// A headless Chromium with one tab, spoken to in the DevTools protocol over a pipe.
// adapters/page.js does the clicking and the looking.
#pragma once

#include "classroom/drivers/clicking/site.hpp"
#include "classroom/drivers/clicking/viewer.hpp"
#include "classroom/drivers/words.hpp"
#include "classroom/process/child.hpp"
#include "classroom/process/descriptor.hpp"
#include "tictactoe/player.hpp"

namespace ttt::classroom {

class Browser final : public Viewer {
 public:
  // `command` starts it with the pipe on its descriptors 3 and 4. `script` runs before each page's.
  Browser(const std::string& command, const std::string& script, Site site, const Limits& limits);

  void open(const Limits& limits) override;
  Sight act(const nlohmann::json& target, int patience, const Limits& limits) override;

 private:
  // The value of `expression`, or of its promise. Null if the page went away meanwhile.
  nlohmann::json evaluate(const std::string& expression, const Limits& limits);

  // If the page has begun to load another, or itself again, waits for that and returns true.
  bool follow_navigation(const Limits& limits);

  int send(const std::string& method, nlohmann::json parameters);
  nlohmann::json call(const std::string& method, nlohmann::json parameters, const Limits& limits);
  nlohmann::json next_message(double deadline, const Limits& limits);

  Site site_;
  Descriptor socket_;
  std::string unread_;
  std::string session_;
  std::string frame_;
  int calls_ = 0;
  bool wants_navigation_ = false;
  bool is_loading_ = false;
  bool has_navigated_ = false;
  std::optional<Child> child_;
};

}  // namespace ttt::classroom
