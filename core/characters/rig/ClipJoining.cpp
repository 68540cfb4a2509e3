#include "core/characters/rig/ClipJoining.h"

#include "core/base/Text.h"
#include "core/characters/rig/JointMatching.h"

namespace grandstand {
namespace {

/// Where a pose puts each joint, in the model's space.
struct PlacedJoints {
    std::vector<glm::mat4> matrices;
    std::vector<glm::quat> rotations;

    PlacedJoints(std::span<const Joint> joints, const JointPose& pose) : matrices(jointMatricesOf(joints, pose)) {
        for (std::size_t joint = 0; joint < joints.size(); ++joint) {
            const int parent = joints[joint].parent;
            rotations.push_back(parent < 0 ? pose[joint].rotation : rotations[parent] * pose[joint].rotation);
        }
    }

    glm::vec3 position(int joint) const { return matrices[joint][3]; }
    glm::vec3 between(int from, int to) const { return position(to) - position(from); }
    /// The same in the axes of `from`.
    glm::vec3 offset(int from, int to) const { return glm::conjugate(rotations[from]) * between(from, to); }
};

/// The 24 turns that take axes to axes. The first is no turn.
std::vector<glm::quat> turnsBetweenAxes() {
    std::vector<glm::quat> turns;
    const glm::mat3 axes(1);
    for (int first = 0; first < 6; ++first) {
        for (int second = 0; second < 4; ++second) {
            const glm::vec3 x = axes[first % 3] * (first < 3 ? 1.0F : -1.0F);
            const glm::vec3 y = axes[(first + 1 + second % 2) % 3] * (second < 2 ? 1.0F : -1.0F);
            turns.push_back(glm::quat_cast(glm::mat3(x, y, glm::cross(x, y))));
        }
    }
    return turns;
}

std::vector<bool> jointsWithVertices(const RiggedModel& model) {
    std::vector<bool> marks(model.joints.size());
    for (const RiggedPart& part : model.parts) {
        for (const RiggedVertex& vertex : part.vertices) {
            for (int place = 0; place < 4 && vertex.weights[place] > 0; ++place) {
                marks[vertex.joints[place]] = true;
            }
        }
    }
    return marks;
}

/// The last joint from which all that are marked hang.
int ancestorOfMarked(std::span<const Joint> joints, const std::vector<bool>& marks) {
    int common = -1;
    for (int joint = 0; joint < std::ssize(joints); ++joint) {
        if (marks[joint]) {
            common = common < 0 ? joint : commonAncestorOf(joints, common, joint);
        }
    }
    return std::max(common, 0);
}

/// Carries poses over in the model's space, where it does not matter which joints lie between two bones.
class ClipJoiner {
public:
    ClipJoiner(const RiggedModel& model, const HumanoidMap& humanoid, const RiggedModel& source)
        : m_joints(model.joints), m_sourceJoints(source.joints), m_rest(m_joints, restPoseOf(m_joints)),
          m_sourceRest(m_sourceJoints, restPoseOf(m_sourceJoints)),
          m_sources(matchJointsByName(m_joints, m_sourceJoints)), m_hasVertices(jointsWithVertices(model)),
          m_corrections(m_joints.size(), glm::quat(1, 0, 0, 0)) {
        const int hips =
            humanoid.isHumanoid() ? humanoid[HumanoidBone::Hips] : ancestorOfMarked(m_joints, m_hasVertices);
        // What the hips hang from differs from one exporter to the next, so it stays at rest and they take its motion.
        for (int joint = m_joints[hips].parent; joint >= 0; joint = m_joints[joint].parent) {
            m_sources[joint] = m_hasVertices[joint] ? m_sources[joint] : -1;
        }
        for (int joint = 0; joint < std::ssize(m_joints); ++joint) {
            const int parent = m_joints[joint].parent;
            m_leaders.push_back(parent < 0 || m_sources[parent] >= 0 ? parent : m_leaders[parent]);
            if (m_sources[joint] >= 0 && m_leaders[joint] >= 0 && m_hasVertices[joint]) {
                m_bones.push_back(joint);
            }
        }
        alignAxes();
        measureLegs(humanoid);
    }

    Result<> checkFit() const {
        std::size_t fitted = 0;
        for (std::size_t joint = 0; joint < m_joints.size(); ++joint) {
            // A rigid part may be a node of its own, under the bone that moves it.
            const int parent = m_joints[joint].parent;
            const bool isLeaf = std::ranges::count(m_joints, static_cast<int>(joint), &Joint::parent) == 0;
            const bool isMoved = m_sources[joint] >= 0 || (isLeaf && parent > 0 && m_sources[parent] >= 0);
            fitted += m_hasVertices[joint] && isMoved ? 1 : 0;
        }
        // Two skeletons that have nothing to do with each other may still both have a "head".
        const auto bones = static_cast<std::size_t>(std::ranges::count(m_hasVertices, true));
        if (fitted > 0 && 3 * fitted > std::min(bones, m_sourceJoints.size() - 1)) {
            return {};
        }
        const auto example = [](std::span<const Joint> joints) { return inQuotes(joints[joints.size() / 2].name); };
        return fail((fitted > 0
                         ? "its clips fit only " + formatCount(fitted) + " of the character's " + counted(bones, "bone")
                         : "its clips fit no bone of the character") +
                    (m_joints.size() == 1 ? ", which has no skeleton"
                                          : ". Its bones have names such as " + example(m_sourceJoints) +
                                                ", and the character's such as " + example(m_joints) +
                                                ". Export the clips from the character's own skeleton"));
    }

    JointPose joined(const JointPose& sourcePose) const {
        const PlacedJoints source(m_sourceJoints, sourcePose);
        JointPose pose = restPoseOf(m_joints);
        PlacedJoints own = m_rest;
        for (std::size_t joint = 1; joint < pose.size(); ++joint) {
            const int parent = m_joints[joint].parent;
            JointTransform& local = pose[joint];
            if (const int from = m_sources[joint]; from >= 0) {
                local.rotation = glm::normalize(glm::conjugate(own.rotations[parent]) * m_turn *
                                                source.rotations[from] * m_corrections[joint]);
                const glm::mat3 parentAxes(own.matrices[parent]);
                if (std::isnormal(glm::determinant(parentAxes))) {
                    local.translation += glm::inverse(parentAxes) * travelOf(static_cast<int>(joint), source, own);
                }
                const glm::vec3 restScale = m_sourceJoints[from].rest.scale;
                if (m_sharesBoneAxes && std::isnormal(restScale.x * restScale.y * restScale.z)) {
                    local.scale *= sourcePose[from].scale / restScale;
                }
            }
            own.matrices[joint] = own.matrices[parent] * local.matrix();
            own.rotations[joint] = own.rotations[parent] * local.rotation;
        }
        return pose;
    }

private:
    /// How far `joint` is from where its parent, which is already placed in `own`, would hold it.
    glm::vec3 travelOf(int joint, const PlacedJoints& source, const PlacedJoints& own) const {
        const int from = m_sources[joint];
        if (m_leaders[joint] < 0) {
            const glm::vec3 held =
                own.matrices[m_joints[joint].parent] * glm::vec4(m_joints[joint].rest.translation, 1);
            return m_turn * source.position(from) * m_scale + m_shift - held;
        }
        const int leader = m_sources[m_leaders[joint]];
        const auto offsetIn = [&](const PlacedJoints& placed) {
            return glm::inverse(glm::mat3(placed.matrices[leader])) * placed.between(leader, from);
        };
        const glm::vec3 slide = glm::mat3(source.matrices[leader]) * (offsetIn(source) - offsetIn(m_sourceRest));
        return std::isfinite(glm::length(slide)) ? m_turn * slide * m_scale : glm::vec3(0);
    }

    /// From -1 to 1: how well the source's bones, as `sourceBone` gives them, point along the model's.
    float agreementOf(const auto& ownBone, const auto& sourceBone) const {
        float sum = 0;
        float lengths = 0;
        for (const int joint : m_bones) {
            const glm::vec3 own = ownBone(m_leaders[joint], joint);
            sum += glm::dot(own, unitOr(sourceBone(m_sources[m_leaders[joint]], m_sources[joint]), glm::vec3(0)));
            lengths += glm::length(own);
        }
        return lengths > 0 ? sum / lengths : 1;
    }

    /// A file of clips often rests in one of their frames, so its rest pose is trusted only where its bones' own axes
    /// are not the model's.
    void alignAxes() {
        constexpr float leastAgreement = 0.85F;
        m_sharesBoneAxes =
            agreementOf([&](int from, int to) { return m_rest.offset(from, to); },
                        [&](int from, int to) { return m_sourceRest.offset(from, to); }) > leastAgreement;
        const int top = m_bones.empty() ? -1 : m_leaders[m_bones.front()];
        const auto fitOf = [&](const glm::quat& turn) {
            if (m_sharesBoneAxes) {
                return std::abs(glm::dot(m_rest.rotations[top], turn * m_sourceRest.rotations[m_sources[top]]));
            }
            return agreementOf([&](int from, int to) { return m_rest.between(from, to); },
                               [&](int from, int to) { return turn * m_sourceRest.between(from, to); });
        };
        if (top >= 0) {
            // What the files state holds, unless another turn is clearly better.
            constexpr float clearGain = 0.15F;
            const glm::quat best = std::ranges::max(turnsBetweenAxes(), {}, fitOf);
            m_turn = fitOf(best) > fitOf(m_turn) + clearGain ? best : m_turn;
        }
        for (int joint = 0; joint < std::ssize(m_joints) && !m_sharesBoneAxes; ++joint) {
            if (m_sources[joint] >= 0) {
                m_corrections[joint] = glm::conjugate(m_turn * m_sourceRest.rotations[m_sources[joint]]) *
                                       swingToSource(joint) * m_rest.rotations[joint];
            }
        }
    }

    /// Turns a limb's bone from where it rests to where the source's does, as from an A pose to a T pose.
    glm::quat swingToSource(int joint) const {
        const auto isChild = [&](int bone) { return m_leaders[bone] == joint; };
        if (std::ranges::count_if(m_bones, isChild) != 1) {
            return m_leaders[joint] < 0 ? glm::quat(1, 0, 0, 0) : swingToSource(m_leaders[joint]);
        }
        const int child = *std::ranges::find_if(m_bones, isChild);
        return {unitOr(m_rest.between(joint, child), worldUp),
                unitOr(m_turn * m_sourceRest.between(m_sources[joint], m_sources[child]), worldUp)};
    }

    void measureLegs(const HumanoidMap& humanoid) {
        using enum HumanoidBone;
        const auto isMatched = [&](HumanoidBone bone) { return humanoid[bone] >= 0 && m_sources[humanoid[bone]] >= 0; };
        const bool hasLegs = std::ranges::all_of(std::array{LeftThigh, LeftShin, LeftFoot, RightFoot}, isMatched);
        glm::vec2 lengths(0);
        const auto add = [&](int from, int to) {
            lengths += glm::vec2(glm::length(m_rest.between(from, to)),
                                 glm::length(m_sourceRest.between(m_sources[from], m_sources[to])));
        };
        if (hasLegs) {
            add(humanoid[LeftThigh], humanoid[LeftShin]);
            add(humanoid[LeftShin], humanoid[LeftFoot]);
        } else {
            std::ranges::for_each(m_bones, [&](int joint) { add(m_leaders[joint], joint); });
        }
        m_scale = lengths.x > 0 && lengths.y > 0 ? lengths.x / lengths.y : 1;
        if (hasLegs) {
            glm::vec3 apart(0);
            for (const int foot : {humanoid[LeftFoot], humanoid[RightFoot]}) {
                apart += (m_rest.position(foot) - m_turn * m_sourceRest.position(m_sources[foot]) * m_scale) / 2.0F;
            }
            // Feet that are only a step apart are in another pose, and those further apart have another origin.
            m_shift = glm::length(apart) > lengths.x / 2 ? apart : glm::vec3(0);
        }
    }

    std::span<const Joint> m_joints;
    std::span<const Joint> m_sourceJoints;
    PlacedJoints m_rest;
    PlacedJoints m_sourceRest;
    /// By the model's joints: the source's joint that drives it, and its nearest driven ancestor. Either may be -1.
    std::vector<int> m_sources;
    std::vector<int> m_leaders;
    std::vector<bool> m_hasVertices;
    /// From each joint's axes to those of its source.
    std::vector<glm::quat> m_corrections;
    /// The driven joints that have vertices and a leader.
    std::vector<int> m_bones;
    bool m_sharesBoneAxes = true;
    /// From the source's space to the model's.
    glm::quat m_turn{1, 0, 0, 0};
    float m_scale = 1;
    glm::vec3 m_shift{0};
};

} // namespace

Result<std::vector<AnimationClip>> clipsJoinedTo(const RiggedModel& model, const HumanoidMap& humanoid,
                                                 const RiggedModel& source) {
    const ClipJoiner joiner(model, humanoid, source);
    return joiner.checkFit().map([&] {
        std::vector<AnimationClip> clips;
        for (const AnimationClip& clip : source.clips) {
            AnimationClip& made = clips.emplace_back(AnimationClip{clip.name});
            for (const JointPose& frame : clip.frames) {
                made.frames.push_back(joiner.joined(frame));
            }
        }
        return clips;
    });
}

} // namespace grandstand
