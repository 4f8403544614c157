#include "cli/options.hpp"

#include "base/text.hpp"
#include "host/signals.hpp"

namespace ttt {

std::optional<std::string> Options::text(const std::string& flag) const {
  return has(flag) ? std::optional(flags.at(flag)) : std::nullopt;
}

int Options::number(const std::string& flag, int usual, int least, int most) const {
  return has(flag) ? static_cast<int>(parse_number(flag, flags.at(flag), least, most)) : usual;
}

Limits Options::limits() const { return {seconds.value_or(Limits().seconds), &interrupted()}; }

}  // namespace ttt
