#include "core/characters/baking/BoneChoice.h"

#include "core/runtime/pack/PackCharacters.h"

namespace grandstand {
namespace {

/// What follows one joint.
struct Carried {
    Bounds bounds;
    float weight = 0;
};

bool moveAlike(int first, int second, const Bounds& bounds, std::span<const std::vector<glm::mat4>> skins) {
    constexpr float metresApart = 0.0005F;
    return std::ranges::all_of(skins, [&](const std::vector<glm::mat4>& skin) {
        const glm::mat4 difference = skin[first] - skin[second];
        return std::ranges::all_of(std::array{0, 3, 5, 6}, [&](int corner) {
            return glm::length(difference * glm::vec4(bounds.corner(corner), 1)) < metresApart;
        });
    });
}

/// The one of `kept` that `joint` hangs from most closely, or else the first.
int nearestKeptAncestor(std::span<const Joint> joints, int joint, const std::vector<int>& kept) {
    while (joint >= 0 && std::ranges::count(kept, joint) == 0) {
        joint = joints[joint].parent;
    }
    return joint < 0 ? kept.front() : joint;
}

} // namespace

BoneChoice chooseBones(std::span<const Joint> joints, std::span<const RiggedVertex> vertices,
                       std::span<const std::vector<glm::mat4>> skins, const std::vector<bool>& isLowerBody) {
    const auto isLower = [&](int joint) { return isLowerBody.empty() || isLowerBody[joint]; };
    std::vector<Carried> carried(joints.size());
    for (const RiggedVertex& vertex : vertices) {
        for (int index = 0; index < 4 && vertex.weights[index] > 0; ++index) {
            carried[vertex.joints[index]].bounds.add(vertex.position);
            carried[vertex.joints[index]].weight += vertex.weights[index];
        }
    }
    std::vector<int> kept;
    std::vector<int> standIns(joints.size());
    for (int joint = 0; joint < std::ssize(joints); ++joint) {
        if (carried[joint].weight > 0) {
            const auto alike = std::ranges::find_if(kept, [&](int other) {
                return isLower(other) == isLower(joint) && moveAlike(joint, other, carried[joint].bounds, skins);
            });
            standIns[joint] = alike != kept.end() ? *alike : kept.emplace_back(joint);
        }
    }
    if (kept.size() > maxCharacterBones) {
        std::ranges::stable_sort(kept, std::greater(), [&](int joint) { return carried[joint].weight; });
        kept.resize(maxCharacterBones);
    }
    std::ranges::stable_sort(kept, std::greater(), isLower);
    BoneChoice choice{.jointOfBone = kept, .lowerBones = static_cast<int>(std::ranges::count_if(kept, isLower))};
    for (const int standIn : standIns) {
        choice.boneOfJoint.push_back(
            static_cast<int>(std::ranges::find(kept, nearestKeptAncestor(joints, standIn, kept)) - kept.begin()));
    }
    return choice;
}

} // namespace grandstand
