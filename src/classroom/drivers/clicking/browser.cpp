#include "classroom/drivers/clicking/browser.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/socket.h>
#include <unistd.h>

#include <array>

#include "arena/ask.hpp"
#include "base/clock.hpp"
#include "base/text.hpp"

namespace ttt::classroom {
namespace {

constexpr double seconds_to_start = 60;
constexpr int most_pages = 3;  // After one click.
constexpr std::size_t longest_message = 50'000'000;

}  // namespace

Browser::Browser(const std::string& command, const std::string& script, Site site,
                 const Limits& limits)
    : site_(std::move(site)) {
  {
    const SpawnLock spawn_lock;
    std::array<int, 2> ends{};
    if (socketpair(AF_UNIX, SOCK_STREAM, 0, ends.data()) != 0) cannot_start(errno);
    for (const int end : ends) fcntl(end, F_SETFD, FD_CLOEXEC);
    socket_ = Descriptor(ends[0]);
    const Descriptor theirs(ends[1]);
    child_.emplace(spawn_lock, command + " 3<&0 4>&1 </dev/null >/dev/null 2>&1",
                   Child::Options{{ends[1], ends[1], ends[1]}});
  }
  const Limits starting{seconds_to_start, limits.cancel};
  try {
    frame_ = call("Target.createTarget", {{"url", "about:blank"}}, starting).value("targetId", "");
    session_ = call("Target.attachToTarget", {{"targetId", frame_}, {"flatten", true}}, starting)
                   .value("sessionId", "");
    call("Page.enable", nlohmann::json::object(), starting);
    if (site_.may_ask_for_root) {
      call("Fetch.enable", {{"patterns", {{{"urlPattern", "file:*"}}}}}, starting);
    }
    call("Page.addScriptToEvaluateOnNewDocument", {{"source", script}}, starting);
  } catch (const Hang&) {
    throw CannotAsk("Chromium did not start.");
  }
}

void Browser::open(const Limits& limits) {
  evaluate("localStorage.clear(), sessionStorage.clear()", limits);
  has_navigated_ = is_loading_ = true;
  call("Page.navigate", {{"url", site_.url()}}, limits);
  follow_navigation(limits);
}

Viewer::Sight Browser::act(const nlohmann::json& target, int patience, const Limits& limits) {
  Sight sight;
  for (int page = 0; page < most_pages; ++page) {
    const nlohmann::json seen = evaluate(
        cat("tictactoeDriver(", page == 0 ? target.dump() : "null", ',', patience, ')'), limits);
    if (seen.is_array()) sight.looks.insert(sight.looks.end(), seen.begin(), seen.end());
    if (!follow_navigation(limits)) break;
    sight.has_reloaded = true;
  }
  return sight;
}

nlohmann::json Browser::evaluate(const std::string& expression, const Limits& limits) {
  const nlohmann::json answer =
      call("Runtime.evaluate",
           {{"expression", expression}, {"awaitPromise", true}, {"returnByValue", true}}, limits);
  return answer.value("/result/value"_json_pointer, nlohmann::json());
}

bool Browser::follow_navigation(const Limits& limits) {
  const double deadline = now() + limits.seconds;
  // What a page asks for may come to nothing, as a link to an address for mail does.
  try {
    while (wants_navigation_ && !has_navigated_) next_message(now() + 0.5, limits);
  } catch (const Hang&) {
    has_navigated_ = false;
  }
  wants_navigation_ = false;
  while (is_loading_) next_message(deadline, limits);
  return std::exchange(has_navigated_, false);
}

int Browser::send(const std::string& method, nlohmann::json parameters) {
  nlohmann::json request = {
      {"id", ++calls_}, {"method", method}, {"params", std::move(parameters)}};
  if (!session_.empty()) request["sessionId"] = session_;
  const std::string text =
      request.dump(-1, ' ', true, nlohmann::json::error_handler_t::replace) + '\0';
  if (write(socket_.number(), text.data(), text.size()) != std::ssize(text)) socket_ = Descriptor();
  return calls_;
}

nlohmann::json Browser::call(const std::string& method, nlohmann::json parameters,
                             const Limits& limits) {
  const int id = send(method, std::move(parameters));
  for (const double deadline = now() + limits.seconds;;) {
    const nlohmann::json message = next_message(deadline, limits);
    if (message.value("id", 0) == id) return message.value("result", nlohmann::json::object());
  }
}

nlohmann::json Browser::next_message(double deadline, const Limits& limits) {
  while (unread_.find('\0') == std::string::npos) {
    if (limits.cancelled()) throw PlayerError("It was interrupted.");
    if (!socket_.is_open() || unread_.size() > longest_message) {
      throw CannotAsk(session_.empty() ? "Chromium did not start." : "Chromium broke down on it.");
    }
    if (now() > deadline) throw Hang();
    pollfd wanted{socket_.number(), POLLIN, 0};
    if (poll(&wanted, 1, 50) > 0) socket_.read_some(unread_);
  }
  const std::size_t end = unread_.find('\0');
  const nlohmann::json message = nlohmann::json::parse(unread_.substr(0, end), nullptr, false);
  unread_.erase(0, end + 1);
  if (!message.is_object()) throw CannotAsk("It shows text that we cannot read.");
  if (message.value("method", "") == "Fetch.requestPaused") {
    const std::string url = message.value("/params/request/url"_json_pointer, "");
    nlohmann::json request = {{"requestId", message.value("/params/requestId"_json_pointer, "")}};
    if (site_.resolve(url) != url) request["url"] = site_.resolve(url);
    send("Fetch.continueRequest", request);
  }
  if (message.value("/params/frameId"_json_pointer, "") == frame_) {
    const std::string event = message.value("method", "");
    if (event == "Page.frameRequestedNavigation") wants_navigation_ = true;
    if (event == "Page.frameStartedLoading") has_navigated_ = is_loading_ = true;
    if (event == "Page.frameStoppedLoading") is_loading_ = false;
  }
  return message;
}

}  // namespace ttt::classroom
