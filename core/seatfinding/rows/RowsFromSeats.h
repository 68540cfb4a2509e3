#pragma once

#include "core/base/Id.h"
#include "core/seatfinding/rows/Row.h"

#include <optional>
#include <span>
#include <vector>

namespace grandstand {

/// A seat that is in no row yet.
struct LooseSeat {
    glm::vec3 position{0};
    /// In radians. Without it the seat faces down the rake or, on the flat, towards the field's centre.
    std::optional<float> yaw;
    Id region;
};

/// Strings neighbours together. Every seat is in one row, as a spot whose source is its index.
std::vector<Row> rowsOf(std::span<const LooseSeat> seats);

} // namespace grandstand
