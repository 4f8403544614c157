// Where a page's files are.
#pragma once

#include <filesystem>
#include <string>

namespace ttt::classroom {

struct Site {
  std::filesystem::path root;  // Of the submission.
  std::filesystem::path page;
  bool may_ask_for_root = true;  // Watching its requests slows each load.

  [[nodiscard]] std::string url() const;

  // A page that was written on a local server may ask for "/src/main.js". This gives the URL of
  // that file in the nearest folder above the page that has it, and any other URL as it is.
  [[nodiscard]] std::string resolve(const std::string& url) const;
};

}  // namespace ttt::classroom
