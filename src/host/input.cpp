#include "host/input.hpp"

#include <poll.h>
#include <unistd.h>

#include <cerrno>
#include <ostream>
#include <system_error>

#include "base/message.hpp"
#include "host/charset.hpp"
#include "host/signals.hpp"

namespace ttt {
namespace {

constexpr int end_of_input = std::streambuf::traits_type::eof();
constexpr std::size_t most_to_skip = std::size_t{256} << 20U;

}  // namespace

void StandardInput::require_no_error() const {
  if (error_ == 0) return;
  throw InvalidInput(
      cat("Cannot read standard input. ", std::generic_category().message(error_), '.'));
}

StandardInput::int_type StandardInput::underflow() {
  if (tied_ != nullptr) tied_->flush();
  // Waiting in slices catches a signal that came just before the wait began.
  for (pollfd input{STDIN_FILENO, POLLIN, 0}; !interrupted();) {
    if (poll(&input, 1, 200) <= 0) continue;
    const ssize_t count = read(STDIN_FILENO, buffer_.data(), buffer_.size());
    if (count < 0 && (errno == EINTR || errno == EAGAIN)) continue;
    if (count < 0) error_ = errno;
    if (count <= 0) break;
    setg(buffer_.data(), buffer_.data(), buffer_.data() + count);
    return traits_type::to_int_type(buffer_.front());
  }
  return end_of_input;
}

int LineReader::read_unit(std::string& bytes) {
  const int first = source_->sbumpc();
  if (first == end_of_input) return end_of_input;
  bytes += static_cast<char>(first);
  if (!charset_) {
    // After a line's end, the second byte may be long in coming.
    const bool waits = (first == '\n' || first == '\r') && source_->in_avail() <= 0;
    const int second = waits ? end_of_input : source_->sgetc();
    charset_ = utf16_charset(second == end_of_input ? bytes : bytes + static_cast<char>(second));
  }
  if (charset_->empty()) return first;
  const int second = source_->sbumpc();
  if (second == end_of_input) return end_of_input;
  bytes += static_cast<char>(second);
  return charset_ == utf16_big ? (first * 256) + second : (second * 256) + first;
}

int LineReader::next_unit(std::string& bytes) {
  const std::size_t size = bytes.size();
  const int unit = read_unit(bytes);
  const bool ends_crlf = after_return_ && unit == '\n';
  after_return_ = unit == '\r';
  if (unit != '\r' && unit != '\n') return unit;
  bytes.resize(size);
  return ends_crlf ? next_unit(bytes) : '\n';
}

void LineReader::skip_rest() {
  overlong_ = false;
  const bool wide = !charset_->empty();
  std::string bytes;
  for (std::size_t skipped = 0; skipped < most_to_skip; skipped += wide ? 2 : 1) {
    const int unit = wide ? read_unit(bytes.erase()) : source_->sbumpc();
    after_return_ = unit == '\r';
    if (unit == '\r' || unit == '\n' || unit == end_of_input) return;
  }
  throw EndlessInput("A line may be 64 KiB at most, and this one does not seem to end.");
}

std::optional<std::string> LineReader::next() {
  if (overlong_) skip_rest();
  std::string bytes;
  int unit = 0;
  while ((unit = next_unit(bytes)) != '\n' && unit != end_of_input) {
    overlong_ = bytes.size() > max_line_bytes;
    if (overlong_) throw InvalidInput(tr("A line may be 64 KiB at most."));
  }
  if (interrupted() || (unit == end_of_input && bytes.empty())) return std::nullopt;
  return with_plain_spaces(decode(std::move(bytes), charset_.value_or("")));
}

}  // namespace ttt
