#include "app/editor/tools/ProblemLocation.h"

#include "app/editor/tools/ViewRules.h"
#include "app/editor/widgets/Theme.h"
#include "core/project/ItemLookup.h"
#include "preview/cameras/OrbitPanZoom.h"

#include <QPainter>

#include <algorithm>

namespace grandstand {
namespace {

/// Every so many of `points`, so that at most `most` are left.
std::vector<glm::vec3> thinnedTo(const std::vector<glm::vec3>& points, std::size_t most) {
    std::vector<glm::vec3> kept;
    for (std::size_t index = 0; index < points.size(); index += (points.size() + most - 1) / most) {
        kept.push_back(points[index]);
    }
    return kept;
}

} // namespace

ProblemLocation locationOfSelectedProblem(const Workspace& workspace) {
    const Shared<Pack>& pack = workspace.baking.pack();
    if (!pack) {
        return {};
    }
    const Document& document = workspace.document;
    const glm::vec3 center = atHeight(pack->field().center, 0);
    ProblemLocation place;
    for (const Path& path : pathsTo(document.project(), document.selected())) {
        const ViewRules& rules = viewRulesOf(path);
        const Bounds bounds = rules.bounds(path, *pack, center);
        if (bounds.empty()) {
            continue;
        }
        place.bounds.add(bounds);
        place.points.push_back(bounds.center());
        // What has no front is best seen from outside the ground, where no stand is in the way.
        const float outwardYaw = yawOf(bounds.center() - center);
        place.front += facing(rules.framing(path, outwardYaw).yaw.value_or(outwardYaw));
    }
    place.front /= static_cast<float>(std::max<std::size_t>(place.points.size(), 1));
    if (const std::vector<glm::vec3>& seats = workspace.selectedProblem.seats(); !seats.empty()) {
        constexpr float surroundings = 2;
        place.bounds = {};
        place.points.clear();
        for (const glm::vec3 seat : seats) {
            place.points.push_back(seat + toChest);
            place.bounds.add(seat + toChest - surroundings);
            place.bounds.add(seat + toChest + surroundings);
        }
    }
    return place;
}

View clearestViewOf(const ProblemLocation& place, const Picker& picker) {
    constexpr std::size_t mostSightLines = 60;
    constexpr float fov = 50;
    // In degrees, the better first. What faces many ways is best seen from above.
    const bool facesOneWay = glm::length(place.front) > 0.5F;
    const std::array pitches =
        facesOneWay ? std::array{25.0F, 8.0F, 50.0F, 85.0F} : std::array{50.0F, 85.0F, 25.0F, 8.0F};
    constexpr std::array turns{0.0F, 45.0F, -45.0F, 90.0F, -90.0F, 135.0F, -135.0F, 180.0F};
    // A later view must show this much more to be chosen.
    constexpr double leastGain = 0.1;

    const auto isBlocked = picker.sightLineTest();
    const std::vector<glm::vec3> samples = thinnedTo(place.points, mostSightLines);
    const float frontYaw = facesOneWay ? yawOf(place.front) : 0;
    View best;
    double bestShare = -1;
    for (const float turn : turns) {
        for (const float pitch : pitches) {
            View view{.eye = facing(frontYaw + glm::radians(turn)) + worldUp * std::tan(glm::radians(pitch)),
                      .fov = fov};
            frameBounds(view, place.bounds);
            const auto seen = std::ranges::count_if(samples, [&](glm::vec3 at) { return !isBlocked(view.eye, at); });
            if (const double share = static_cast<double>(seen) / static_cast<double>(samples.size());
                share > bestShare + leastGain) {
                best = view;
                bestShare = share;
            }
        }
    }
    return best;
}

void drawSeatsAtFault(const OverlayPainter& overlay, const SelectedProblem& problem) {
    constexpr std::size_t mostRings = 3000;
    constexpr double ringMetres = 0.22;
    overlay.painter.setPen(QPen(theme::atFault, 1.5));
    overlay.painter.setBrush(Qt::NoBrush);
    for (const glm::vec3 seat : thinnedTo(problem.seats(), mostRings)) {
        overlay.ring(seat + toChest, ringMetres);
    }
}

} // namespace grandstand
