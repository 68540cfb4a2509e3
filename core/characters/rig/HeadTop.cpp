#include "core/characters/rig/HeadTop.h"

#include <map>

namespace grandstand {

HeadTop::HeadTop(const RiggedModel& model, const HumanoidMap& humanoid) {
    std::map<int, std::vector<const RiggedVertex*>> byJoint;
    for (const int head : {humanoid[HumanoidBone::Head], 0}) {
        for (const RiggedPart& part : model.parts) {
            for (const RiggedVertex& vertex : part.vertices) {
                if (isUnder(model.joints, vertex.joints.x, head)) {
                    byJoint[vertex.joints.x].push_back(&vertex);
                }
            }
        }
        if (!byJoint.empty()) {
            break;
        }
    }
    // Of the vertices that follow one joint, only the outermost can ever be on top.
    constexpr int directions = 96;
    constexpr float goldenAngle = 2.39996F;
    for (const auto& [joint, vertices] : byJoint) {
        std::vector<const RiggedVertex*> outermost;
        for (int index = 0; index < directions; ++index) {
            const float up = 1 - 2 * static_cast<float>(index) / (directions - 1);
            const glm::vec3 direction =
                facing(goldenAngle * static_cast<float>(index)) * std::sqrt(1 - up * up) + worldUp * up;
            const RiggedVertex* farthest = *std::ranges::max_element(
                vertices, {}, [&](const RiggedVertex* vertex) { return glm::dot(vertex->position, direction); });
            if (std::ranges::count(outermost, farthest) == 0) {
                outermost.push_back(farthest);
                m_vertices.push_back(*farthest);
            }
        }
    }
}

Bounds HeadTop::boundsIn(std::span<const glm::mat4> skinMatrices) const {
    Bounds bounds;
    for (const RiggedVertex& vertex : m_vertices) {
        bounds.add(skinned(vertex, skinMatrices).position);
    }
    return bounds;
}

} // namespace grandstand
