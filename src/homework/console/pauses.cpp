#include "homework/console/pauses.hpp"

#include <array>
#include <cerrno>
#include <cstddef>
#include <future>

#include "host/child.hpp"

#ifdef __linux__
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#endif

namespace ttt::console {
namespace {

// A seccomp filter answers the two system calls with "no error", without making them. It holds for
// the calling thread and all that this starts, and cannot be lifted.
void skip_sleeps_from_now_on() {
#ifdef __linux__
  std::array<sock_filter, 5> steps = {{
      {BPF_LD | BPF_W | BPF_ABS, 0, 0, offsetof(seccomp_data, nr)},
      {BPF_JMP | BPF_JEQ | BPF_K, 2, 0, SYS_nanosleep},
      {BPF_JMP | BPF_JEQ | BPF_K, 1, 0, SYS_clock_nanosleep},
      {BPF_RET | BPF_K, 0, 0, SECCOMP_RET_ALLOW},
      {BPF_RET | BPF_K, 0, 0, SECCOMP_RET_ERRNO},
  }};
  const sock_fprog filter{steps.size(), steps.data()};
  prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0);
  prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &filter);
#endif
}

}  // namespace

void start_without_pauses(const std::function<void()>& start) {
  try {
    // On a thread of its own, so that ours can still sleep.
    std::async(std::launch::async, [&] {
      skip_sleeps_from_now_on();
      start();
    }).get();
  } catch (const std::system_error&) {
    cannot_start(EAGAIN);
  }
}

}  // namespace ttt::console
