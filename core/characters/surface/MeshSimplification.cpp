#include "core/characters/surface/MeshSimplification.h"

#include "core/characters/surface/BuriedSurfaces.h"
#include "core/characters/surface/CollapsedLevel.h"

#include <meshoptimizer.h>

#include <numeric>

namespace grandstand {
namespace {

struct LevelBudget {
    std::size_t triangles = 0;
    /// In metres.
    float mostMove = 0;
};

constexpr std::array<LevelBudget, characterLevelCount> levelBudgets{{{8000, 0.004F}, {1200, 0.02F}, {450, 0.04F}}};

/// Below this, a model is seldom built in layers.
constexpr std::size_t leastTrianglesToBury = 6000;

/// What the caricature does to the vertices of one joint.
struct JointStress {
    float scale = 1;
    glm::vec3 shift{0};
};

float sizeOfSkinUnder(const RiggedModel& model, int joint) {
    Bounds bounds;
    for (const RiggedPart& part : model.parts) {
        for (const RiggedVertex& vertex : part.vertices) {
            if (isUnder(model.joints, vertex.joints.x, joint)) {
                bounds.add(vertex.position);
            }
        }
    }
    return bounds.empty() ? 1 : 2 * bounds.radius();
}

/// The head and the hands are enlarged. A limb gets a kink at each joint, so that it keeps vertices there to bend with.
std::vector<JointStress> stressesOf(const RiggedModel& model, const HumanoidMap& humanoid) {
    using enum HumanoidBone;
    constexpr glm::vec3 kink{0, 0, 0.035F};
    std::vector<JointStress> stresses(model.joints.size());
    for (int joint = 1; joint < std::ssize(model.joints); ++joint) {
        const auto isOneOf = [&](std::initializer_list<HumanoidBone> bones) {
            return std::ranges::any_of(bones, [&](HumanoidBone bone) { return humanoid[bone] == joint; });
        };
        JointStress& stress = stresses[joint] = stresses[model.joints[joint].parent];
        if (isOneOf({Head, LeftHand, RightHand})) {
            const float wanted = joint == humanoid[Head] ? 0.6F : 0.4F;
            const float scale = std::clamp(wanted / sizeOfSkinUnder(model, joint), 1.0F, 1.5F);
            const glm::vec3 pivot = glm::inverse(model.joints[joint].inverseBind)[3];
            stress.shift += std::isfinite(glm::length(pivot)) ? pivot * (stress.scale - scale) : glm::vec3(0);
            stress.scale = scale;
        } else if (isOneOf({LeftForearm, RightForearm, LeftShin, RightShin})) {
            stress.shift += kink;
        } else if (isOneOf({LeftUpperArm, RightUpperArm, LeftThigh, RightThigh})) {
            stress.shift -= kink;
        } else if (!humanoid.isHumanoid()) {
            stress.shift += glm::vec3(kink.z / 3, 0, 0);
        }
    }
    return stresses;
}

DetailLevel wholeLevelOf(const RiggedModel& model, const HumanoidMap& humanoid) {
    const std::vector<JointStress> stresses = stressesOf(model, humanoid);
    DetailLevel level;
    for (int index = 0; index < std::ssize(model.parts); ++index) {
        for (const std::uint32_t vertex : model.parts[index].indices) {
            level.indices.push_back(static_cast<std::uint32_t>(vertex + level.vertices.size()));
        }
        for (const RiggedVertex& vertex : model.parts[index].vertices) {
            glm::vec3 stressed(0);
            for (int influence = 0; influence < 4 && vertex.weights[influence] > 0; ++influence) {
                const JointStress& stress = stresses[vertex.joints[influence]];
                stressed += (vertex.position * stress.scale + stress.shift) * vertex.weights[influence];
            }
            const bool isOfHead = isUnder(model.joints, vertex.joints.x, humanoid[HumanoidBone::Head]);
            level.vertices.push_back({vertex, index, stressed, false, isOfHead && vertex.normal.z > 0.3F});
        }
    }
    dropUnusedVertices(level);
    return level;
}

/// meshoptimizer quickly takes away the detail that is too fine to see, and keeps every seam as it does so.
void dropFinestDetail(DetailLevel& level, std::size_t triangles) {
    constexpr float unseenMetres = 0.001F;
    const Welding welding(level);
    // It takes any two vertices in one place for a seam, so those that differ only in their normals are left out.
    std::vector<std::uint32_t> indices = welding.wedgeIndices;
    std::vector<std::uint32_t> wedges(level.vertices.size());
    std::iota(wedges.begin(), wedges.end(), 0);
    wedges.resize(meshopt_optimizeVertexFetch(wedges.data(), indices.data(), indices.size(), wedges.data(),
                                              wedges.size(), sizeof(std::uint32_t)));
    std::vector<glm::vec3> places(wedges.size());
    std::ranges::transform(wedges, places.begin(),
                           [&](std::uint32_t wedge) { return level.vertices[welding.pointOf[wedge]].stressed; });
    if (indices.size() <= 3 * triangles) {
        return;
    }
    const float error = unseenMetres / meshopt_simplifyScale(&places[0].x, places.size(), sizeof(glm::vec3));
    indices.resize(meshopt_simplify(indices.data(), indices.data(), indices.size(), &places[0].x, places.size(),
                                    sizeof(glm::vec3), 3 * triangles, error, 0, nullptr));
    // The other normals of each point stay among the vertices, for its triangles to choose from.
    level.indices = lookedUp(indices, wedges);
}

/// Stores once each vertex that several levels have.
CharacterMesh joinedLevels(std::span<const DetailLevel> levels) {
    struct Key {
        Vertex vertex;
        glm::u16vec4 joints;
        glm::vec4 weights;
        int partAndFace;
    };
    static_assert(sizeof(Key) == 64, "A key has no padding");
    std::vector<Key> keys;
    for (const DetailLevel& level : levels) {
        for (const LevelVertex& vertex : level.vertices) {
            keys.push_back({vertex, vertex.joints, vertex.weights, 2 * vertex.part + (vertex.isFace ? 1 : 0)});
        }
    }
    const std::vector<std::uint32_t> firsts = firstOfEqualKeys(std::as_bytes(std::span(keys)), sizeof(Key));
    CharacterMesh mesh;
    std::vector<std::uint32_t> places;
    for (std::size_t level = 0; level < levels.size(); ++level) {
        const std::size_t start = places.size();
        for (const LevelVertex& vertex : levels[level].vertices) {
            if (const std::uint32_t first = firsts[places.size()]; first < places.size()) {
                places.push_back(places[first]);
            } else {
                places.push_back(static_cast<std::uint32_t>(mesh.vertices.size()));
                mesh.vertices.push_back(vertex);
                mesh.parts.push_back(vertex.part);
            }
        }
        mesh.levels[level] = lookedUp(levels[level].indices, std::span(places).subspan(start));
    }
    return mesh;
}

} // namespace

CharacterMesh simplifiedMeshOf(const RiggedModel& model, const HumanoidMap& humanoid) {
    const DetailLevel whole = wholeLevelOf(model, humanoid);
    DetailLevel fine = whole;
    if (fine.triangleCount() >= leastTrianglesToBury) {
        markBuriedVertices(fine, model);
        dropBuriedPieces(fine);
        dropFinestDetail(fine, 3 * levelBudgets.front().triangles);
    }
    const Welding welding(fine);
    EdgeCollapser collapser(fine, welding);
    std::vector<DetailLevel> levels;
    for (const LevelBudget& budget : levelBudgets) {
        if (whole.triangleCount() <= budget.triangles) {
            levels.push_back(whole);
            continue;
        }
        collapser.collapseTo(budget.triangles);
        DetailLevel& level = levels.emplace_back(collapsedLevelOf(fine, welding, collapser, budget.mostMove));
        // Triangles with no area leave nothing.
        if (level.indices.empty()) {
            level = {whole.vertices, {whole.indices.begin(), whole.indices.begin() + 3}};
            dropUnusedVertices(level);
        }
    }
    return joinedLevels(levels);
}

} // namespace grandstand
