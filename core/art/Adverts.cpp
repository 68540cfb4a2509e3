#include "core/art/Adverts.h"

#include "core/base/Color.h"

#include <array>
#include <map>

namespace grandstand {
namespace {

struct Advert {
    std::string_view words;
    Color ground;
    Color ink;
};

constexpr std::array<Advert, 8> advertRow{{{"GRANDSTAND", rgb(0x14306e), rgb(0xffffff)},
                                           {"FAIR PLAY", rgb(0xf2c21a), rgb(0x1a1c22)},
                                           {"MATCHDAY", rgb(0xc0202e), rgb(0xffffff)},
                                           {"HALF TIME", rgb(0xeef0f2), rgb(0x14306e)},
                                           {"GRANDSTAND", rgb(0x16181e), rgb(0xf2c21a)},
                                           {"HOME TIES", rgb(0x0f8a8c), rgb(0xffffff)},
                                           {"FAN SHOP", rgb(0xeef0f2), rgb(0xc0202e)},
                                           {"PLAY ON", rgb(0xe8641c), rgb(0xffffff)}}};

/// From `point` to the letter's strokes. Each stroke is a run of digit pairs, on a grid 4 wide and 6 high.
float distanceToLetter(char letter, glm::vec2 point) {
    static const std::map<char, std::string_view> letters{{'A', "002640 1232"},
                                                          {'C', "4536160501103041"},
                                                          {'D', "00063645413000"},
                                                          {'E', "46060040 0333"},
                                                          {'F', "460600 0333"},
                                                          {'G', "45361605011030414323"},
                                                          {'H', "0006 4046 0343"},
                                                          {'I', "2026 1030 1636"},
                                                          {'L', "060040"},
                                                          {'M', "0006224640"},
                                                          {'N', "00064046"},
                                                          {'O', "100105163645413010"},
                                                          {'P', "00063645443303"},
                                                          {'R', "00063645443303 2340"},
                                                          {'S', "453616050413334241301001"},
                                                          {'T', "0646 2620"},
                                                          {'Y', "062346 2320"},
                                                          {' ', ""}};
    const std::string_view strokes = letters.at(letter);
    float nearest = 9;
    for (std::size_t at = 0; at + 3 < strokes.size(); at += strokes[at + 2] == ' ' ? 3 : 2) {
        if (strokes[at + 2] != ' ') {
            const glm::vec2 from(strokes[at] - '0', strokes[at + 1] - '0');
            const glm::vec2 along = glm::vec2(strokes[at + 2] - '0', strokes[at + 3] - '0') - from;
            const float part = std::clamp(glm::dot(point - from, along) / glm::dot(along, along), 0.0F, 1.0F);
            nearest = std::min(nearest, glm::distance(point, from + along * part));
        }
    }
    return nearest;
}

} // namespace

Image drawAdverts() {
    constexpr glm::ivec2 size(384, 48);
    constexpr float texelsPerUnit = 4.4F;
    constexpr float advance = 6.8F;
    constexpr float slant = 0.18F;
    Image image(size.x * static_cast<int>(advertRow.size()), size.y);
    for (int x = 0; x < image.width; ++x) {
        const auto& [words, ground, ink] = advertRow[x / size.x];
        for (int y = 0; y < size.y; ++y) {
            const glm::vec2 point = (glm::vec2(x % size.x, size.y - y) - glm::vec2(size) / 2.0F) / texelsPerUnit;
            const float along = (point.x - slant * point.y) / advance + static_cast<float>(words.size()) / 2;
            const bool lettered = along >= 0 && along < static_cast<float>(words.size());
            const float distance = lettered ? distanceToLetter(words[static_cast<std::size_t>(along)],
                                                               {(glm::fract(along) - 0.5F) * advance + 2, point.y + 3})
                                            : 9;
            const float cover = std::clamp((0.72F - distance) * texelsPerUnit + 0.5F, 0.0F, 1.0F);
            image.at(x, y) = toTexel(glm::mix(unitColor(ground), unitColor(ink), cover));
        }
    }
    return image;
}

} // namespace grandstand
