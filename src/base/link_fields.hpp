// The fields of a link, as in "game=misere&moves=B2,A1".
#pragma once

#include <map>
#include <string>
#include <string_view>

namespace ttt {

using LinkFields = std::map<std::string, std::string>;

LinkFields read_fields(std::string_view text);

// Without the spaces round it; empty if there is no such field.
std::string field_of(const LinkFields& fields, const std::string& name);

// Appends one field, with its value percent-encoded.
void add_field(std::string& text, std::string_view name, std::string_view value);

}  // namespace ttt
