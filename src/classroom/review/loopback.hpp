// A small web server that only this machine can reach, and only at a secret address.
#pragma once

#include <atomic>
#include <functional>
#include <string>

namespace ttt::classroom {

struct Reply {
  unsigned status = 200;
  std::string type = "text/plain";
  std::string body{};
};

// `path` is what follows the secret. `posted` is empty unless it is a POST.
using Responder = std::function<Reply(const std::string& path, const std::string& posted)>;

// Gives `announce` the address, and serves on this thread until `stop` is set. Throws
// OutOfResources.
void serve_on_loopback(const Responder& respond,
                       const std::function<void(const std::string&)>& announce,
                       const std::atomic<bool>& stop);

}  // namespace ttt::classroom
