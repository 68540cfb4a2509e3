#include "core/characters/rig/RestShape.h"

namespace grandstand {

RestShape::RestShape(const RiggedModel& model) : m_joints(model.joints), m_measures(model.joints.size()) {
    const JointPose rest = restPoseOf(m_joints);
    const std::vector<glm::mat4> skin = skinMatricesOf(m_joints, rest);
    std::vector<std::vector<glm::vec3>> points;
    Bounds bounds;
    for (const RiggedPart& part : model.parts) {
        points.emplace_back();
        for (const RiggedVertex& vertex : part.vertices) {
            bounds.add(points.back().emplace_back(skinned(vertex, skin).position));
        }
    }
    const float radius = !bounds.empty() && bounds.radius() > 0 ? bounds.radius() : 1;
    const auto inUnits = [&](glm::vec3 point) { return (point - bounds.center()) / radius; };
    float total = std::numeric_limits<float>::min();
    for (std::size_t index = 0; index < points.size(); ++index) {
        const RiggedPart& part = model.parts[index];
        for (std::size_t first = 0; first + 2 < part.indices.size(); first += 3) {
            const auto corner = [&](int which) { return inUnits(points[index][part.indices[first + which]]); };
            const Facet facet{(corner(0) + corner(1) + corner(2)) / 3.0F,
                              glm::length(glm::cross(corner(1) - corner(0), corner(2) - corner(0))),
                              part.vertices[part.indices[first]].joints.x};
            m_facets.push_back(facet);
            total += facet.area;
            for (int which = 0; which < 3; ++which) {
                const RiggedVertex& vertex = part.vertices[part.indices[first + which]];
                for (int influence = 0; influence < 4 && vertex.weights[influence] > 0; ++influence) {
                    Measures& measures = m_measures[vertex.joints[influence]];
                    measures.own += facet.area * vertex.weights[influence] / 3;
                    measures.moment += facet.area * vertex.weights[influence] / 3 * corner(which);
                }
            }
        }
    }
    for (Facet& facet : m_facets) {
        facet.area /= total;
    }
    const std::vector<glm::mat4> matrices = jointMatricesOf(m_joints, rest);
    for (int joint = 0; joint < jointCount(); ++joint) {
        Measures& measures = m_measures[joint];
        measures.position = inUnits(matrices[joint][3]);
        measures.isMirrored = glm::determinant(glm::dmat3(matrices[joint])) < 0;
        measures.carried = measures.own /= total;
        measures.moment /= total;
    }
    for (int joint = jointCount() - 1; joint > 0; --joint) {
        m_measures[parentOf(joint)].carried += m_measures[joint].carried;
        m_measures[parentOf(joint)].moment += m_measures[joint].moment;
    }
}

int RestShape::commonAncestorOf(int first, int second) const {
    return grandstand::commonAncestorOf(m_joints, first, second);
}

glm::vec3 RestShape::carriedMiddleOf(int joint) const {
    const Measures& measures = m_measures[joint];
    return measures.carried > 0 ? measures.moment / measures.carried : measures.position;
}

float RestShape::reachOf(int joint) const {
    float reach = 0;
    for (const Facet& facet : m_facets) {
        if (isUnder(facet.joint, joint)) {
            reach = std::max(reach, glm::distance(facet.middle, positionOf(joint)));
        }
    }
    return reach;
}

std::vector<int> RestShape::chainFrom(int joint) const {
    std::vector<int> chain;
    while (joint >= 0) {
        chain.push_back(std::exchange(joint, -1));
        for (int child = chain.back() + 1; child < jointCount(); ++child) {
            if (parentOf(child) == chain.back() && carriedShareOf(child) > (joint < 0 ? 0 : carriedShareOf(joint))) {
                joint = child;
            }
        }
    }
    return chain;
}

} // namespace grandstand
