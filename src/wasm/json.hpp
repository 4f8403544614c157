// JSON for the structs and enums that schema.hpp describes.
#pragma once

#include <nlohmann/json.hpp>
#include <optional>
#include <variant>

#include "base/text.hpp"

namespace ttt {

using Json = nlohmann::json;

template <class Enum>
using EnumNames = std::vector<std::pair<Enum, std::string>>;

// Its to_string() if it has one, and else its identifier in lower case.
template <class Enum>
std::string enum_name(Enum value, std::string_view identifier) {
  if constexpr (requires { to_string(value); }) return to_string(value);
  return lower(identifier);
}

// C++20 cannot list the members of a type, so these two macros are told them. The compiler checks
// that none is left out: by a structured binding, and by a switch.
// NOLINTBEGIN(*-macro-usage,bugprone-macro-parentheses)
#define TTT_FOR_EACH(macro, ...) NLOHMANN_JSON_EXPAND(NLOHMANN_JSON_PASTE(macro, __VA_ARGS__))
#define TTT_VISIT_MEMBER(member) visit(#member, object.member);
#define TTT_CASE(identifier) case identifier:
#define TTT_ENUM_NAME(identifier) {identifier, enum_name(identifier, #identifier)},

#define TTT_STRUCT(Type, ...)                                 \
  inline std::string type_name(const Type*) { return #Type; } \
  template <class Self, class Visit>                          \
    requires std::is_same_v<const Self, const Type>           \
  void for_each_member(Self& object, const Visit& visit) {    \
    [[maybe_unused]] auto& [__VA_ARGS__] = object;            \
    TTT_FOR_EACH(TTT_VISIT_MEMBER, __VA_ARGS__)               \
  }

#define TTT_ENUM(Type, ...)                                     \
  inline std::string type_name(const Type*) { return #Type; }   \
  inline EnumNames<Type> enum_names(Type any) {                 \
    using enum Type;                                            \
    switch (any) { TTT_FOR_EACH(TTT_CASE, __VA_ARGS__) break; } \
    return {TTT_FOR_EACH(TTT_ENUM_NAME, __VA_ARGS__)};          \
  }
// NOLINTEND(*-macro-usage,bugprone-macro-parentheses)

template <class T>
concept DescribedStruct = std::is_class_v<T> && requires(const T* type) { type_name(type); };

// Any other enum is written as its number.
template <class T>
concept DescribedEnum = std::is_enum_v<T> && requires(T value) { enum_names(value); };

// A class with private parts travels as a struct, by way of to_fields() and from_fields().
template <class T>
concept HasFields = requires(const T& value) { from_fields(to_fields(value)); };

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
  static void from_json(const json& in, T& value) {
    for_each_member(value, [&in](const char* name, auto& member) { in.at(name).get_to(member); });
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
  static void from_json(const json& in, T& value) {
    for (const auto& [each, name] : names) {
      if (name == in.get_ref<const std::string&>()) value = each;
    }
  }
};

template <ttt::HasFields T>
struct adl_serializer<T, void> {
  static void to_json(json& out, const T& value) { out = to_fields(value); }
  static void from_json(const json& in, T& value) {
    value = from_fields(in.get<decltype(to_fields(value))>());
  }
};

template <class T>
struct adl_serializer<std::optional<T>, void> {
  static void to_json(json& out, const std::optional<T>& value) {
    out = value ? json(*value) : json();
  }
  static void from_json(const json& in, std::optional<T>& value) {
    value = in.is_null() ? std::nullopt : std::optional(in.get<T>());
  }
};

// The index of the alternative, and its value.
template <class... Types>
struct adl_serializer<std::variant<Types...>, void> {
  static void to_json(json& out, const std::variant<Types...>& value) {
    out = json::array(
        {value.index(), std::visit([](const auto& held) { return json(held); }, value)});
  }
  static void from_json(const json& in, std::variant<Types...>& value) {
    std::size_t index = 0;
    ((in.at(0) == index++ ? void(value = in.at(1).get<Types>()) : void()), ...);
  }
};

}  // namespace nlohmann
