#include "core/venue/Hall.h"

#include "core/venue/LampAndScoreboardCases.h"
#include <algorithm>
#include <cmath>

namespace grandstand {
namespace {

void addGirder(Mesh& mesh, glm::vec3 from, glm::vec3 to) {
    const glm::u8vec4 color = vertexColor(galvanisedSteel);
    mesh.addRod(from, to, 0.14F, 0.14F, 4, color);
    const int struts = 2 * static_cast<int>(glm::distance(from, to) / 5);
    const auto joint = [&](int index) {
        return glm::mix(from, to, static_cast<float>(index) / static_cast<float>(struts)) +
               worldUp * (index % 2 == 0 ? 1.6F : 0);
    };
    for (int strut = 0; strut < struts; ++strut) {
        mesh.addRod(joint(strut), joint(strut + 1), 0.07F, 0.07F, 4, color);
    }
}

} // namespace

void addHallTo(Pack::Venue& venue, const Field& field, const Bounds& extent) {
    const auto level = static_cast<float>(field.level);
    const glm::vec2 floor = field.halfSize() + static_cast<float>(field.margin);
    const glm::vec3 room(2.5F, 0, 2.5F);
    const Bounds hall{extent.low - room - worldUp, extent.high + room + worldUp * 8.0F};
    Mesh shell;
    shell.addBox(hall, vertexColor(rgb(0x59606e)));
    const float girderLevel = hall.high.y - 1.6F;
    const int bays = std::max(3, static_cast<int>((hall.high.x - hall.low.x) / 9));
    for (int bay = 1; bay < bays; ++bay) {
        const float x = glm::mix(hall.low.x, hall.high.x, static_cast<float>(bay) / static_cast<float>(bays));
        addGirder(shell, {x, girderLevel, hall.low.z}, {x, girderLevel, hall.high.z});
        for (const float z : {-floor.y - 3, floor.y + 3}) {
            if (field.floodlights && std::abs(x) < floor.x + 10) {
                mountPanel({.center = {x, girderLevel - 0.6F, z}, .yaw = z < 0 ? 0.0 : 180.0, .size = {2, 0.6F}},
                           venue.lamps, shell);
            }
        }
    }
    if (field.scoreboard) {
        const float width = std::clamp(0.36F * floor.x, 3.0F, 14.0F);
        const glm::vec3 center(0, std::max(level + 10, glm::mix(level, girderLevel, 0.6F)), 0);
        for (const double yaw : {0, 90, 180, 270}) {
            const glm::vec3 out = facing(static_cast<float>(glm::radians(yaw))) * (width / 2 + 0.3F);
            mountPanel({.center = center + out, .yaw = yaw, .size = {width, 0.4F * width}}, venue.scoreboards, shell);
            shell.addRod(center + 0.9F * out, atHeight(inPlan(0.9F * out), hall.high.y), 0.04F, 0.04F, 4,
                         vertexColor(housingColor));
        }
        const glm::vec3 half(width / 2 + 0.1F, 0.2F * width + 0.2F, width / 2 + 0.1F);
        shell.addBox({center - half, center + half}, vertexColor(housingColor));
    }
    venue.hall = {{"Hall", field.id, share(Model{{{shell}}}), field.frame().matrix()}};
}

} // namespace grandstand
