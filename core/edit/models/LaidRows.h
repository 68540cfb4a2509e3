#pragma once

#include "core/seatfinding/bare/BareSeating.h"

#include <span>

// Seats that the artist lays on a model, with the row brush or on bare seating. Their blocks are in stands that name
// the model, so they move with it, and a search for seats keeps them.

namespace grandstand {

/// Adds those seats of `rows` that no seat of the project is in the way of, and gives their number. They join the laid
/// blocks that they touch, which keep their paint. On failure nothing has changed.
Result<std::size_t> addLaidRows(Project& project, const Id& model, std::span<const Row> rows);

/// Likewise for each of `areas`.
Result<std::size_t> seatBareAreas(Project& project, std::span<const BareArea> areas);

/// Keeps `area` from being listed again.
Result<> dismissBareArea(Project& project, const BareArea& area);

bool hasLaidRows(const Project& project, const Id& model);

/// Scales the laid seats and the dismissed areas of `model` about its origin, as it has been.
void scaleLaidRows(Project& project, const Id& model, double factor);

/// After a model's file has changed, moves each laid block whose surface has gone by the one of `moves` that puts it
/// on the model again, or else straight up or down onto it. A block that nothing fits stays where it is.
void resettleLaidRows(Project& project, const Id& model, const SearchableModel& searchable,
                      std::span<const glm::vec3> moves);

/// Takes out of `found` the seats that the laid seats of `model` are in the way of, and gives their number.
std::size_t leaveOutLaidPlaces(const Project& project, const Id& model, std::vector<Stand>& found);

} // namespace grandstand
