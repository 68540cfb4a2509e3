#pragma once

#include "core/runtime/pack/Records.h"

#include <cstring>
#include <glm/exponential.hpp>
#include <span>

// The rules of spectators and plants are written once, in core/runtime/shaders/library. This is their C++ form.

namespace grandstand::glsl {

using glm::abs, glm::asin, glm::atan, glm::ceil, glm::clamp, glm::cos, glm::cross, glm::distance, glm::dot, glm::exp2,
    glm::floor, glm::fract, glm::inversesqrt, glm::length, glm::log2, glm::max, glm::min, glm::mix, glm::normalize,
    glm::radians, glm::sin, glm::smoothstep, glm::sqrt, glm::step, glm::tan, glm::uintBitsToFloat;
using glm::uint, glm::uvec3, glm::uvec4, glm::vec2, glm::vec3, glm::vec4;

/// Give it the tables that the functions which you call will read. Many read none.
struct ShaderLibrary {
    std::span<const vec4> frameTable;
    std::span<const vec4> crowdTable;
    std::span<const vec4> modeTable;
    std::span<const vec4> regionTable;
    std::span<const vec4> settingsTable;
    std::span<const vec4> boneTable;
    std::span<const SeatRecord> seatRecords;
    /// These two may be empty.
    std::span<const DisplayRecord> cardRecords;
    std::span<const SpriteRecord> spriteRecords;
    std::span<const LeafRecord> leafRecords;
    std::span<const CornerRecord> cornerRecords;
    std::span<const ReedRecord> reedRecords;

    static vec2 xy(const auto& whole) { return {whole.x, whole.y}; }
    static vec2 xz(const auto& whole) { return {whole.x, whole.z}; }
    static vec2 zw(vec4 whole) { return {whole.z, whole.w}; }
    static vec3 xyz(vec4 whole) { return whole; }
    static vec3 gsLinear(vec3 color) { return color * color; }

    vec4 gsFrameTexel(int index) const { return frameTable[index]; }
    vec4 gsCrowdTexel(int index) const { return crowdTable[index]; }
    vec4 gsCrowdSetting(int index) const { return crowdTable[index]; }
    vec4 gsFocusAndCrest() const { return frameTable[0]; }
    vec4 gsModeTexel(int mode, int texel) const { return modeTable[mode * gsTexelsPerMode + texel]; }
    vec4 gsRegionTexel(int region, int texel) const { return regionTable[region * gsTexelsPerRegion + texel]; }
    vec4 gsSettingsTexel(int index) const { return settingsTable[index]; }
    vec4 gsBoneTexel(int index) const { return boneTable[index]; }
    uvec4 gsSeatRecord(int index) const { return wordsAt<uvec4>(seatRecords, index); }
    uint gsCardRecord(int index) const { return cardRecords.empty() ? 0 : wordsAt<uint>(cardRecords, index); }
    uvec4 gsSpriteRecord(int index) const {
        return spriteRecords.empty() ? uvec4(0) : wordsAt<uvec4>(spriteRecords, index);
    }
    uvec3 gsLeafRecord(int index) const { return wordsAt<uvec3>(leafRecords, index); }
    uvec4 gsCornerRecord(int index) const { return wordsAt<uvec4>(cornerRecords, index); }
    uvec4 gsReedRecord(int index) const { return wordsAt<uvec4>(reedRecords, index); }

    template <class Words, class Record>
    static Words wordsAt(std::span<const Record> records, std::size_t index) {
        std::array<std::byte, sizeof(Words)> bytes{};
        std::memcpy(bytes.data(), std::as_bytes(records).subspan(index * sizeof(Words), sizeof(Words)).data(),
                    sizeof(Words));
        return std::bit_cast<Words>(bytes);
    }

#include "ShaderLibrary.inc"
};

} // namespace grandstand::glsl

namespace grandstand {

using glsl::ShaderLibrary;

/// As the vertex functions take them, anticlockwise from the bottom left.
inline const std::array<glm::vec2, 4> quadCorners{{{0, 0}, {1, 0}, {1, 1}, {0, 1}}};

/// Structs that hold floats alone, as the texels that they upload as.
template <class Row>
std::span<const glm::vec4> texelsOf(std::span<const Row> rows) {
    static_assert(sizeof(Row) % sizeof(glm::vec4) == 0);
    return {reinterpret_cast<const glm::vec4*>(rows.data()), rows.size_bytes() / sizeof(glm::vec4)};
}

/// Whether a member at `offset` begins that texel.
constexpr bool isAtTexel(std::size_t offset, int texel) {
    return offset == texel * sizeof(glm::vec4);
}

} // namespace grandstand
