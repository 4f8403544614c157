// Marks as they are stored, and as the review page gets them.
#pragma once

#include <nlohmann/json.hpp>

#include "classroom/marks.hpp"

namespace ttt::classroom {

NLOHMANN_JSON_SERIALIZE_ENUM(Result, {{Result::Unknown, "unknown"},
                                      {Result::Pass, "pass"},
                                      {Result::Fail, "fail"},
                                      {Result::Absent, "absent"}})
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Frame, inputs, screen, board, trouble, picture)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Replay, title, frames, announcement)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Statement, text, board)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Finding, criterion, result, text, topic, inputs, expected, got,
                                   game)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Listing, path, text)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Remarks, notes, warnings)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Marks, kind, entry, modes, findings, remarks, samples, sources,
                                   lacks_tool)

// A student's bytes may be in any character set.
inline std::string json_text(const nlohmann::json& json) {
  return json.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

}  // namespace ttt::classroom
