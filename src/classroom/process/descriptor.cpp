#include "classroom/process/descriptor.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <array>
#include <cerrno>

namespace ttt {

Descriptor& Descriptor::operator=(Descriptor&& other) noexcept {
  std::swap(number_, other.number_);
  return *this;
}

Descriptor::~Descriptor() {
  if (is_open()) close(number_);
}

std::size_t Descriptor::read_some(std::string& into) {
  std::array<char, 16384> buffer;  // NOLINT(*-member-init): read() fills it.
  const ssize_t count = read(number_, buffer.data(), buffer.size());
  if (count > 0) {
    into.append(buffer.data(), count);
    return count;
  }
  if (count == 0 || (errno != EAGAIN && errno != EINTR)) *this = Descriptor();
  return 0;
}

std::string read_small_file(const std::string& path) {
  Descriptor file(open(path.c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK));
  std::string text;
  while (file.is_open() && text.size() < 1'000'000 && file.read_some(text) > 0) {
  }
  return text;
}

}  // namespace ttt
