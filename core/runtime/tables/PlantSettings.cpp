#include "core/runtime/tables/PlantSettings.h"

#include "core/runtime/tables/GuardBand.h"
#include "core/runtime/tables/ShaderLibrary.h"

namespace grandstand {

static_assert(isAtTexel(offsetof(TreeSettings, atlas), ShaderLibrary::gsAtlasTexel) &&
              isAtTexel(offsetof(TreeSettings, sway), ShaderLibrary::gsSpeciesTexel) &&
              isAtTexel(offsetof(TreeSettings, hullCenter), ShaderLibrary::gsHullTexel));
static_assert(isAtTexel(offsetof(LeafSettings, turning.facing), ShaderLibrary::gsLeafFacingTexel) &&
              isAtTexel(offsetof(LeafSettings, turning.spread), ShaderLibrary::gsLeafSpreadTexel) &&
              isAtTexel(offsetof(LeafSettings, size), ShaderLibrary::gsLeafSizeTexel) &&
              isAtTexel(offsetof(LeafSettings, colors), ShaderLibrary::gsLeafColorsTexel) &&
              isAtTexel(offsetof(LeafSettings, levels), ShaderLibrary::gsLeafLevelsTexel) &&
              isAtTexel(offsetof(LeafSettings, seasons), ShaderLibrary::gsLeafSeasonsTexel) &&
              isAtTexel(offsetof(LeafSettings, turns), ShaderLibrary::gsLeafTurnsTexel));
static_assert(isAtTexel(offsetof(ReedSettings, size), ShaderLibrary::gsReedSizeTexel) &&
              isAtTexel(offsetof(ReedSettings, along), ShaderLibrary::gsReedAlongTexel) &&
              isAtTexel(offsetof(ReedSettings, colors), ShaderLibrary::gsReedColorsTexel));
static_assert(static_cast<int>(Pack::Facing::Eye) == ShaderLibrary::gsFacesEye &&
              static_cast<int>(Pack::Facing::Screen) == ShaderLibrary::gsFacesScreen &&
              static_cast<int>(Pack::Facing::ScreenRandom) == ShaderLibrary::gsFacesScreenRandom &&
              static_cast<int>(Reaim::Eye) == ShaderLibrary::gsReaimsToEye &&
              static_cast<int>(Reaim::Redraw) == ShaderLibrary::gsReaimsByRedraw &&
              static_cast<int>(LeafSpread::Pyramid) == ShaderLibrary::gsSpreadsInPyramid &&
              static_cast<int>(LeafSpread::Cone) == ShaderLibrary::gsSpreadsInCone);

TreeSettings settingsOf(const Pack::Species& species, const Shared<Atlas>& atlas) {
    constexpr float leastHeight = 0.1F;
    return {.atlas = texelsDescribing(atlas),
            .sway = static_cast<float>(species.sway),
            .height = std::max(species.bounds.high.y, leastHeight),
            .hullRadius = species.hull.radius,
            .hullHalfHeight = species.hull.halfHeight,
            .hullCenter = {species.hull.center, 0}};
}

LeafTurningTexels settingsOf(const LeafTurning& turning, Pack::Facing facing) {
    return {.facing = static_cast<float>(facing),
            .upright = static_cast<float>(turning.upright),
            .onlyFailing = static_cast<float>(turning.onlyFailing),
            .reaim = static_cast<float>(turning.reaim),
            .spread = static_cast<float>(turning.spread),
            .spreadAngles = glm::radians(glm::dvec2(turning.spreadAcross, turning.spreadUp)),
            .guardSine = std::sin(guardBand(turning.guardAngle))};
}

LeafSettings settingsOf(const Pack::Species& species, const Pack::LeafGroup& group) {
    LeafSettings settings{.tree = settingsOf(species, group.atlas),
                          .turning = settingsOf(group, group.facing),
                          .size = group.size,
                          .leafCount = static_cast<float>(group.leaves.size()),
                          .hasCorners = static_cast<float>(group.corners.size() > 0),
                          .colors = {{{unitColor(group.color), 0}, {unitColor(group.secondColor), 0}}}};
    std::ranges::transform(group.levels, settings.levels.begin(),
                           [](const LeafLevel& level) { return glm::vec4(level.halvings, level.scale, 0, 0); });
    for (int season = 0; const SeasonLook& look : group.seasons) {
        settings.seasons[season] = {unitColor(look.color), look.share};
        settings.turns[season++] = static_cast<float>(look.turn);
    }
    return settings;
}

ReedSettings settingsOf(const ReedBillboards& bed, std::size_t index) {
    return {.atlas = texelsDescribing(bed.atlas),
            .size = bed.size,
            .amplitude = static_cast<float>(bed.amplitude),
            .liesLevel = static_cast<float>(bed.horizontal),
            .along = facing(static_cast<float>(glm::radians(bed.yaw))),
            .bed = static_cast<float>(index),
            .colors = {{{unitColor(bed.color), 0}, {unitColor(bed.secondColor), 0}}}};
}

} // namespace grandstand
