#include "core/base/Text.h"

#include "core/base/NameKey.h"

#include <algorithm>
#include <array>
#include <cctype>
#include <charconv>
#include <cmath>

namespace grandstand {
namespace {

template <class... Precision>
std::string spell(double value, Precision... precision) {
    std::array<char, 400> buffer{};
    const auto end =
        std::to_chars(buffer.data(), buffer.data() + buffer.size(), value, std::chars_format::fixed, precision...);
    return {buffer.data(), end.ptr};
}

} // namespace

std::string formatNumber(double value) {
    return spell(value + 0.0);
}

std::string formatFixed(double value, int decimals) {
    return spell(std::abs(value) * std::pow(10.0, decimals) <= 0.5 ? 0.0 : value, decimals);
}

std::string formatCount(std::size_t count) {
    std::string digits = std::to_string(count);
    for (auto place = std::ssize(digits) - 3; place > 0; place -= 3) {
        digits.insert(digits.begin() + place, ',');
    }
    return digits;
}

std::string nounFor(std::size_t count, std::string_view noun) {
    return std::string(noun) + (count == 1 ? "" : "s");
}

std::string counted(std::size_t count, std::string_view noun) {
    return formatCount(count) + " " + nounFor(count, noun);
}

std::string inQuotes(std::string_view text) {
    return "\"" + std::string(text) + "\"";
}

std::string listAlternatives(std::span<const std::string_view> words) {
    std::string list;
    for (std::size_t index = 0; index < words.size(); ++index) {
        if (index > 0) {
            list += index + 1 == words.size() ? " or " : ", ";
        }
        list += words[index];
    }
    return list;
}

bool sameName(std::string_view first, std::string_view second) {
    return nameKeyOf(first) == nameKeyOf(second);
}

std::string inLowerCase(std::string text) {
    std::ranges::transform(text, text.begin(), [](unsigned char letter) { return std::tolower(letter); });
    return text;
}

} // namespace grandstand
