#pragma once

#include "core/project/Paint.h"
#include "core/project/Schema.h"

#include <array>

namespace grandstand {

/// What is built under a block's spectators.
enum class Structure { Solid, Tier, Seats, None };
inline constexpr std::array<std::string_view, 4> structureNames{"solid", "tier", "seats", "none"};

/// A run of rows between aisles, with half an aisle on each side.
struct Block : Item {
    int number = 0;
    glm::dvec3 position{0, 1, 0};
    double yaw = 0;
    double width = 13.2;
    double curve = 0;
    int rows = 15;
    double rowDepth = 0.8;
    double rise = 0.4;
    double seatWidth = 0.5;
    double aisle = 1.2;
    Structure structure = Structure::Solid;
    Id region;
    int waveGroup = 0;
    double brightness = 1;
    Color tint{255};
    /// Seats whose region is not the block's own.
    Paint paint;
};

struct Stand : Item {
    Color seatColor = rgb(0x2f5fa8);
    bool roof = false;
    double roofDepth = 16;
    double roofHeight = 5;
    List<Block> blocks;
};

template <>
const Schema& schemaOf<Block>();
template <>
const Schema& schemaOf<Stand>();

} // namespace grandstand
