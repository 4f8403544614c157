#include "wasm/requests.hpp"

#include <charconv>

#include "wasm/request_table.hpp"

namespace ttt {
namespace {

using Words = std::span<const std::string>;

template <class T>
T read_word(const std::string& word) {
  if constexpr (std::is_same_v<T, bool>) {
    return word == "true";
  } else if constexpr (std::is_same_v<T, int>) {
    int number = 0;
    if (std::from_chars(word.data(), word.data() + word.size(), number).ec == std::errc()) {
      return number;
    }
  } else if constexpr (std::is_same_v<T, LinkFields>) {
    return read_fields(word);
  } else if constexpr (DescribedEnum<T>) {
    for (const auto& [value, name] : enum_names(T{})) {
      if (name == word) return value;
    }
  } else {
    return T{word};
  }
  throw InvalidInput(cat(quote(word), " does not fit that request."));
}

// Its first byte says how to read the rest: as bytes, a string or JSON.
std::string answer_with(const Bytes& bytes) { return 'b' + bytes.data; }
std::string answer_with(const std::string& text) { return 's' + text; }
template <class T>
std::string answer_with(const T& value) {
  return 'j' + json_text(value);
}

template <class Function, class... Parameters>
std::string call_with(const Function& function, Words words) {
  if (words.size() != sizeof...(Parameters)) throw InvalidInput("That request has other words.");
  auto word = words.begin();
  // Braces read the words in order.
  const std::tuple<Parameters...> arguments{read_word<Parameters>(*word++)...};
  if constexpr (std::is_void_v<decltype(std::apply(function, arguments))>) {
    std::apply(function, arguments);
    return "jnull";
  } else {
    return answer_with(std::apply(function, arguments));
  }
}

template <class Answer, class... Parameters>
std::string call(Answer (*function)(Parameters...), Words words) {
  return call_with<decltype(function), std::decay_t<Parameters>...>(function, words);
}

template <class Answer, class... Parameters>
std::string call(Answer (*function)(Session&, Parameters...), Words words) {
  if (words.empty()) throw InvalidInput("That request needs a session.");
  Session& session = *sessions().at(read_word<int>(words[0]));
  const LanguageScope scope(*session.language);
  const auto bound = [&](const auto&... arguments) { return function(session, arguments...); };
  return call_with<decltype(bound), std::decay_t<Parameters>...>(bound, words.subspan(1));
}

}  // namespace

std::string respond_to(Words words) {
  std::optional<std::string> answer;
  const auto try_request = [&](std::string_view name, auto function) {
    if (name == words[0]) answer = call(+function, words.subspan(1));
  };
  for_each_global_request(try_request);
  for_each_session_request(try_request);
  if (!answer) throw InvalidInput(cat("There is no request called ", quote(words[0]), '.'));
  return std::move(*answer);
}

}  // namespace ttt
