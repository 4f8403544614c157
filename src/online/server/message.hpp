// Requests and answers as plain values, so that the routes can be tested without a socket.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <span>
#include <string>

#include "tictactoe/errors.hpp"

namespace ttt::online {

enum Status : std::uint16_t {
  Ok = 200,
  Created = 201,
  Unreadable = 400,
  NoSuchToken = 401,
  NotFound = 404,
  Conflict = 409,
  TooLarge = 413,
  TooMany = 429,
  Unavailable = 503
};

class Refusal : public Error {
 public:
  Refusal(Status refused_with, const std::string& cause) : Error(cause), status(refused_with) {}

  Status status;
};

// The body of an answer that stays open. The routes write to it, and the connection reads it.
class Stream {
 public:
  // Ends the stream if its reader is far behind: a client that comes back is sent the whole game.
  void write(std::string_view text);
  void end();
  [[nodiscard]] bool ended() const { return ended_; }

  // Moves what fits into `buffer`, and returns its size.
  std::size_t read(std::span<char> buffer);

  std::function<void()> wake;  // Called when there is something new to read, or the end.

 private:
  std::string unread_;
  bool ended_ = false;
};

struct Request {
  std::string method;
  std::string path;
  std::string body{};  // Cut just past the limit.
  std::string authorization{};
  std::string address{};  // Whose quotas it counts against. Empty for this machine, which has none.
};

struct Response {
  Status status = Ok;
  std::string body{};
  std::string type = "application/json";
  std::shared_ptr<Stream> stream{};
};

}  // namespace ttt::online
