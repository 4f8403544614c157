// Prints the TypeScript types of what the page is sent. It runs natively, from scripts/lint.
#include <iostream>
#include <map>

#include "wasm/schema.hpp"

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

  void print() const {
    std::cout << "// Generated from src/wasm/schema.hpp by `scripts/lint --fix`. The C++ types of "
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
  types.type_of(ttt::Update());
  types.type_of(ttt::GameMenu());
  types.print();
}
