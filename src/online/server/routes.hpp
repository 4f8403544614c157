// What the server answers. It knows no socket and no clock.
#pragma once

#include "online/server/audience.hpp"
#include "online/server/readers.hpp"
#include "online/server/site.hpp"
#include "online/server/store.hpp"
#include "online/server/throttle.hpp"

namespace ttt::online {

struct Moment {
  double steady = 0;      // Seconds on a clock that is never set.
  std::int64_t date = 0;  // Seconds since 1970.
};

class Routes {
 public:
  Routes(const std::string& data_folder, Site site, const Quotas& quotas = {});

  // A fault in the request or on the disk is answered with a refusal.
  Response answer(const Request& request, Moment now);

  [[nodiscard]] const Site& site() const { return site_; }

  // To be called about once a second.
  void tick(Moment now);

 private:
  Response dispatch(const Request& request, Moment now);
  Response create(const Request& request, const Body& body, Moment now);
  Response listen(const Request& request, const std::string& id, Moment now);
  Response change(const Request& request, const Route& route, const Body& body, Moment now);
  Room load(const std::string& id);
  std::string announce(const std::string& id, const Room& room);

  Quotas quotas_;
  Store store_;
  Site site_;
  Audience audience_;
  Throttle requests_;
  Throttle new_games_;
  double next_expiry_ = 0;
};

}  // namespace ttt::online
