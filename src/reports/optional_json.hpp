// Lets nlohmann-json write a std::optional, which it learnt only in 3.12.
#pragma once

#include <nlohmann/json.hpp>
#include <optional>

template <class T>
struct nlohmann::adl_serializer<std::optional<T>, void> {
  template <class Json>
  static void to_json(Json& out, const std::optional<T>& value) {
    out = value ? Json(*value) : Json();
  }
};
