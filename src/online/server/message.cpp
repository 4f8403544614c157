#include "online/server/message.hpp"

namespace ttt::online {

void Stream::write(std::string_view text) {
  constexpr std::size_t max_unread_bytes = std::size_t{16} * 1024;
  if (ended_) return;
  if (unread_.size() > max_unread_bytes) return end();
  unread_ += text;
  if (wake) wake();
}

void Stream::end() {
  ended_ = true;
  if (wake) wake();
}

std::size_t Stream::read(std::span<char> buffer) {
  const std::size_t size = unread_.copy(buffer.data(), buffer.size());
  unread_.erase(0, size);
  return size;
}

}  // namespace ttt::online
