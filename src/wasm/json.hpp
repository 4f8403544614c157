// Writes JSON. The page sends none, and a library that also reads it would add 30 kB to the page.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

namespace ttt {

// A value, held as its text. The constructors are implicit, so that an object reads as a table.
class Json {
 public:
  // NOLINTBEGIN(google-explicit-constructor)
  Json() : text_("null") {}
  Json(bool value) : text_(value ? "true" : "false") {}
  Json(int value);
  Json(std::size_t value) : Json(static_cast<int>(value)) {}
  Json(double value);  // To three places.
  Json(std::string_view text);
  Json(const std::string& text) : Json(std::string_view(text)) {}
  Json(const char* text) : Json(std::string_view(text)) {}

  template <class Enum>
    requires std::is_enum_v<Enum>
  Json(Enum value) : Json(to_string(value)) {}

  template <class T>
  Json(const std::optional<T>& value) : Json(value ? Json(*value) : Json()) {}

  template <class T>
  Json(const std::vector<T>& items) : Json(list(items, [](const T& item) { return Json(item); })) {}
  // NOLINTEND(google-explicit-constructor)

  template <class Items, class Convert>
  static Json list(const Items& items, const Convert& convert) {
    Json json = empty("[]");
    for (const auto& item : items) json.add(Json(convert(item)).text_);
    return json;
  }

  static Json object() { return empty("{}"); }
  Json& set(const char* name, const Json& value);

  [[nodiscard]] const std::string& text() const { return text_; }

 private:
  static Json empty(const char* brackets);
  void add(std::string_view item);

  std::string text_;
};

}  // namespace ttt
