// A task or a result as bytes, on its way between the page and its worker. Both run the same
// binary, so there is no format to agree on.
#pragma once

#include <cstring>
#include <optional>
#include <variant>

#include "wasm/reflection.hpp"

namespace ttt {

class Packer {
 public:
  std::string bytes;

  template <class T>
  void write(const T& value) {
    if constexpr (std::is_trivially_copyable_v<T>) {
      bytes.append(reinterpret_cast<const char*>(&value), sizeof value);
    } else if constexpr (HasFields<T>) {
      write(to_fields(value));
    } else if constexpr (DescribedStruct<T>) {
      for_each_member(value,
                      [this](const char* /*name*/, const auto& member) { this->write(member); });
    } else {  // A string or a vector.
      write(value.size());
      for (const auto& item : value) write(item);
    }
  }

  template <class... Types>
  void write(const std::variant<Types...>& value) {
    write(value.index());
    std::visit([this](const auto& held) { this->write(held); }, value);
  }
};

// The bytes must come from a Packer that wrote the same type.
class Unpacker {
 public:
  explicit Unpacker(const std::string& bytes) : next_(bytes.data()) {}

  template <class T>
  T read() {
    T value{};
    read_into(value);
    return value;
  }

 private:
  template <class T>
  void read_into(T& value) {
    if constexpr (std::is_trivially_copyable_v<T>) {
      std::memcpy(static_cast<void*>(&value), next_, sizeof value);
      next_ += sizeof value;
    } else if constexpr (HasFields<T>) {
      value = from_fields(read<decltype(to_fields(value))>());
    } else if constexpr (DescribedStruct<T>) {
      for_each_member(value,
                      [this](const char* /*name*/, auto& member) { this->read_into(member); });
    } else {
      value.resize(read<std::size_t>());
      for (auto& item : value) read_into(item);
    }
  }

  template <class... Types>
  void read_into(std::variant<Types...>& value) {
    const auto wanted = read<std::size_t>();
    std::size_t index = 0;
    ((index++ == wanted ? void(value = read<Types>()) : void()), ...);
  }

  const char* next_;
};

template <class T>
std::string pack(const T& value) {
  Packer packer;
  packer.write(value);
  return packer.bytes;
}

}  // namespace ttt
