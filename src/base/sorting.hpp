// A stable sort for lists as short as a game's moves. Each use of std::stable_sort would add 2 kB
// to the page, and time to the first build.
#pragma once

#include <utility>

namespace ttt {

template <class Iterator, class Before>
void insertion_sort(Iterator first, Iterator last, const Before& before) {
  for (Iterator next = first; next != last; ++next) {
    auto item = std::move(*next);
    Iterator place = next;
    for (; place != first && before(item, *(place - 1)); --place) *place = std::move(*(place - 1));
    *place = std::move(item);
  }
}

}  // namespace ttt
