// Which of its shortcuts the prover takes. None changes an answer, so each can be tested alone, and
// a new value can be proven again in another way.
#pragma once

namespace ttt {

struct Shortcuts {
  bool forks = true;
  bool potential = true;
  bool pairing = true;
  bool nested_lines = true;
  bool dominance = true;
  bool twins = true;
  bool free_threats = true;
  bool symmetry = true;
  bool zones = true;
  bool maker_breaker = true;
};

}  // namespace ttt
