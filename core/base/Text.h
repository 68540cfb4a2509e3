#pragma once

#include <span>
#include <string>
#include <string_view>

namespace grandstand {

/// The shortest decimal that reads back as `value`, with a point whatever the locale.
std::string formatNumber(double value);

/// With exactly `decimals` digits after the point, and never "-0".
std::string formatFixed(double value, int decimals);

/// With commas between the thousands.
std::string formatCount(std::size_t count);

/// `noun`, with an s unless `count` is 1.
std::string nounFor(std::size_t count, std::string_view noun);

/// Such as "1 seat" or "1,200 seats".
std::string counted(std::size_t count, std::string_view noun);

/// In quotation marks, for naming users' text in a message.
std::string inQuotes(std::string_view text);

/// "a, b or c".
std::string listAlternatives(std::span<const std::string_view> words);

/// Only ASCII letters change.
std::string inLowerCase(std::string text);

/// Whether two names are the same to a person: ASCII letter case, spaces, inner hyphens and underscores aside.
bool sameName(std::string_view first, std::string_view second);

} // namespace grandstand
