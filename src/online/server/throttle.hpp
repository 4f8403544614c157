// A token bucket for each address.
#pragma once

#include <algorithm>
#include <map>
#include <string>

#include "online/server/limits.hpp"

namespace ttt::online {

class Throttle {
 public:
  explicit Throttle(Rate rate) : rate_(rate) {}

  bool allows(const std::string& address, double now) {
    if (address.empty()) return true;
    double& full_at = full_at_[address];
    const double next = std::max(full_at, now) + (1 / rate_.per_second);
    if (next - now > (rate_.burst + 0.5) / rate_.per_second) return false;  // The half is rounding.
    full_at = next;
    return true;
  }

  // A full bucket is the same as none, so memory is held only for those who were here just now.
  void forget_idle(double now) {
    std::erase_if(full_at_, [now](const auto& bucket) { return bucket.second <= now; });
  }

 private:
  Rate rate_;
  std::map<std::string, double> full_at_;  // A bucket is kept as the time when it is full again.
};

}  // namespace ttt::online
