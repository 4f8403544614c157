// The page's files. They are read once, so no request ever names a path on the disk.
#pragma once

#include <map>

#include "online/server/message.hpp"

namespace ttt::online {

class Site {
 public:
  Site() = default;

  // `address` is where other machines reach this server, if they can. The page learns from it that
  // it has a server, and what to put in a link when it was itself opened on the loopback.
  Site(const std::string& folder, std::string_view address);

  [[nodiscard]] bool has_page() const { return files_.contains("/"); }

  // Throws a Refusal if there is no such file.
  [[nodiscard]] const Response& file(const std::string& path) const;

 private:
  std::map<std::string, Response> files_;
};

}  // namespace ttt::online
