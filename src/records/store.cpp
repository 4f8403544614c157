#include "records/store.hpp"

#include "base/message.hpp"

namespace ttt {

StoreText read_store_heading(std::string_view stored, std::string_view heading, int newest) {
  if (stored.empty()) return {};
  const std::string_view first = stored.substr(0, stored.find('\n'));
  const int version =
      first.starts_with(heading) ? read_number(trim(first.substr(heading.size()))).value_or(0) : 0;
  if (version > newest) throw NewerStore(tr("It is from a newer version."));
  if (version < 1) throw InvalidInput(tr("It is damaged."));
  return {version, stored.substr(first.size())};
}

}  // namespace ttt
