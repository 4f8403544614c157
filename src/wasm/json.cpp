#include "wasm/json.hpp"

namespace ttt {

Json::Json(int value) : text_(std::to_string(value)) {}

// Printing a fraction would bring in printf.
Json::Json(double value) : text_(std::to_string(static_cast<int>(value * 1000)) + "e-3") {}

// Broken UTF-8 may pass: the page's decoder replaces it.
Json::Json(std::string_view text) : text_("\"") {
  constexpr std::string_view digits = "0123456789abcdef";
  for (const char c : text) {
    const auto code = static_cast<unsigned char>(c);
    if (code < ' ' || c == '"' || c == '\\') {
      text_.append("\\u00").append({digits[code / 16], digits[code % 16]});
    } else {
      text_ += c;
    }
  }
  text_ += '"';
}

Json& Json::set(const char* name, const Json& value) {
  add(Json(name).text_ + ':' + value.text_);
  return *this;
}

Json Json::empty(const char* brackets) {
  Json json;
  json.text_ = brackets;
  return json;
}

void Json::add(std::string_view item) {
  const char bracket = text_.back();
  text_.pop_back();
  if (text_.size() > 1) text_ += ',';
  text_.append(item).push_back(bracket);
}

}  // namespace ttt
