// File descriptors that close themselves.
#pragma once

#include <cstddef>
#include <string>
#include <utility>

namespace ttt {

class Descriptor {
 public:
  explicit Descriptor(int number = -1) : number_(number) {}
  Descriptor(Descriptor&& other) noexcept : number_(std::exchange(other.number_, -1)) {}
  Descriptor& operator=(Descriptor&& other) noexcept;
  ~Descriptor();

  [[nodiscard]] int number() const { return number_; }
  [[nodiscard]] bool is_open() const { return number_ >= 0; }

  // Appends what one read gives, and returns its size. At the end of the input it closes.
  std::size_t read_some(std::string& into);

 private:
  int number_;
};

// Up to a megabyte of a file; nothing if it cannot be read.
std::string read_small_file(const std::string& path);

}  // namespace ttt
