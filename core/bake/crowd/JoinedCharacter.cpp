#include "core/bake/crowd/JoinedCharacter.h"

#include "core/base/Text.h"
#include "core/characters/rig/ClipJoining.h"
#include "core/characters/rig/HumanoidSearch.h"
#include "core/characters/rig/UniqueNames.h"

#include <set>

namespace grandstand {
namespace {

std::size_t framesIn(std::span<const AnimationClip> clips) {
    std::size_t frames = 0;
    for (const AnimationClip& clip : clips) {
        frames += clip.frames.size();
    }
    return frames;
}

Result<> addClipsOf(const RiggedModel& source, JoinedCharacter& joined, UniqueNames& names) {
    RiggedModel& model = joined.model;
    return checkClipLimits(model.clips.size() + source.clips.size(), framesIn(model.clips) + framesIn(source.clips),
                           model.joints.size())
        .and_then([&] { return clipsJoinedTo(model, joined.contents.foundHumanoid, source); })
        .map([&](std::vector<AnimationClip>&& clips) {
            for (AnimationClip& clip : clips) {
                model.clips.push_back({names.take(clip.name), std::move(clip.frames)});
            }
        });
}

/// A rigid part that is most of a humanoid's height, and has the most triangles, is a body whose skin was not exported.
const RiggedPart* unskinnedBodyOf(const ImportedRig& rig) {
    const RiggedModel& model = rig.model;
    const RiggedPart& largest =
        *std::ranges::max_element(model.parts, {}, [](const RiggedPart& part) { return part.indices.size(); });
    const JointPose rest = restPoseOf(model.joints);
    const std::vector<glm::mat4> skin = skinMatricesOf(model.joints, rest);
    Bounds whole;
    Bounds own;
    for (const RiggedPart& part : model.parts) {
        for (const RiggedVertex& vertex : part.vertices) {
            const glm::vec3 point = skinned(vertex, skin).position;
            whole.add(point);
            if (&part == &largest) {
                own.add(point);
            }
        }
    }
    constexpr float mostOfIt = 0.85F;
    const bool isRigid = std::ranges::count(rig.rigidParts, largest.name) > 0;
    return isRigid && own.radius() > mostOfIt * whole.radius() ? &largest : nullptr;
}

} // namespace

JoinedCharacter joinCharacterFiles(const ImportedRig& model, std::span<const Shared<ImportedRig>> clipFiles) {
    JoinedCharacter joined{model.model, {.foundHumanoid = findHumanoid(model.model), .notes = model.notes}};
    CharacterContents& contents = joined.contents;
    std::set<std::string> listed;
    for (const RiggedPart& part : joined.model.parts) {
        if (listed.insert(part.name).second) {
            contents.partNames.push_back(part.name);
        }
    }
    UniqueNames names;
    for (const AnimationClip& clip : joined.model.clips) {
        names.take(clip.name);
    }
    for (const Shared<ImportedRig>& file : clipFiles) {
        joined.clipFiles.push_back(file ? addClipsOf(file->model, joined, names) : Result<>());
    }
    if (joined.model.joints.size() == 1) {
        contents.notes.emplace_back("The model has no skeleton, so it is a still person who moves by vibration alone.");
    } else if (!contents.foundHumanoid.isHumanoid()) {
        contents.notes.push_back(
            std::string("No humanoid was found in the skeleton, so the built-in clips cannot play unless its bones are "
                        "mapped by hand. ") +
            (joined.model.clips.empty() ? "It has no clips of its own, and keeps still."
                                        : "It plays only its own clips."));
    } else if (const RiggedPart* body = unskinnedBodyOf(model)) {
        contents.notes.push_back("The part " + inQuotes(body->name) +
                                 " is not skinned, so it cannot bend. Bind it to the skeleton, and export it again.");
    }
    return joined;
}

} // namespace grandstand
