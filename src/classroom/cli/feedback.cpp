#include "classroom/cli/feedback.hpp"

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "classroom/process/descriptor.hpp"
#include "classroom/submissions/archive.hpp"
#include "host/files.hpp"

namespace ttt {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view checksum_label = "\nReference: ";

std::string checksum_line(const std::string& owner, std::string_view text) {
  return cat(checksum_label, hash_of_text(cat(owner, '\0', text)) % 1'000'000'000'000, '\n');
}

// The last part of a path, even of ".", and short enough to be given a number and an ending.
std::string file_stem(const std::string& submission) {
  const fs::path whole = (fs::absolute(submission) / "").lexically_normal();
  std::string stem = whole.parent_path().filename().string();
  while (stem.size() > 200) stem = to_utf8(to_utf32(stem).substr(0, to_utf32(stem).size() - 1));
  return stem;
}

// Work in a folder may change, and is known by its path. Every section's download may have the same
// path, so work in an archive is known by what it is.
std::string owner_of(const std::string& origin, const classroom::Submission& submission) {
  const std::string name = submission.name == origin ? "" : submission.name;
  return classroom::is_archive(origin) ? cat(name, '/', fingerprint(submission))
                                       : (fs::weakly_canonical(origin) / name).string();
}

}  // namespace

FeedbackFolder::FeedbackFolder(const std::string& folder) : folder_(folder) {
  std::error_code error;
  fs::create_directories(folder_, error);
  if (error) {
    throw InvalidInput(
        cat("Cannot make the folder ", quote(folder, 200), ". ", error.message(), '.'));
  }
}

std::string FeedbackFolder::write(const std::string& origin,
                                  const classroom::Submission& submission,
                                  const std::string& text) const {
  const std::string stem = file_stem(submission.name);
  const std::string owner = owner_of(origin, submission);
  const std::string checksum = checksum_line(owner, text);
  const fs::path usual = folder_ / (stem + ".txt");
  for (int number = 1;; ++number) {
    const fs::path path = number == 1 ? usual : folder_ / cat(stem, '-', number, ".txt");
    const std::string old = read_small_file(path.string());
    const std::string_view old_text = std::string_view(old).substr(0, old.rfind(checksum_label));
    // With a teacher's comments in it, it still says all that we have to say.
    const bool is_current = old.find(trim(checksum)) != std::string::npos;
    const bool is_ours = old == cat(old_text, checksum_line(owner, old_text));
    if (!is_current && !is_ours && fs::exists(fs::symlink_status(path))) continue;
    if (!is_current) write_file(path.string(), text + checksum);
    if (number == 1) return "";
    return cat(quote(usual.string(), 300), " is another's or has been edited, so the feedback for ",
               quote(submission.name, 300), " is in ", quote(path.string(), 300), '.');
  }
}

}  // namespace ttt
