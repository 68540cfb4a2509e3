#include "core/characters/baking/SkinnedCharacter.h"

#include "core/characters/baking/BoneChoice.h"
#include "core/characters/motion/RigidMove.h"
#include "core/characters/rig/HeadTop.h"
#include "core/characters/surface/MeshSimplification.h"
#include "core/performance/MeshOrdering.h"

namespace grandstand {
namespace {

/// A quarter of a millimetre, which leaves the low bytes of a float clear and so lets it compress.
template <class Vector>
Vector roundedToStore(Vector value) {
    constexpr float steps = 4096;
    return glm::round(value * steps) / steps + 0.0F;
}

/// A pose that becomes a row, and which half of the body shaders read from it.
struct PosedRow {
    const JointPose* pose = nullptr;
    bool hasUpperBody = true;
    bool hasLowerBody = true;
};

/// Lists the rows, and says in `rig` where each stance and clip has its own.
std::vector<PosedRow> layOutRows(const Character& character, const CharacterMotion& motion, PackCharacter& rig) {
    std::vector<PosedRow> rows;
    for (const BodyStance& stance : motion.stances) {
        rows.push_back({.pose = &stance.pose, .hasUpperBody = false});
    }
    for (const PoseLoop& loop : motion.loops) {
        const bool movesLegs = loop.movesLegs || motion.stances.empty();
        const auto add = [&](const std::vector<JointPose>& poses) {
            const auto first = static_cast<int>(rows.size());
            for (const JointPose& pose : poses) {
                rows.push_back({.pose = &pose, .hasLowerBody = movesLegs});
            }
            return first;
        };
        // A whole number of cycles in the frame clock's lap, so that none is cut short when that wraps.
        const double cycles = std::max(1.0, std::round(frameClockLap / (usualFrameRate * loop.seconds)));
        CharacterClip clip{.name = loop.name,
                           .loop = add(loop.standing),
                           .loopRows = static_cast<int>(loop.standing.size()),
                           .length = frameClockLap / cycles,
                           .entry = add(loop.entry),
                           .entryRows = static_cast<int>(loop.entry.size()),
                           .movesLegs = movesLegs,
                           .faceShift = character.faceStep * static_cast<float>(loop.expression)};
        clip.seatedLoop = loop.seated.empty() ? clip.loop : add(loop.seated);
        rig.clips.push_back(std::move(clip));
    }
    rig.rows = static_cast<int>(rows.size());
    rig.stanceRows = static_cast<int>(motion.stances.size());
    rig.lowestHead = rounded<double>(lowestStanceHead, 1000);
    rig.headStep = rounded<double>(stanceHeadStep, 1000);
    rig.poseClips = motion.loopOfPose;
    return rows;
}

/// Works out the two texels with which a row begins. `skinning.glsl` says what they hold.
class RowHeadings {
public:
    RowHeadings(const Character& character, const CharacterMotion& motion)
        : m_joints(character.model.joints), m_headTop(character.model, character.humanoid),
          m_hips(motion.stances.empty() ? 0 : character.humanoid[HumanoidBone::Hips]),
          m_upright(motion.stances.empty() ? motion.loops.front().standing.front() : motion.upright),
          m_uprightSkin(skinMatricesOf(m_joints, m_upright)), m_uprightHips(hipsIn(m_upright)),
          m_uprightHead(m_headTop.boundsIn(m_uprightSkin)) {}

    float standingHead() const { return m_uprightHead.high.y; }
    glm::vec3 headSize() const { return m_uprightHead.high - m_uprightHead.low; }

    std::array<glm::vec4, 2> ofClip(const JointPose& pose, std::span<const glm::mat4> skin) const {
        const glm::vec3 hips = hipsIn(pose);
        const Bounds head = m_headTop.boundsIn(skin);
        const float drop = (standingHead() - m_uprightHips.y) - (head.high.y - hips.y);
        return {glm::vec4(hips, head.high.y - head.center().y), glm::vec4(head.center(), drop)};
    }

    std::array<glm::vec4, 2> ofStance(const BodyStance& stance) const {
        const glm::mat4 lean = glm::mat4_cast(pitchedBy(stance.lean));
        std::vector<glm::mat4> leaned(m_uprightSkin.size());
        std::ranges::transform(m_uprightSkin, leaned.begin(), [&](const glm::mat4& matrix) { return lean * matrix; });
        const glm::vec3 middle = m_uprightHead.center();
        const float topOfSphere = (lean * glm::vec4(middle, 1)).y + standingHead() - middle.y;
        return {glm::vec4(hipsIn(stance.pose), m_headTop.boundsIn(leaned).high.y - topOfSphere),
                glm::vec4(stance.lean, 0, 0, 0)};
    }

private:
    glm::vec3 hipsIn(const JointPose& pose) const { return jointMatricesOf(m_joints, pose)[m_hips][3]; }

    std::span<const Joint> m_joints;
    HeadTop m_headTop;
    int m_hips;
    const JointPose& m_upright;
    std::vector<glm::mat4> m_uprightSkin;
    glm::vec3 m_uprightHips;
    Bounds m_uprightHead;
};

SkinnedVertexRecord recordOf(const RiggedVertex& vertex, const BoneChoice& choice) {
    // Weights and their bones.
    std::array<std::pair<float, int>, 4> influences{};
    for (int index = 0; index < 4 && vertex.weights[index] > 0; ++index) {
        const int bone = choice.boneOfJoint[vertex.joints[index]];
        auto& influence =
            *std::ranges::find_if(influences, [&](const auto& each) { return each.first == 0 || each.second == bone; });
        influence = {influence.first + vertex.weights[index], bone};
    }
    std::ranges::sort(influences, std::greater());
    SkinnedVertexRecord record{.position = roundedToStore(vertex.position),
                               .normal = glm::round(vertex.normal * 127.0F),
                               .isFace = static_cast<std::uint8_t>(vertex.isFace),
                               .uv = glm::round(glm::clamp(vertex.uv, 0.0F, 1.0F) * 65535.0F),
                               .color = toTexel(glm::pow(unitColor(vertex.color), glm::vec3(1 / vertexGamma)))};
    record.bones.x = static_cast<std::uint8_t>(influences[0].second);
    for (int index = 1; index < 4; ++index) {
        record.weights[index] = static_cast<std::uint8_t>(influences[index].first * 255);
        record.bones[index] = static_cast<std::uint8_t>(record.weights[index] > 0 ? influences[index].second : 0);
        record.weights.x -= record.weights[index];
    }
    return record;
}

/// The coarsest level's vertices come first, so that no level reads past its own.
void addMesh(SkinnedCharacter& skinned, CharacterMesh mesh, const BoneChoice& choice) {
    std::vector<int> places(mesh.vertices.size(), -1);
    for (int level = characterLevelCount; level-- > 0;) {
        orderTriangles(mesh.levels[level]);
        for (const std::uint32_t vertex : mesh.levels[level]) {
            if (places[vertex] < 0) {
                places[vertex] = static_cast<int>(skinned.vertices.size());
                skinned.vertices.push_back(recordOf(mesh.vertices[vertex], choice));
                skinned.parts.push_back(mesh.parts[vertex]);
            }
        }
        skinned.levelVertices[level] = static_cast<int>(skinned.vertices.size());
    }
    for (int level = 0; const std::vector<std::uint32_t>& indices : mesh.levels) {
        skinned.rig.levels[level++] = {static_cast<int>(skinned.triangles.size()),
                                       static_cast<int>(indices.size() / 3)};
        for (std::size_t first = 0; first < indices.size(); first += 3) {
            skinned.triangles.push_back(
                {glm::u16vec3(places[indices[first]], places[indices[first + 1]], places[indices[first + 2]])});
        }
    }
    skinned.rig.vertexCount = static_cast<int>(skinned.vertices.size());
}

} // namespace

SkinnedCharacter skinnedCharacterOf(const Character& character, const CharacterMotion& motion) {
    SkinnedCharacter skinned;
    PackCharacter& rig = skinned.rig;
    const std::vector<PosedRow> rows = layOutRows(character, motion, rig);
    std::vector<std::vector<glm::mat4>> skins(rows.size());
    std::ranges::transform(rows, skins.begin(),
                           [&](const PosedRow& row) { return skinMatricesOf(character.model.joints, *row.pose); });
    CharacterMesh mesh = simplifiedMeshOf(character.model, character.humanoid);
    const BoneChoice choice = chooseBones(character.model.joints, mesh.vertices, skins, motion.isLowerBody);
    rig.bones = static_cast<int>(choice.jointOfBone.size());
    rig.lowerBones = choice.lowerBones;
    addMesh(skinned, std::move(mesh), choice);

    const RowHeadings headings(character, motion);
    const glm::vec3 head = headings.headSize();
    skinned.solidWidth = motion.stances.empty() ? std::min(head.x, head.z) : head.x;
    skinned.foothold = motion.foothold;
    skinned.sitsOnGround = motion.sitsOnGround;
    rig.standingHead = rounded<double>(headings.standingHead(), 1000);
    for (std::size_t row = 0; row < rows.size(); ++row) {
        for (const glm::vec4 texel : row < motion.stances.size() ? headings.ofStance(motion.stances[row])
                                                                 : headings.ofClip(*rows[row].pose, skins[row])) {
            skinned.bones.push_back({roundedToStore(texel)});
        }
        for (int bone = 0; bone < rig.bones; ++bone) {
            const bool isRead = bone < rig.lowerBones ? rows[row].hasLowerBody : rows[row].hasUpperBody;
            const glm::mat4 matrix = isRead ? glm::transpose(skins[row][choice.jointOfBone[bone]]) : glm::mat4(0);
            skinned.bones.insert(
                skinned.bones.end(),
                {{roundedToStore(matrix[0])}, {roundedToStore(matrix[1])}, {roundedToStore(matrix[2])}});
        }
    }
    return skinned;
}

} // namespace grandstand
