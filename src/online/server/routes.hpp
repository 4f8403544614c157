// What the server answers. It knows no socket and no clock.
#pragma once

#include "online/server/request_parser.hpp"
#include "online/server/site.hpp"
#include "online/server/store.hpp"
#include "online/server/subscribers.hpp"
#include "online/server/throttle.hpp"

namespace ttt::online {

struct Time {
  double steady = 0;      // Seconds on a monotonic clock.
  std::int64_t date = 0;  // Seconds since 1970.
};

class Routes {
 public:
  Routes(const std::string& data_folder, Site site, const Quotas& quotas = {});

  // A fault in the request or on the disk is answered with a refusal.
  Response answer(const Request& request, Time now);

  [[nodiscard]] const Site& site() const { return site_; }

  // To be called about once a second.
  void tick(Time now);

 private:
  Response dispatch(const Request& request, Time now);
  Response create(const Request& request, const Body& body, Time now);
  Response listen(const Request& request, const std::string& id, Time now);
  Response change(const Request& request, const Route& route, const Body& body, Time now);
  Room load(const std::string& id);
  std::string announce(const std::string& id, const Room& room);

  Quotas quotas_;
  Store store_;
  Site site_;
  Subscribers subscribers_;
  Throttle requests_;
  Throttle new_games_;
  double next_expiry_ = 0;
};

}  // namespace ttt::online
