// A folder that is deleted with all that is in it, even if we are killed.
#pragma once

#include <filesystem>

namespace ttt::classroom {

class TempFolder {
 public:
  // Throws OutOfResources.
  TempFolder();
  TempFolder(const TempFolder&) = delete;
  TempFolder& operator=(const TempFolder&) = delete;
  ~TempFolder();

  [[nodiscard]] const std::filesystem::path& path() const { return path_; }

 private:
  std::filesystem::path path_;
};

}  // namespace ttt::classroom
