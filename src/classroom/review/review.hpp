// The routes of the review page, whose files are in page/.
#pragma once

#include "classroom/gradebook/gradebook.hpp"
#include "classroom/review/loopback.hpp"

namespace ttt::classroom {

// A decision is stored, and is in every file of the folder, before it is answered.
Reply respond_to_review(const Gradebook& book, const std::string& path, const std::string& posted);

}  // namespace ttt::classroom
