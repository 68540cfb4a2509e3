#include "core/characters/baking/ClipMeasures.h"

#include "core/characters/baking/CharacterPosing.h"
#include "core/runtime/pack/CrowdDefaults.h"

namespace grandstand {
namespace {

constexpr int measuredLevel = characterLevelCount - 1;

/// Where the head is when the clip begins, standing on the tread, and then where the usual modes hold it.
std::vector<double> stanceHeadsOf(const SkinnedCharacter& skinned, const CharacterClip& clip) {
    const PackCharacter& rig = skinned.rig;
    const auto row = std::span(skinned.bones).subspan(static_cast<std::size_t>(clip.loop) * rig.texelsPerRow());
    const double own = clip.movesLegs ? row[1].texel.y + row[0].texel.w : rig.standingHead - row[1].texel.w;
    if (rig.stanceRows == 0) {
        return {rounded(own, 1000)};
    }
    constexpr double lowestStandingShare = 0.94;
    const double standing = std::clamp(own, lowestStandingShare * rig.standingHead, rig.standingHead);
    const double sitting = sittingHeadOf(static_cast<float>(rig.standingHead));
    return {rounded(standing, 1000), rounded(sitting, 1000), rounded((sitting + standing) / 2, 1000),
            rounded(sitting * slumpedHead / sittingHead, 1000)};
}

void include(StanceMeasures& measures, std::span<const Vertex> posed) {
    for (const Vertex& vertex : posed) {
        const glm::vec3 point(vertex.position.x, std::max(vertex.position.y, 0.0F), vertex.position.z);
        constexpr float highestMeasured = 20;
        const auto band = static_cast<std::size_t>(std::min(highestMeasured, point.y) / StanceMeasures::bandMetres);
        measures.bounds.add(point);
        measures.reaches.resize(std::max(measures.reaches.size(), band + 1));
        measures.reaches[band] = std::max(measures.reaches[band], glm::length(inPlan(point)));
    }
}

/// Whether each point is posed as the mirror image of its twin, which is the point opposite it at rest.
bool isOwnMirrorImage(std::span<const SkinnedVertexRecord> rest, std::span<const Vertex> posed) {
    constexpr glm::vec3 mirror(-1, 1, 1);
    constexpr float metresApart = 0.11F;
    constexpr std::size_t samples = 128;
    constexpr int strays = 2;
    int unmatched = 0;
    for (std::size_t index = 0; index < posed.size(); index += posed.size() / samples + 1) {
        const auto twin = std::ranges::min_element(rest.first(posed.size()), {}, [&](const SkinnedVertexRecord& other) {
            const glm::vec3 gap = other.position - rest[index].position * mirror;
            return glm::dot(gap, gap);
        });
        const glm::vec3 posedTwin = posed[twin - rest.begin()].position;
        unmatched += static_cast<int>(glm::distance(posed[index].position * mirror, posedTwin) > metresApart);
    }
    return unmatched <= strays;
}

/// Adds to the `travel` of `clip` and, if `checksMirror`, to what it says of the mirror.
StanceMeasures measureStance(const SkinnedCharacter& skinned, int index, double head, bool checksMirror,
                             ClipMeasures& clip) {
    const CharacterClip& played = skinned.rig.clips[index];
    const int phases = std::min(played.loopRows, played.movesLegs ? 16 : 4);
    StanceMeasures stance{.head = head};
    std::vector<Vertex> first;
    for (int step = 0; step < phases; ++step) {
        const float phase = static_cast<float>(step) / static_cast<float>(phases);
        const std::vector<Vertex> posed =
            posedVerticesOf(skinned, {index, static_cast<float>(head), phase}, measuredLevel);
        include(stance, posed);
        if (step == 0) {
            first = posed;
        }
        for (std::size_t vertex = 0; vertex < posed.size(); ++vertex) {
            clip.travel = std::max(clip.travel, glm::distance(posed[vertex].position, first[vertex].position));
        }
        if (checksMirror && 2 * step % phases == 0) {
            clip.looksSameInMirror = clip.looksSameInMirror && isOwnMirrorImage(skinned.vertices, posed);
        }
    }
    return stance;
}

ClipMeasures measureClip(const SkinnedCharacter& skinned, int index, bool looksSymmetric) {
    ClipMeasures measures{.looksSameInMirror = looksSymmetric};
    for (const double head : stanceHeadsOf(skinned, skinned.rig.clips[index])) {
        measures.stances.push_back(measureStance(skinned, index, head, measures.stances.size() < 2, measures));
    }
    if (skinned.sitsOnGround && measures.stances.back().head > groundHead) {
        measures.onGround = measureStance(skinned, index, groundHead, false, measures);
    }
    return measures;
}

} // namespace

std::vector<ClipMeasures> measureClips(const SkinnedCharacter& skinned, bool looksSymmetric, const List<Pose>& poses) {
    std::vector<ClipMeasures> all;
    for (int clip = 0; clip < std::ssize(skinned.rig.clips); ++clip) {
        all.push_back(measureClip(skinned, clip, looksSymmetric));
    }
    using enum BuiltInPose;
    for (std::size_t pose = 0; pose < poses.size(); ++pose) {
        all[skinned.rig.poseClips[pose]].isCalm |=
            std::ranges::count(std::array{Watching, Clapping, Praying, HeadInHands}, poses[pose].figure) > 0;
    }
    return all;
}

} // namespace grandstand
