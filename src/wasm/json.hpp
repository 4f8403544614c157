// Writes the JSON of the structs and enums that schema.hpp describes.
#pragma once

#include <nlohmann/json.hpp>

#include "reports/optional_json.hpp"
#include "wasm/reflection.hpp"

namespace ttt {

using Json = nlohmann::json;

// Broken UTF-8 is replaced, since a message may quote any bytes.
inline std::string json_text(const Json& json) {
  return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

}  // namespace ttt

namespace nlohmann {

template <ttt::DescribedStruct T>
struct adl_serializer<T, void> {
  static void to_json(json& out, const T& value) {
    out = json::object();
    for_each_member(value, [&out](const char* name, const auto& member) { out[name] = member; });
  }
};

template <ttt::DescribedEnum T>
struct adl_serializer<T, void> {
  static inline const ttt::EnumNames<T> names = enum_names(T{});

  static void to_json(json& out, T value) {
    for (const auto& [each, name] : names) {
      if (each == value) out = name;
    }
  }
};

template <ttt::HasFields T>
struct adl_serializer<T, void> {
  static void to_json(json& out, const T& value) { out = to_fields(value); }
};

}  // namespace nlohmann
