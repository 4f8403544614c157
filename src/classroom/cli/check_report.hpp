// The forms in which `check` gives a bot's result.
#pragma once

#include "classroom/check/batch_check.hpp"
#include "cli/json.hpp"

namespace ttt {

std::string check_report(const Game& game, const CheckedBot& bot);

// `width` is that of the column of names.
std::string check_table_head(int width);
std::string check_table_row(const Game& game, const CheckedBot& bot, int width);

std::string check_csv_head();
std::string check_csv_row(const Game& game, const CheckedBot& bot);

Json check_json(const Game& game, const CheckedBot& bot);

}  // namespace ttt
