#pragma once

#include "core/project/items/PaintRuns.h"
#include "core/project/schema/Schema.h"

#include <array>

namespace grandstand {

/// What is built under a block's spectators.
enum class Structure { Solid, Tier, Seats, None };
inline constexpr std::array<std::string_view, 4> structureNames{"solid", "tier", "seats", "none"};

enum class Stagger { None, Rows, Billboards };
inline constexpr std::array<std::string_view, 3> staggerNames{"none", "rows", "cards"};

/// Evenly spaced seats on a straight line, from left to right as seen from the field. They are in their block's own
/// frame, whose origin is its position and in which it faces +Z.
struct SeatRun {
    int row = 0;
    int count = 1;
    glm::dvec3 from{0};
    glm::dvec3 to{0};
    /// Of the first and the last seat, in degrees.
    glm::dvec2 yaws{0};

    bool operator==(const SeatRun&) const = default;
};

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
    bool terrace = false;
    bool onGround = false;
    Stagger stagger = Stagger::None;
    int staggerSeats = 4;
    int spacing = 1;
    int entrances = 0;
    double entranceWidth = 2.4;
    int entranceRow = 6;
    int entranceRows = 5;
    bool hidden = false;
    bool locked = false;
    /// Seats that were found on a model or imported, in order of row. Where there are any, they stand in for the rows
    /// that the parameters describe.
    std::vector<SeatRun> listed;
    /// Seats whose region is not the block's own. PaintLayers.h describes this and the other kinds of paint.
    Paint paint;
    /// Replaces the region's occupancy.
    Paint occupancy;
    /// How much light a seat loses.
    Paint shade;
    /// The colour of the card that a seat's spectator raises.
    Paint display;
    Paint removed;
    /// The `CardDisplay` that made its cards, which need not exist.
    Id cardDisplay;
    /// Its listed seats were copied by the artist, and so are not those of its stand's model.
    bool copied = false;
    /// Its listed seats were laid on its stand's model by the artist, with the row brush or on bare seating.
    bool laid = false;

    /// Whether a reload of its stand's model replaces it.
    bool isFound() const { return !listed.empty() && !copied && !laid; }

    bool hasChairs() const { return !terrace && !onGround; }
};

struct Stand : Item {
    Color seatColor = rgb(0x2f5fa8);
    bool roof = false;
    double roofDepth = 16;
    double roofHeight = 5;
    List<Block> blocks;
    bool hidden = false;
    bool locked = false;
    /// The model that its listed seats were found on.
    Id model;
};

/// What a reload has taken from a stand: its name and settings, and blocks that list only the seats that went.
struct LostStand : Stand {};

/// Whether the editor leaves a block out of sight, or out of reach of its tools.
inline bool isHidden(const Stand& stand, const Block& block) {
    return stand.hidden || block.hidden;
}

inline bool isOutOfReach(const Stand& stand, const Block& block) {
    return isHidden(stand, block) || stand.locked || block.locked;
}

template <>
const Schema& schemaOf<Block>();
template <>
const Schema& schemaOf<Stand>();
template <>
const Schema& schemaOf<LostStand>();

/// Of the `Block`s of a lost stand.
const Schema& lostBlockSchema();

} // namespace grandstand
