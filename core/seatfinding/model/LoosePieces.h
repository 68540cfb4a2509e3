#pragma once

#include "core/seatfinding/model/SearchableModel.h"

#include <cstdint>
#include <vector>

namespace grandstand {

/// For each triangle of `object`, the first of those that it is joined to by corners in the same place.
std::vector<std::uint32_t> piecesOf(const ModelObject& object, const SearchableModel& searchable);

/// For each triangle of `object`, whether its piece is more than `length` long, in the file's units.
std::vector<bool> inPiecesLongerThan(float length, const ModelObject& object, const SearchableModel& searchable);

} // namespace grandstand
