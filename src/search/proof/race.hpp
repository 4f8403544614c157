// Several threads on one question.
#pragma once

#include "search/budget.hpp"

namespace ttt {

// Runs `work` on so many threads, each with its number and a budget of its own,
// until one of them returns or `budget` runs out. Then the others' budgets run out too.
void race(int threads, Budget& budget, const std::function<void(int thread, Budget& own)>& work);

}  // namespace ttt
