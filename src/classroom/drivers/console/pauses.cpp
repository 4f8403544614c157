#include "classroom/drivers/console/pauses.hpp"

#include <array>
#include <cerrno>
#include <cstddef>
#include <future>

#include "classroom/process/child.hpp"

#ifdef __linux__
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#endif

namespace ttt::classroom {
namespace {

// A seccomp filter answers the calls that sleep with "no error", without making them. It holds for
// the calling thread and all that this starts, and cannot be lifted.
void skip_sleeps_from_now_on() {
#ifdef __linux__
#ifdef SYS_select
  constexpr unsigned old_select = SYS_select;
#else
  constexpr unsigned old_select = SYS_pselect6;
#endif
  constexpr unsigned load = BPF_LD | BPF_W | BPF_ABS;
  constexpr unsigned if_equal = BPF_JMP | BPF_JEQ | BPF_K;  // Skips so many steps if so, or if not.
  std::array<sock_filter, 9> steps = {{
      {load, 0, 0, offsetof(seccomp_data, nr)},
      {if_equal, 5, 0, SYS_nanosleep},
      {if_equal, 4, 0, SYS_clock_nanosleep},
      // Up to 3.10, Python sleeps in a select() of no descriptors.
      {if_equal, 1, 0, old_select},
      {if_equal, 0, 3, SYS_pselect6},
      {load, 0, 0, offsetof(seccomp_data, args)},
      {if_equal, 0, 1, 0},
      {BPF_RET | BPF_K, 0, 0, SECCOMP_RET_ERRNO},
      {BPF_RET | BPF_K, 0, 0, SECCOMP_RET_ALLOW},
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

}  // namespace ttt::classroom
