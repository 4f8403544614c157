// Makes our copy of a submission work as it did on its student's machine.
#pragma once

#include <filesystem>
#include <vector>

namespace ttt::classroom {

// The code among `files` is saved as UTF-8 if it was UTF-16. A file or a folder that the code
// spells in another case, or with backslashes, gets a link with that spelling.
void make_portable(const std::vector<std::filesystem::path>& files,
                   const std::filesystem::path& root);

}  // namespace ttt::classroom
