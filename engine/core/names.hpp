// Messages for a name that does not exist, with the nearest one that does.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace wisp {

/// The choice that `given` is most likely a slip for, if any is close.
std::optional<std::string> nearest_name(std::string_view given, const std::vector<std::string>& choices);

/// "unknown colour :gld. Did you mean :gold?", followed by the choices when they are few.
/// `prefix` goes before each name: ":" for Ruby symbols.
std::string unknown_name(std::string_view what, std::string_view given, const std::vector<std::string>& choices,
                         std::string_view prefix = ":");

/// The position of `given` in `choices`; throws `unknown_name` if it is not there. Turns a name into an enum.
std::size_t index_of_name(std::string_view what, std::string_view given, std::span<const std::string_view> choices);

} // namespace wisp
