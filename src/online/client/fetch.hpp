// One HTTP request, by libcurl.
#pragma once

#include <atomic>
#include <functional>
#include <optional>
#include <string>

#include "online/events.hpp"

namespace ttt::online {

struct Call {
  std::string url;
  std::optional<std::string> body{};  // JSON. With a body it is a POST.
  std::string token{};
  // Is given a successful answer piece by piece, in place of Answer::body.
  std::function<void(std::string_view)> listener{};
  double patience = 10;  // In seconds of silence.
};

struct Answer {
  long status = 0;   // 0 if no whole answer came.
  std::string body;  // Or why none came.
};

// Gives up when the server has been silent for too long, or soon after `cancel` is set. It follows
// no redirection, so a token goes only where it was meant to.
Answer fetch(const Call& call, const std::atomic<bool>& cancel);

}  // namespace ttt::online
