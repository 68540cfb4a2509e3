#include "core/formats/models/rigs/SkinBinder.h"

#include <glm/gtc/matrix_inverse.hpp>

namespace grandstand {
namespace {

/// One that flattens all it holds has none, and gives the identity.
glm::mat4 inverseOrIdentity(const glm::mat4& matrix) {
    const glm::dmat4 exact(matrix);
    return glm::determinant(exact) != 0 ? glm::mat4(glm::inverse(exact)) : glm::mat4(1);
}

std::vector<RiggedVertex> verticesMovedBy(const Mesh& mesh, const glm::mat4& transform) {
    const glm::dmat3 linear{glm::mat3(transform)};
    const double volume = std::abs(glm::determinant(linear));
    const glm::mat3 turn = volume > 0 ? glm::mat3(glm::inverseTranspose(linear) * std::cbrt(volume)) : glm::mat3(1);
    std::vector<RiggedVertex> moved;
    moved.reserve(mesh.vertices.size());
    for (const Vertex& vertex : mesh.vertices) {
        moved.push_back({{transform * glm::vec4(vertex.position, 1), unitOr(turn * vertex.normal, worldUp), vertex.uv,
                          vertex.color}});
    }
    return moved;
}

/// The mesh's own, each with at least one joint, and with a sum of 1.
std::vector<SourceWeights> completedWeights(const SourceMesh& mesh, const SourceSkin& skin) {
    std::vector<glm::vec3> origins;
    for (std::size_t joint = 0; joint < skin.nodes.size(); ++joint) {
        origins.emplace_back(inverseOrIdentity(skin.inverseBinds[joint])[3]);
    }
    std::vector<SourceWeights> all = mesh.weights;
    for (std::size_t index = 0; index < all.size(); ++index) {
        if (all[index].weights.x <= 0) {
            const auto nearest = std::ranges::min_element(origins, {}, [&](glm::vec3 origin) {
                return glm::distance(origin, mesh.mesh.vertices[index].position);
            });
            all[index].add(static_cast<std::uint32_t>(nearest - origins.begin()), 1);
        }
        all[index].weights /= glm::dot(all[index].weights, glm::vec4(1));
    }
    return all;
}

} // namespace

SkinBinder::SkinBinder(std::vector<Joint>& joints) : m_joints(joints), m_bindings(joints.size()) {
    const std::vector<glm::mat4> matrices = jointMatricesOf(joints, restPoseOf(joints));
    for (std::size_t joint = 0; joint < joints.size(); ++joint) {
        joints[joint].inverseBind = inverseOrIdentity(matrices[joint]);
    }
}

int SkinBinder::jointWith(int joint, const glm::mat4& inverseBind, const Bounds& bounds) {
    constexpr float shareOfSize = 2e-4F;
    for (const int known : m_bindings[joint]) {
        const glm::mat4 change = inverseOrIdentity(m_joints[known].inverseBind) * inverseBind;
        float farthest = 0;
        for (int corner = 0; corner < 8; ++corner) {
            const glm::vec4 point(bounds.corner(corner), 1);
            farthest = std::max(farthest, glm::distance(change * point, point));
        }
        if (farthest <= shareOfSize * (bounds.radius() + glm::length(bounds.center()))) {
            return known;
        }
    }
    if (m_bindings[joint].empty()) {
        m_joints[joint].inverseBind = inverseBind;
        return m_bindings[joint].emplace_back(joint);
    }
    m_joints.push_back({"(binding " + std::to_string(m_joints.size()) + ")", joint, {}, inverseBind});
    return m_bindings[joint].emplace_back(static_cast<int>(m_joints.size()) - 1);
}

Result<std::vector<RiggedVertex>> SkinBinder::bindSkinned(const SourceMesh& mesh, const SourceSkin& skin,
                                                          std::span<const int> jointOfNode) {
    const std::vector<SourceWeights> weights = completedWeights(mesh, skin);
    std::vector<float> loads(skin.nodes.size());
    for (const SourceWeights& each : weights) {
        for (int place = 0; place < 4 && each.weights[place] > 0; ++place) {
            if (each.joints[place] >= loads.size()) {
                return fail("a vertex follows a joint that its skin lacks");
            }
            loads[each.joints[place]] += each.weights[place];
        }
    }
    // The space is taken from a joint that an earlier mesh has bound, where there is one.
    const auto jointAt = [&](std::size_t place) { return jointOfNode[skin.nodes[place]]; };
    const auto rankOf = [&](std::size_t place) {
        return std::pair(loads[place] > 0 && !m_bindings[jointAt(place)].empty(), loads[place]);
    };
    std::size_t leader = 0;
    for (std::size_t place = 0; place < loads.size(); ++place) {
        leader = rankOf(place) > rankOf(leader) ? place : leader;
    }
    const glm::mat4 toShared = inverseOrIdentity(m_joints[jointAt(leader)].inverseBind) * skin.inverseBinds[leader];
    const glm::mat4 fromShared = inverseOrIdentity(toShared);
    std::vector<RiggedVertex> vertices = verticesMovedBy(mesh.mesh, toShared);
    Bounds bounds;
    for (const RiggedVertex& vertex : vertices) {
        bounds.add(vertex.position);
    }
    std::vector<int> joints(loads.size());
    for (std::size_t place = 0; place < loads.size(); ++place) {
        joints[place] = loads[place] > 0 ? jointWith(jointAt(place), skin.inverseBinds[place] * fromShared, bounds) : 0;
    }
    for (std::size_t index = 0; index < vertices.size(); ++index) {
        vertices[index].weights = weights[index].weights;
        for (int place = 0; place < 4 && weights[index].weights[place] > 0; ++place) {
            vertices[index].joints[place] = static_cast<std::uint16_t>(joints[weights[index].joints[place]]);
        }
    }
    return vertices;
}

std::vector<RiggedVertex> SkinBinder::bindRigid(const Mesh& mesh, int joint, const glm::mat4& transform) {
    if (m_bindings[joint].empty()) {
        m_bindings[joint].push_back(joint);
    }
    std::vector<RiggedVertex> vertices =
        verticesMovedBy(mesh, inverseOrIdentity(m_joints[joint].inverseBind) * transform);
    for (RiggedVertex& vertex : vertices) {
        vertex.joints.x = static_cast<std::uint16_t>(joint);
    }
    return vertices;
}

} // namespace grandstand
