// A tournament as one page that needs no other file.
#pragma once

#include "cli/json.hpp"

namespace ttt {

// The script of <tic-tac-toe>. Throws InvalidInput if the page has not been built.
std::string element_script();

// Throws InvalidInput if the folder is missing, or a file other than such a page would be replaced.
// It is for before the games, which may take an hour.
void require_page_path(const std::string& path);

// standings.js describes `data`.
std::string tournament_page(const Json& data, const std::string& element);

}  // namespace ttt
