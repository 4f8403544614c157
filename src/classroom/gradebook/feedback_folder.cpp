#include "classroom/gradebook/feedback_folder.hpp"

#include "base/text.hpp"
#include "classroom/process/descriptor.hpp"
#include "cli/output.hpp"
#include "host/files.hpp"

namespace ttt::classroom {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view checksum_label = "\nReference: ";

std::string checksum_line(const std::string& owner, std::string_view text) {
  return cat(checksum_label, hash_of_text(cat(owner, '\0', text)) % 1'000'000'000'000, '\n');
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

std::string FeedbackFolder::write(const Submission& submission, const std::string& owner,
                                  const std::string& text) {
  const std::string stem = file_stem(submission);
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
    if (number > 1 && !is_current) {
      tell(cat(quote(usual.string(), 300), " is another's or has been edited, so the feedback for ",
               quote(submission.name, 300), " is in ", quote(path.string(), 300), '.'));
    }
    return path.string();
  }
}

}  // namespace ttt::classroom
