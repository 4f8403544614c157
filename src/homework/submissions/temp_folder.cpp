#include "homework/submissions/temp_folder.hpp"

#include <unistd.h>

#include <cerrno>
#include <cstdlib>

#include "arena/ask.hpp"
#include "base/text.hpp"

namespace ttt::homework {

TempFolder::TempFolder() {
  const char* given = std::getenv("TMPDIR");
  const std::string parent = given != nullptr && *given != '\0' ? given : "/tmp";
  std::string name = parent + "/tictactoe-XXXXXX";
  if (mkdtemp(name.data()) == nullptr) {
    throw OutOfResources(cat("Cannot make a folder in ", quote(parent, 200), ". ",
                             std::generic_category().message(errno), '.'));
  }
  path_ = std::filesystem::canonical(name);
}

TempFolder::~TempFolder() {
  std::error_code ignored;
  std::filesystem::remove_all(path_, ignored);
}

}  // namespace ttt::homework
