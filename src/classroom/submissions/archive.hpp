// Zip files and their like.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "tictactoe/player.hpp"

namespace ttt::classroom {

constexpr std::uintmax_t megabyte = 1'000'000;

// A larger file is a film or the like, unless it is an archive.
constexpr std::uintmax_t largest_file = 20 * megabyte;

struct ArchiveLimits {
  std::uintmax_t bytes;  // Unpacked.
  int files;
};

constexpr ArchiveLimits submission_limits = {1000 * megabyte, 50'000};
constexpr ArchiveLimits class_limits = {4000 * megabyte, 200'000};

// A file of an archive that could not be unpacked.
struct Omission {
  std::filesystem::path path;  // Within the archive.
  std::string cause;

  [[nodiscard]] std::string in_words() const;
};

// By the ending of its name.
bool is_archive(const std::filesystem::path& path);

// Writes only plain files and folders, and only in `folder`. Clutter is passed over, a name that is
// too long is shortened, and a file over `largest_file` gets its size but no contents. What was
// unpacked is taken from `left`. Throws CannotAsk with the cause.
std::vector<Omission> unpack(const std::filesystem::path& archive,
                             const std::filesystem::path& folder, ArchiveLimits& left,
                             const Limits& limits);

// The bytes of a zip file that has these texts under these names.
std::string zip_of(const std::vector<std::pair<std::string, std::string>>& files);

}  // namespace ttt::classroom
