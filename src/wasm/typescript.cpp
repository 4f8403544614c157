// Prints the TypeScript types of what the page asks and is sent. It runs natively, from
// scripts/lint.
#include <iostream>
#include <map>

#include "wasm/request_table.hpp"

namespace ttt {
namespace {

class TypeScript {
 public:
  // The TypeScript for the type of `value`. Structs and enums are declared on the way.
  template <class T>
  std::string type_of(const T& value) {
    if constexpr (std::is_same_v<T, bool>) {
      return "boolean";
    } else if constexpr (std::is_arithmetic_v<T>) {
      return "number";
    } else if constexpr (std::is_same_v<T, std::string>) {
      return "string";
    } else if constexpr (std::is_same_v<T, Bytes>) {
      return "Uint8Array";
    } else if constexpr (std::is_same_v<T, LinkFields>) {
      return "Record<string, string>";
    } else if constexpr (HasFields<T>) {
      return type_of(to_fields(value));
    } else {
      std::string name = type_name(&value);
      std::erase(name, ':');
      declarations_[name] = declare(name, value);
      return name;
    }
  }

  template <class T>
  std::string type_of(const std::optional<T>& /*value*/) {
    return type_of(T{}) + " | null";
  }

  template <class T>
  std::string type_of(const std::vector<T>& /*values*/) {
    return cat('(', type_of(T{}), ")[]");
  }

  // A request as a function, without its session.
  template <class Answer, class... Parameters>
  std::string signature(Answer (* /*function*/)(Parameters...)) {
    const std::vector<std::string> types = {type_of(std::decay_t<Parameters>{})...};
    const std::string start = cat("(...words: [", join(types, ", "), "]) => ");
    if constexpr (std::is_void_v<Answer>) {
      return start + "void";
    } else {
      return start + type_of(Answer{});
    }
  }

  template <class Answer, class... Parameters>
  std::string signature(Answer (* /*function*/)(Session&, Parameters...)) {
    return signature(static_cast<Answer (*)(Parameters...)>(nullptr));
  }

  // `for_each` visits the requests.
  template <class ForEach>
  void declare_requests(const std::string& name, const ForEach& for_each) {
    std::string members;
    for_each([&](std::string_view request, auto function) {
      members += cat(quote(request), ": ", this->signature(decltype(+function){}), ";\n");
    });
    declarations_[name] = cat("export interface ", name, " {\n", members, '}');
  }

  void print() const {
    std::cout << "// Generated from src/wasm/ by `scripts/lint --fix`. The C++ types of "
                 "the same\n"
                 "// names say what each field means.\n";
    for (const auto& [name, declaration] : declarations_) std::cout << '\n' << declaration << '\n';
  }

 private:
  template <DescribedEnum T>
  std::string declare(const std::string& name, T value) {
    std::vector<std::string> literals;
    for (const auto& each : enum_names(value)) literals.push_back(quote(each.second));
    return cat("export type ", name, " = ", join(literals, " | "), ';');
  }

  template <DescribedStruct T>
  std::string declare(const std::string& name, const T& value) {
    std::string members;
    for_each_member(value, [&](const char* key, const auto& member) {
      members += cat(key, ": ", this->type_of(member), ";\n");
    });
    return cat("export interface ", name, " {\n", members, '}');
  }

  std::map<std::string, std::string> declarations_;
};

}  // namespace
}  // namespace ttt

int main() {
  ttt::TypeScript types;
  types.declare_requests("GlobalRequests",
                         [](const auto& visit) { ttt::for_each_global_request(visit); });
  types.declare_requests("SessionRequests",
                         [](const auto& visit) { ttt::for_each_session_request(visit); });
  types.print();
}
