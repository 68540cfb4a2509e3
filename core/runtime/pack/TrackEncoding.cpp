#include "core/runtime/pack/TrackEncoding.h"

#include <cstdint>
#include <cstring>

namespace grandstand {

std::string encodeTracks(std::string_view records, std::size_t recordBytes) {
    std::string encoded(records.size(), '\0');
    for (std::size_t field = 0, low = 0; field < recordBytes; field += 2) {
        std::uint16_t last = 0;
        std::uint16_t lastStep = 0;
        for (std::size_t at = field; at < records.size(); at += recordBytes, ++low) {
            std::uint16_t value = 0;
            std::memcpy(&value, &records[at], sizeof(value));
            const auto step = static_cast<std::uint16_t>(value - last);
            const auto change = static_cast<std::int16_t>(step - lastStep);
            const int zigzag = change < 0 ? -2 * change - 1 : 2 * change;
            encoded[low] = static_cast<char>(zigzag);
            encoded[low + records.size() / 2] = static_cast<char>(zigzag >> 8);
            last = value;
            lastStep = step;
        }
    }
    return encoded;
}

std::string decodeTracks(std::string_view encoded, std::size_t recordBytes) {
    std::string records(encoded.size(), '\0');
    for (std::size_t field = 0, low = 0; field < recordBytes; field += 2) {
        std::uint16_t value = 0;
        std::uint16_t step = 0;
        for (std::size_t at = field; at < records.size(); at += recordBytes, ++low) {
            const int zigzag = static_cast<std::uint8_t>(encoded[low]) +
                               256 * static_cast<std::uint8_t>(encoded[low + encoded.size() / 2]);
            step += zigzag % 2 == 0 ? zigzag / 2 : -(zigzag + 1) / 2;
            value += step;
            std::memcpy(&records[at], &value, sizeof(value));
        }
    }
    return records;
}

} // namespace grandstand
