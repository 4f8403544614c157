#include "host/signals.hpp"

#include <csignal>

namespace ttt {
namespace {

std::atomic<bool> was_interrupted = false;
std::atomic<int> last_signal = 0;

extern "C" void on_signal(int signal) {
  last_signal = signal;
  was_interrupted = true;
}

}  // namespace

void catch_signals() {
  struct sigaction action = {};
  action.sa_handler = on_signal;  // Without SA_RESTART, so that a blocked call returns.
  for (const int signal : {SIGINT, SIGTERM, SIGQUIT}) sigaction(signal, &action, nullptr);
  struct sigaction inherited = {};
  sigaction(SIGHUP, nullptr, &inherited);
  const bool under_nohup = inherited.sa_handler == SIG_IGN;
  if (!under_nohup) sigaction(SIGHUP, &action, nullptr);
  action.sa_handler = SIG_IGN;
  for (const int signal : {SIGPIPE, SIGXFSZ}) sigaction(signal, &action, nullptr);
}

const std::atomic<bool>& interrupted() { return was_interrupted; }

int interrupted_exit_code() { return 128 + last_signal; }

}  // namespace ttt
