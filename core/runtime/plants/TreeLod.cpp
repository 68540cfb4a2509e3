#include "core/runtime/plants/TreeLod.h"

#include "core/base/Hash.h"

namespace grandstand {
namespace {

constexpr int viewsAround = 8;
constexpr std::array viewElevations{glm::radians(8.0F), glm::radians(27.0F), glm::radians(46.0F), glm::radians(65.0F),
                                    glm::radians(90.0F)};
constexpr int topRow = static_cast<int>(viewElevations.size()) - 1;

ImpostorView viewFrom(float yaw, float elevation) {
    return {.right = across(yaw),
            .up = worldUp * std::cos(elevation) - facing(yaw) * std::sin(elevation),
            .back = facing(yaw) * std::cos(elevation) + worldUp * std::sin(elevation)};
}

/// How tall a crown that fills the hull as an ellipsoid looks.
float crownHeightFrom(const TreeHull& hull, float elevation) {
    return std::hypot(hull.halfHeight * std::cos(elevation), hull.radius * std::sin(elevation));
}

} // namespace

float reachOf(const TreeHull& hull) {
    return std::max(hull.radius, hull.halfHeight);
}

int detailLevel(float reachPixels) {
    return static_cast<int>(std::ranges::count_if(levelStarts, [&](float start) { return reachPixels < start; }));
}

std::size_t slotCount(std::size_t leaves, int halvings) {
    return (leaves + (std::size_t{1} << halvings) - 1) >> halvings;
}

std::size_t leafInSlot(std::size_t slot, int halvings) {
    for (; halvings > 0; --halvings) {
        slot = 2 * slot + (hashOf(slot, halvings) & 1);
    }
    return slot;
}

ImpostorView impostorView(const TreeHull& hull, int index) {
    const float elevation = viewElevations[index / viewsAround];
    ImpostorView view = viewFrom(fullTurn * static_cast<float>(index % viewsAround) / viewsAround, elevation);
    view.halfSize = {hull.radius, hull.halfHeight * view.up.y + hull.radius * view.back.y};
    return view;
}

ImpostorBillboard impostorBillboard(const TreeHull& hull, glm::vec3 back) {
    const float yaw = yawOf(back);
    const float elevation = std::asin(std::clamp(back.y, -1.0F, 1.0F));
    const auto row = static_cast<int>(
        std::ranges::min_element(viewElevations, {}, [&](float each) { return std::abs(each - elevation); }) -
        viewElevations.begin());
    const int column = static_cast<int>(std::lround(yaw / fullTurn * viewsAround) + viewsAround) % viewsAround;
    const int index = row * viewsAround + (row < topRow ? column : 0);
    const glm::vec2 half = impostorView(hull, index).halfSize;

    // The picture is of another elevation than the eye's, so it is drawn as tall as the tree would look.
    ImpostorView seen = viewFrom(yaw, elevation);
    seen.up *= crownHeightFrom(hull, elevation) / std::max(crownHeightFrom(hull, viewElevations[row]), 1e-6F);
    // The one from above keeps its bearing as the eye goes round.
    const float turn = row < topRow ? 0 : yaw;
    return {.view = index,
            .toRight = half.x * (seen.right * std::cos(turn) - seen.up * std::sin(turn)),
            .toTop = half.y * (seen.right * std::sin(turn) + seen.up * std::cos(turn))};
}

} // namespace grandstand
