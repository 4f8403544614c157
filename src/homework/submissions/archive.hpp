// Zip files and their like, unpacked by bsdtar.
#pragma once

#include <filesystem>

#include "tictactoe/player.hpp"

namespace ttt::homework {

struct ArchiveLimits {
  std::uintmax_t megabytes;  // Unpacked.
  int files;
};

constexpr ArchiveLimits submission_limits = {200, 20'000};
constexpr ArchiveLimits class_limits = {4000, 200'000};
constexpr int deepest_archive = 3;  // A zip in a zip in a zip.

// By the ending of its name.
bool is_archive(const std::filesystem::path& path);

// Into `folder`, which it makes. Nothing is written outside that, and links are dropped. What was
// unpacked is taken from `left`. Throws CannotAsk with the cause.
void unpack(const std::filesystem::path& archive, const std::filesystem::path& folder,
            ArchiveLimits& left, const Limits& limits);

}  // namespace ttt::homework
