#pragma once

#include "core/base/Color.h"
#include "core/base/Math.h"
#include "core/base/SharedRecords.h"
#include "core/runtime/pack/PackLimits.h"

#include <glm/ext/vector_int2_sized.hpp>
#include <glm/ext/vector_int3_sized.hpp>
#include <glm/ext/vector_uint2_sized.hpp>

#include <array>
#include <bit>
#include <cstdint>
#include <string_view>
#include <vector>

// The fixed-size records of a pack, exactly as they lie in its files. Each `layout` is written into the manifest.

namespace grandstand {

static_assert(std::endian::native == std::endian::little);

/// A fraction of a turn in 16 bits.
inline std::uint16_t packTurns(double turns) {
    return static_cast<std::uint16_t>(std::llround(turns * 65536) & 0xffff);
}

inline float unpackTurns(std::uint16_t packed) {
    return static_cast<float>(packed) / 65536;
}

struct SeatRecord {
    static constexpr std::string_view layout =
        "offset:i16x3 yaw:u16 look:u16 region:u8 shade:u8 wave:u16 rank:u8 luck:u8";

    /// From the block's origin, in the block's steps.
    glm::i16vec3 offset{0};
    /// The row's normal, in turns.
    std::uint16_t yaw = 0;
    /// The person in the low 10 bits, and the seat's place p in the height table above them.
    std::uint16_t look = 0;
    std::uint8_t region = 0;
    std::uint8_t shade = 255;
    /// Where the seat lies round the ground, in turns and in the wave's direction.
    std::uint16_t wave = 0;
    /// The seat is taken while (fill order + 0.5) / 256 is under the region's fill.
    std::uint8_t fillOrder = 0;
    /// Sets the personal delay, and with `fillOrder` seeds every other personal choice.
    std::uint8_t seed = 0;

    int person() const { return look % maxPersons; }
    int slot() const { return look / maxPersons; }
    void setLook(int person, int slot) { look = static_cast<std::uint16_t>(person + slot * maxPersons); }
};
static_assert(sizeof(SeatRecord) == 16);

/// How a seat shares a billboard with its neighbours: along its row on a bench, and up the steps on a rake strip.
struct LinkRecord {
    static constexpr std::string_view layout = "benchSeats:u8 stripSeats:u8 toNextInStrip:u16";

    /// The length of the bench or the strip that begins at this seat, or 0.
    std::uint8_t benchSeats = 0;
    std::uint8_t stripSeats = 0;
    /// How many seats later its strip goes on.
    std::uint16_t toNextInStrip = 0;
};
static_assert(sizeof(LinkRecord) == 4);

/// The rectangle round all that is painted of a sprite, in texels of the atlas's finest level, from the top left.
struct SpriteRecord {
    static constexpr std::string_view layout = "onPage:u16x2 size:u16x2 inCell:u16x2 page:u16 unused:u16";

    /// Where the rectangle's top left corner lies on its page.
    glm::u16vec2 onPage{0};
    /// At least 1 x 1.
    glm::u16vec2 size{1};
    /// Where that corner lies in the sprite's cell.
    glm::u16vec2 inCell{0};
    std::uint16_t page = 0;
    std::uint16_t unused = 0;
};
static_assert(sizeof(SpriteRecord) == 16);

/// The card that one seat's spectator raises in a display.
struct DisplayRecord {
    static constexpr std::string_view layout = "color:u8x3 unused:u8";

    Color color{0};
    std::uint8_t unused = 0;
};
static_assert(sizeof(DisplayRecord) == 4);

/// A unit vector folded onto an octahedron.
using PackedDirection = glm::i8vec2;
PackedDirection packDirection(glm::vec3 direction);
glm::vec3 unpackDirection(PackedDirection packed);

struct LeafRecord {
    static constexpr std::string_view layout =
        "anchor:f32x3 stem:i8x2 normal:i8x2 lightNormal:i8x2 branch:u16 size:u8 sprite:u8 tint:u8 openness:u8";

    glm::vec3 anchor{0};
    PackedDirection stem{0};
    PackedDirection normal{0};
    PackedDirection lightNormal{0};
    std::uint16_t branch = 0;
    /// In 255ths of the group's largest leaf.
    std::uint8_t size = 255;
    std::uint8_t sprite = 0;
    /// From the group's first colour to its second.
    std::uint8_t tint = 0;
    /// How much of the sky reaches the leaf.
    std::uint8_t openness = 255;
};
static_assert(sizeof(LeafRecord) == 24);

/// The `branch` of a leaf that lies on none.
inline constexpr std::uint16_t noBranch = 0xffff;

/// Multiplies one leaf, anticlockwise from its bottom left corner.
struct CornerRecord {
    static constexpr std::string_view layout = "colors:u8x16";

    std::array<glm::u8vec4, 4> colors{};
};
static_assert(sizeof(CornerRecord) == 16);

struct ReedRecord {
    static constexpr std::string_view layout = "base:f32x3 size:u8 sprite:u8 tint:u8 phase:u8";

    /// The middle of its fixed edge.
    glm::vec3 base{0};
    /// In 255ths of the largest billboard.
    std::uint8_t size = 255;
    std::uint8_t sprite = 0;
    std::uint8_t tint = 0;
    /// Of its vibration, in 256ths of a turn.
    std::uint8_t phase = 0;
};
static_assert(sizeof(ReedRecord) == 16);

struct TreeRecord {
    static constexpr std::string_view layout = "position:f32x3 yawDegrees:f32 scale:f32 species:u32";

    glm::vec3 position{0};
    float yawDegrees = 0;
    float scale = 1;
    std::uint32_t species = 0;
};
static_assert(sizeof(TreeRecord) == 24);

} // namespace grandstand
