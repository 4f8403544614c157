// A command's result as one line of JSON. Scripts rely on the keys, so they must not change.
#pragma once

#include <nlohmann/json.hpp>
#include <optional>
#include <string>

namespace ttt {

using Json = nlohmann::ordered_json;

// In ASCII, so that it reads the same in any locale.
void print_line(const Json& json);

template <class T>
Json name_or_null(const std::optional<T>& value) {
  return value ? Json(to_string(*value)) : Json();
}

inline Json text_or_null(const std::string& text) { return text.empty() ? Json() : Json(text); }

}  // namespace ttt
