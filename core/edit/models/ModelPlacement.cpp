#include "core/edit/models/ModelPlacement.h"

#include "core/edit/models/SearchableFile.h"
#include "core/seatfinding/field/PlayingArea.h"

namespace grandstand {

PlacedModel ModelPlacement::appliedTo(const std::string& path, const SearchableFile& file, const Field& field) const {
    PlacedModel placed{
        .file = path, .scale = scale.value_or(file.metresPerUnit), .up = up.value_or(file.up), .yaw = file.yaw};
    if (center) {
        placed = centred(*file.searchable, placed, field, yaw);
    } else {
        placed.yaw += yaw.value_or(0);
    }
    placed.offset += offset;
    return placed;
}

} // namespace grandstand
