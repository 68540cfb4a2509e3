#include "core/runtime/plants/LeafOrientation.h"

#include "core/runtime/tables/PlantSettings.h"
#include "core/runtime/tables/ShaderLibrary.h"

namespace grandstand {
namespace {

ShaderLibrary::GsLeafTurning turningOf(const LeafTurning& turning, Pack::Facing facing) {
    const LeafSettings settings{.turning = settingsOf(turning, facing)};
    return ShaderLibrary{.settingsTable = texelsOf(std::span(&settings, 1))}.gsLeafTurning();
}

ShaderLibrary::GsLeaf leafOf(const Pack::LeafGroup& group, std::size_t leaf) {
    return ShaderLibrary{.leafRecords = *group.leaves}.gsLeaf(static_cast<int>(leaf));
}

} // namespace

glm::vec3 spreadDirection(const LeafTurning& turning, std::uint32_t seed) {
    return ShaderLibrary().gsSpreadDirection(turningOf(turning, Pack::Facing::Fixed), seed);
}

glm::vec3 leafNormal(const Pack::LeafGroup& group, std::size_t leaf, const LeafView& view) {
    return ShaderLibrary().gsAimLeaf(turningOf(group, group.facing), leafOf(group, leaf), view.eye, view.back).normal;
}

std::array<glm::vec3, 4> leafCorners(const Pack::LeafGroup& group, std::size_t leaf, glm::vec3 normal, float scale) {
    const ShaderLibrary library;
    const ShaderLibrary::GsLeafTurning turning = turningOf(group, group.facing);
    const ShaderLibrary::GsLeaf own = leafOf(group, leaf);
    const glm::vec3 right = library.gsOnLeaf(turning, own, normal, {1, 0});
    const glm::vec3 up = library.gsOnLeaf(turning, own, normal, {0, 1});
    std::array<glm::vec3, 4> corners{};
    std::ranges::transform(quadCorners, corners.begin(), [&](glm::vec2 corner) {
        const glm::vec2 metres = library.gsLeafCorner(own, group.size, scale, corner);
        return own.anchor + right * metres.x + up * metres.y;
    });
    return corners;
}

bool isInSeason(std::size_t leaf, double share) {
    return ShaderLibrary().gsIsInSeason(static_cast<int>(leaf), static_cast<float>(share));
}

glm::vec3 seasonalColor(glm::vec3 texel, glm::vec3 tint, float blend, const SeasonLook& look) {
    const ShaderLibrary library;
    const auto [own, turned] = library.gsLeafColors(tint, blend, unitColor(look.color), static_cast<float>(look.turn));
    return library.gsLeafAlbedo(texel, own, turned);
}

glm::vec3 leafTint(const Pack::LeafGroup& group, std::size_t leaf, int corner) {
    return ShaderLibrary{.cornerRecords = *group.corners}.gsLeafTint(leafOf(group, leaf), unitColor(group.color),
                                                                     unitColor(group.secondColor),
                                                                     group.corners.size() > 0, quadCorners[corner]);
}

} // namespace grandstand
