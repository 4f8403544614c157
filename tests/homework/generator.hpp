// Simulated console homework whose right mark is known, because its fault was put there.
// A seed means the same homework on every platform.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <string>

namespace ttt::generated {

enum class Status : std::uint8_t { Waiting, Ended, Crashed, Hung };

struct Output {
  std::string bytes;  // Lines end with "\n". A prompt may be left open, and typing is not echoed.
  Status status = Status::Waiting;
};

// One run.
class Program {
 public:
  virtual ~Program() = default;
  virtual Output start() = 0;
  virtual Output type(const std::string& line) = 0;  // Only while it is Waiting.
};

struct Homework {
  std::string description;  // Its habits and its fault, for a failing test's message.
  std::string fault;        // The criterion that it fails; empty if it is correct.
  std::function<std::unique_ptr<Program>(std::uint64_t run)> start;  // `run` seeds its chance.
};

Homework correct_homework(std::uint64_t seed);

// The same habits as correct_homework(seed), and one fault.
Homework faulty_homework(std::uint64_t seed);

}  // namespace ttt::generated
