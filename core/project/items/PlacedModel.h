#pragma once

#include "core/project/items/LocatedTexture.h"
#include "core/project/items/Stands.h"
#include "core/project/items/UpAxis.h"

namespace grandstand {

/// What seats are found on.
enum class SeatSource { Any, Treads, Ramps, Chairs };
inline constexpr std::array<std::string_view, 4> seatSourceNames{"any", "treads", "ramps", "chairs"};

/// Keeps a found block that the artist has deleted from being found again.
struct DeletedBlock : Item {
    /// The middle of its seats, before the model's yaw and offset.
    glm::dvec3 center{0};
};

/// Keeps bare seating that the artist wants bare from being listed again.
struct DismissedArea : Item {
    /// A point on it, before the model's yaw and offset.
    glm::dvec3 point{0};
};

/// Scenery from a file of the artist's own.
struct PlacedModel : Item {
    std::string file;
    double scale = 1;
    UpAxis up = UpAxis::Y;
    glm::dvec3 offset{0};
    double yaw = 0;
    /// How seats are found on it, kept for the next reload.
    SeatSource seatsOn = SeatSource::Any;
    /// Names between semicolons. Empty is all.
    std::string parts;
    double seatWidth = 0.5;
    double rowDepth = 0.8;
    bool addAisles = false;
    int seatsBetweenAisles = 28;
    double aisle = 1.2;
    bool addChairs = false;
    /// `shapeDigestOf` the model on which its seats were last found. Empty where that is unknown.
    std::string seatedShape;
    List<LocatedTexture> textures;
    List<DeletedBlock> deletedBlocks;
    /// The scale and the up axis with which its seats were last found. They count only with a `seatedShape`.
    double seatedScale = 1;
    UpAxis seatedUp = UpAxis::Y;
    /// Seats that a reload did not find again, until one does or the artist discards them.
    List<LostStand> lostStands;
    List<DismissedArea> dismissedAreas;
    bool floodlights = false;
    /// Words between semicolons, as `modelFloodlights` takes them.
    std::string lampNames;
};

template <>
const Schema& schemaOf<DeletedBlock>();
template <>
const Schema& schemaOf<DismissedArea>();
template <>
const Schema& schemaOf<PlacedModel>();

} // namespace grandstand
