#include "classroom/drivers/clicking/desktop.hpp"

#include "arena/ask.hpp"
#include "classroom/drivers/console/errors.hpp"

namespace ttt::classroom {

void Desktop::open(const Limits& limits) {
  for (const nlohmann::json& failure : ask({"open"}, limits)) {
    const std::string error = printable(failure.value("error", ""));
    if (error.empty()) throw CannotAsk("It ended without showing a window.");
    const std::string what = tr("It crashed ({error}) before it asked for a move.", error);
    const std::string doubt = doubt_about_crash(error);
    if (!doubt.empty()) throw NotInstalled(cat(doubt, ' ', what));
    if (is_error_in_every_version(error)) throw PlayerError(what);
    throw CannotAsk(cat(what, ' ', version_doubt));
  }
}

Viewer::Sight Desktop::act(const nlohmann::json& target, int patience, const Limits& limits) {
  return {ask({"act", target, patience}, limits)};
}

// The answer has a line for each look, and then one that is no object.
nlohmann::json Desktop::ask(const nlohmann::json& request, const Limits& limits) {
  nlohmann::json looks = nlohmann::json::array();
  for (std::string text = request.dump() + '\n';; text.clear()) {
    const Process::Reply reply = process_.next_line(text, limits);
    if (reply.status == Process::Status::Cancelled) throw PlayerError("It was interrupted.");
    if (reply.status == Process::Status::Silent) throw Hang();
    if (reply.status != Process::Status::Answered) {
      const std::string errors(trim(process_.stop().errors));
      throw CannotAsk("Our desktop broke down on it. " +
                      printable(errors.substr(errors.rfind('\n') + 1)));
    }
    const nlohmann::json look = nlohmann::json::parse(reply.line, nullptr, false);
    if (!look.is_object()) return looks;
    looks.push_back(look);
  }
}

}  // namespace ttt::classroom
