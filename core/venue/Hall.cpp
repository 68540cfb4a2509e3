#include "core/venue/Hall.h"

#include "core/venue/LampAndScoreboardCases.h"
#include <algorithm>
#include <cmath>

namespace grandstand {
namespace {

constexpr float hallGirderDepth = 1.6F;

void addGirder(Mesh& mesh, glm::vec3 from, glm::vec3 to) {
    constexpr float chordRadius = 0.14F;
    constexpr float strutRadius = 0.07F;
    constexpr float strutPairLength = 5;
    const glm::u8vec4 color = vertexColor(galvanisedSteel);
    mesh.addRod(from, to, chordRadius, chordRadius, 4, color);
    const int struts = 2 * static_cast<int>(glm::distance(from, to) / strutPairLength);
    const auto joint = [&](int index) {
        return glm::mix(from, to, static_cast<float>(index) / static_cast<float>(struts)) +
               worldUp * (index % 2 == 0 ? hallGirderDepth : 0);
    };
    for (int strut = 0; strut < struts; ++strut) {
        mesh.addRod(joint(strut), joint(strut + 1), strutRadius, strutRadius, 4, color);
    }
}

} // namespace

void addHallTo(Pack::Venue& venue, const Field& field, const Bounds& extent) {
    constexpr float roofClearance = 8.0F;
    constexpr float bayWidth = 9;
    constexpr float lampsOutsideSides = 3;
    constexpr float lampsBeyondEnds = 10;
    const auto level = static_cast<float>(field.level);
    const glm::vec2 floor = field.halfSize() + static_cast<float>(field.margin);
    const glm::vec3 room(2.5F, 0, 2.5F);
    const Bounds hall{extent.low - room - worldUp, extent.high + room + worldUp * roofClearance};
    Mesh shell;
    shell.addBox(hall, vertexColor(rgb(0x59606e)));
    const float girderLevel = hall.high.y - hallGirderDepth;
    const int bays = std::max(3, static_cast<int>((hall.high.x - hall.low.x) / bayWidth));
    for (int bay = 1; bay < bays; ++bay) {
        const float x = glm::mix(hall.low.x, hall.high.x, static_cast<float>(bay) / static_cast<float>(bays));
        addGirder(shell, {x, girderLevel, hall.low.z}, {x, girderLevel, hall.high.z});
        for (const float z : {-floor.y - lampsOutsideSides, floor.y + lampsOutsideSides}) {
            if (field.floodlights && std::abs(x) < floor.x + lampsBeyondEnds) {
                mountPanel({.center = {x, girderLevel - 0.6F, z}, .yaw = z < 0 ? 0.0 : 180.0, .size = {2, 0.6F}},
                           venue.lamps, shell);
            }
        }
    }
    if (field.scoreboard) {
        constexpr float widthPerHalfLength = 0.36F;
        constexpr float narrowest = 3.0F;
        constexpr float widest = 14.0F;
        const float width = std::clamp(widthPerHalfLength * floor.x, narrowest, widest);
        constexpr float leastHeight = 10;
        constexpr float shareUpToGirders = 0.6F;
        const glm::vec3 center(0, std::max(level + leastHeight, glm::mix(level, girderLevel, shareUpToGirders)), 0);
        for (const double yaw : {0, 90, 180, 270}) {
            const glm::vec3 out = facing(static_cast<float>(glm::radians(yaw))) * (width / 2 + 0.3F);
            constexpr float heightPerWidth = 0.4F;
            mountPanel({.center = center + out, .yaw = yaw, .size = {width, heightPerWidth * width}}, venue.scoreboards,
                       shell);
            shell.addRod(center + 0.9F * out, atHeight(inPlan(0.9F * out), hall.high.y), 0.04F, 0.04F, 4,
                         vertexColor(housingColor));
        }
        const glm::vec3 half(width / 2 + 0.1F, 0.2F * width + 0.2F, width / 2 + 0.1F);
        shell.addBox({center - half, center + half}, vertexColor(housingColor));
    }
    venue.hall = {{"Hall", field.id, share(Model{{{shell}}}), field.frame().matrix()}};
}

} // namespace grandstand
