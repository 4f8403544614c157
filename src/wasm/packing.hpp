// Copies a value between the page and its worker as bytes. Both run the same binary, so there is no
// format to agree on, and a struct that gains a member needs no change here.
#pragma once

#include <cstring>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <variant>

#include "game/queries.hpp"

namespace ttt {

// One walk over a value either writes it or reads it, so the two directions cannot disagree.
class Packer {
 public:
  template <class T>
  static std::string pack(T value) {
    Packer packer;
    packer.copy(value);
    return std::move(packer.written_);
  }

  // The bytes must come from pack<T>().
  template <class T>
  static T unpack(std::string_view bytes) {
    Packer packer;
    packer.unread_ = bytes.data();
    T value{};
    packer.copy(value);
    return value;
  }

 private:
  // It converts to any member, so a struct has as many members as it takes of these in braces.
  struct Anything {
    template <class T>
    operator T() const;  // NOLINT(google-explicit-constructor)
  };

  template <class T, class... Members>
  static constexpr int count_members() {
    if constexpr (requires { T{Members{}..., Anything{}}; }) {
      return count_members<T, Members..., Anything>();
    } else {
      return sizeof...(Members);
    }
  }

  void copy_bytes(void* bytes, std::size_t size) {
    if (unread_ == nullptr) {
      written_.append(static_cast<const char*>(bytes), size);
    } else {
      std::memcpy(bytes, std::exchange(unread_, unread_ + size), size);
    }
  }

  // Writes `value` and returns it, or returns what was written in its place.
  template <class T>
  T copied(T value) {
    copy(value);
    return value;
  }

  template <class... Parts>
  void copy_all(Parts&... parts) {
    (copy(parts), ...);
  }

  template <class T>
  void copy(T& value) {
    if constexpr (std::is_trivially_copyable_v<T>) {
      copy_bytes(&value, sizeof value);
    } else if constexpr (requires { value.has_value(); }) {
      if (copied(value.has_value())) copy(value ? *value : *(value = typename T::value_type{}));
    } else if constexpr (requires { value.index(); }) {
      copy_variant(value, copied(value.index()));
    } else if constexpr (requires { value.begin(); }) {
      if constexpr (requires { value.resize(0); }) value.resize(copied(value.size()));
      for (auto& item : value) copy(item);
    } else {
      copy_members(value);
    }
  }

  template <class First, class Second>
  void copy(std::pair<First, Second>& pair) {
    copy_all(pair.first, pair.second);
  }

  void copy(Game& game) {
    const std::string name = copied(game.name());
    const std::string start = copied(game_after(game, 0).board());
    const auto moves = copied(std::vector<Move>(game.moves().begin(), game.moves().end()));
    if (unread_ == nullptr) return;
    game = Game::from_board(name, start);
    for (const Move move : moves) game.play(move);
  }

  template <std::size_t Index = 0, class Variant>
  void copy_variant(Variant& variant, std::size_t index) {
    if constexpr (Index < std::variant_size_v<Variant>) {
      if (index != Index) return copy_variant<Index + 1>(variant, index);
      if (variant.index() != Index) variant.template emplace<Index>();
      copy(*std::get_if<Index>(&variant));
    }
  }

  // C++20 can reach a struct's members only by naming each.
  template <class T>
  void copy_members(T& value) {
    constexpr int count = count_members<T>();
    static_assert(std::is_aggregate_v<T> && count <= 14, "Teach the packer this type.");
// NOLINTBEGIN(*-macro-usage,bugprone-macro-parentheses)
#define TTT_MEMBERS(number, ...)   \
  if constexpr (count == number) { \
    auto& [__VA_ARGS__] = value;   \
    copy_all(__VA_ARGS__);         \
  }
    // NOLINTEND(*-macro-usage,bugprone-macro-parentheses)
    TTT_MEMBERS(1, a)
    TTT_MEMBERS(2, a, b)
    TTT_MEMBERS(3, a, b, c)
    TTT_MEMBERS(4, a, b, c, d)
    TTT_MEMBERS(5, a, b, c, d, e)
    TTT_MEMBERS(6, a, b, c, d, e, f)
    TTT_MEMBERS(7, a, b, c, d, e, f, g)
    TTT_MEMBERS(8, a, b, c, d, e, f, g, h)
    TTT_MEMBERS(9, a, b, c, d, e, f, g, h, i)
    TTT_MEMBERS(10, a, b, c, d, e, f, g, h, i, j)
    TTT_MEMBERS(11, a, b, c, d, e, f, g, h, i, j, k)
    TTT_MEMBERS(12, a, b, c, d, e, f, g, h, i, j, k, l)
    TTT_MEMBERS(13, a, b, c, d, e, f, g, h, i, j, k, l, m)
    TTT_MEMBERS(14, a, b, c, d, e, f, g, h, i, j, k, l, m, n)
#undef TTT_MEMBERS
  }

  std::string written_;
  const char* unread_ = nullptr;  // Null while writing.
};

}  // namespace ttt
