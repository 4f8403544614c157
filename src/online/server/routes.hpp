// What the server answers. It knows no socket and no clock.
#pragma once

#include "online/server/request_parser.hpp"
#include "online/server/site.hpp"
#include "online/server/store.hpp"
#include "online/server/subscribers.hpp"
#include "online/server/throttle.hpp"

namespace ttt::online {

// Each `now` is in seconds, on a monotonic clock.
class Routes {
 public:
  Routes(const std::string& data_folder, Site site, const Quotas& quotas = {});

  // A fault in the request or on the disk is answered with a refusal.
  Response answer(const Request& request, double now);

  [[nodiscard]] const Site& site() const { return site_; }

  // To be called about once a second.
  void tick(double now);

 private:
  Response dispatch(const Request& request, double now);
  Response create(const Request& request, const Body& body, double now);
  Response listen(const Request& request, const std::string& id, double now);
  Response change(const Request& request, const Route& route, const Body& body, double now);
  std::int64_t date_at(double now);
  Room load(const std::string& id);
  std::string announce(const std::string& id, const Room& room);

  Quotas quotas_;
  Store store_;
  Site site_;
  Subscribers subscribers_;
  Throttle requests_;
  Throttle new_games_;
  double next_expiry_ = 0;
  std::optional<double> date_offset_;
};

}  // namespace ttt::online
