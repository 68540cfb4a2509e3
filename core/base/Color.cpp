#include "core/base/Color.h"

#include <charconv>

namespace grandstand {

std::string formatColor(Color color) {
    constexpr std::string_view digits = "0123456789abcdef";
    std::string text = "#";
    for (int channel = 0; channel < 3; ++channel) {
        text += digits[color[channel] >> 4];
        text += digits[color[channel] & 15];
    }
    return text;
}

std::optional<Color> parseColor(std::string_view text) {
    std::uint32_t hex = 0;
    const char* end = text.data() + text.size();
    if (text.size() != 7 || text.front() != '#' || std::from_chars(text.data() + 1, end, hex, 16).ptr != end) {
        return std::nullopt;
    }
    return rgb(hex);
}

} // namespace grandstand
