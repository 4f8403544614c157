// A submission's marks as text.
#pragma once

#include "classroom/gradebook/score.hpp"

namespace ttt::classroom {

// What a teacher hands back: the points, and how to see each fault. It is in the current language.
std::string feedback_text(const Score& score);

// For whoever ran `grade`. It adds how we played, and the cause of each doubt.
std::string report_text(const Score& score);

// What report_text() says under one criterion.
std::string details_of(const ScoreItem& item, const Score& score);

}  // namespace ttt::classroom
