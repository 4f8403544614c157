// The server and the classroom are executables of their own, so that a first game need not wait for
// them to be built. This one hands their commands over.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace ttt {

enum class Executable : std::uint8_t { Classroom, ClassroomWithPage, Online, OnlineWithPage };

// Replaces this process. Throws InvalidInput if this copy was built without `executable`.
[[noreturn]] void hand_over(Executable executable, std::vector<std::string> arguments);

// The folder of the running executable.
std::string program_folder();

// Where the page's files are, if it has been built.
std::string page_folder();

// The checkout's scripts, which install and build what is missing. Only ./play's build has them.
std::optional<std::string> scripts_folder();

}  // namespace ttt
