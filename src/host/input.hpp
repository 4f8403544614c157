// Lines of input, in bounded memory.
#pragma once

#include <array>
#include <iosfwd>
#include <optional>
#include <streambuf>
#include <string>

#include "base/unicode.hpp"
#include "tictactoe/errors.hpp"

namespace ttt {

// Standard input, which ends when the program is interrupted.
class StandardInput final : public std::streambuf {
 public:
  StandardInput() = default;

  // `tied` is flushed before each wait, so that whoever sends the input has seen every answer.
  explicit StandardInput(std::ostream& tied) : tied_(&tied) {}

  // Throws InvalidInput with the cause, if the input ended because it could not be read.
  void require_no_error() const;

 protected:
  int_type underflow() override;

 private:
  std::array<char, 16384> buffer_{};
  std::ostream* tied_ = nullptr;
  int error_ = 0;
};

// Input that shows no sign of ever making sense. It ends the program.
class EndlessInput : public Error {
 public:
  using Error::Error;
};

// After this many invalid lines in a row, EndlessInput is thrown.
constexpr int max_refusals_in_a_row = 10'000;

// Lines end with LF, CR or both.
class LineReader {
 public:
  // What is typed is UTF-8. What comes from a file may be UTF-16 too.
  enum class Origin : std::uint8_t { Keyboard, File };

  explicit LineReader(std::streambuf& source, Origin origin = Origin::Keyboard) : source_(&source) {
    if (origin == Origin::Keyboard) charset_ = "";
  }

  // The next line without its end; nothing at the end of input. A line that passes the limit throws
  // InvalidInput at once, and the next call skips the rest of it, or throws EndlessInput.
  std::optional<std::string> next();

 private:
  // A byte, or a unit of UTF-16, whose bytes are appended to `bytes`. CRLF comes as one LF.
  int next_unit(std::string& bytes);
  int read_unit(std::string& bytes);
  void skip_rest();

  std::streambuf* source_;
  std::optional<std::string_view> charset_;  // Once it is known. It is empty for UTF-8.
  bool after_return_ = false;
  bool overlong_ = false;
};

}  // namespace ttt
