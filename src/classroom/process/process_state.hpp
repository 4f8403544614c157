// What other processes are doing, as Linux shows it in /proc.
#pragma once

#include <sys/types.h>

#include <cstdint>
#include <vector>

namespace ttt {

// The state of a family of processes. Where its members differ, the one listed later counts.
enum class ProcessState : std::uint8_t {
  Blocked,  // Asleep for some other reason.
  Polling,  // For an event, as Node.js waits for input.
  Reading,  // In a read of the input that we hold the other end of.
  Busy,
  Unknown  // The system does not tell.
};

// Of `pid` and its descendants. `input` is a descriptor of ours for their pipe or terminal.
ProcessState state_of(pid_t pid, int input);

// The same in the rough. It needs less of /proc, and so works in most sandboxes too.
enum class Effort : std::uint8_t { Asleep, Working, Unknown };
Effort effort_of(pid_t pid);

// How long the busiest thread of `pid` and its descendants has waited for a processor, in all.
double seconds_in_queue(pid_t pid);

// The children that `thread` of the process has started or adopted.
std::vector<pid_t> children_of(pid_t pid, pid_t thread);

}  // namespace ttt
