#include "core/characters/motion/ClipMatching.h"

#include "core/characters/motion/BuiltInClips.h"
#include "core/characters/motion/ClipNames.h"
#include "core/characters/motion/ClipSurvey.h"

namespace grandstand {
namespace {

/// A name may mislead: "Standing" can be getting up, and "Wave" a greeting with one hand.
bool looksLike(const ClipSurvey& survey, BuiltInPose figure, bool isSeated) {
    const bool keepsPosture = isSeated ? survey.highestHips - survey.lowestHips < 0.12F : survey.lowestHips > 0.72F;
    if (!keepsPosture || survey.leastUpright < 0.7F) {
        return false;
    }
    switch (figure) {
    case BuiltInPose::ArmsSpread:
    case BuiltInPose::ScarfOverhead:
        return survey.bothHandsUp > 0.4F;
    case BuiltInPose::FistsUp:
        return survey.oneHandUp > 0.3F;
    case BuiltInPose::HandsJoined:
        // A dance must be one that fits a row of seats.
        return isSeated || (survey.lowestHips > 0.85F && survey.leastUpright > 0.9F);
    case BuiltInPose::Watching:
        return survey.oneHandUp < 0.3F;
    default:
        return true;
    }
}

class ClipMatcher {
public:
    explicit ClipMatcher(const Character& character)
        : m_character(character), m_clips(character.model.clips), m_names(m_clips),
          m_isHumanoid(character.humanoid.isHumanoid()) {}

    MatchedClip match(const Pose& pose, const PoseClip* chosen) const {
        if (chosen != nullptr && chosen->clip.empty()) {
            return fallback(pose);
        }
        const auto named = std::ranges::find(m_clips, chosen != nullptr ? chosen->clip : "", &AnimationClip::name);
        if (chosen != nullptr && named != m_clips.end()) {
            return own(static_cast<int>(named - m_clips.begin()), chosen->from, chosen->to);
        }
        const std::vector<int> namesakes = m_names.namedAfter(pose);
        const int clip = namesakes.empty() ? suggested(pose.figure, false) : namesakes.front();
        MatchedClip matched = clip < 0 ? fallback(pose) : trimmed(clip, pose.figure);
        matched.seatedClip = m_isHumanoid ? suggested(pose.figure, true) : -1;
        return matched;
    }

private:
    int suggested(BuiltInPose figure, bool isSeated) const {
        // A crowd cheers in two poses, which should not look the same where the built-in clips can help it.
        const int taken =
            m_isHumanoid && figure == BuiltInPose::ArmsSpread ? suggested(BuiltInPose::FistsUp, isSeated) : -1;
        for (const int clip : m_names.suggesting(figure, isSeated)) {
            if (clip != taken && (!m_isHumanoid || looksLike(survey(clip, figure), figure, isSeated))) {
                return clip;
            }
        }
        return -1;
    }

    ClipSurvey survey(int clip, BuiltInPose figure) const {
        return surveyOf(m_character, m_clips[clip], longestLoop, figure != BuiltInPose::Watching);
    }

    MatchedClip trimmed(int clip, BuiltInPose figure) const {
        if (!m_isHumanoid) {
            return own(clip);
        }
        const ClipSurvey part = survey(clip, figure);
        return own(clip, part.from, part.to);
    }

    /// A range that holds nothing of the clip is the whole of it.
    MatchedClip own(int clip, double from = 0, double to = 0) const {
        const double end = m_clips[clip].seconds();
        to = to > 0 ? std::min(to, end) : end;
        if (from > to) {
            from = 0;
            to = end;
        }
        return {.name = m_clips[clip].name, .clip = clip, .from = from, .to = std::min(to, from + longestLoop)};
    }

    MatchedClip fallback(const Pose& pose) const {
        if (m_isHumanoid) {
            return {.name = std::string(builtInClipName(pose.figure, m_character.mannerisms))};
        }
        if (m_clips.empty()) {
            return {.name = "still"};
        }
        const int idle = suggested(BuiltInPose::Watching, false);
        const std::vector<int> peaceful = m_names.peaceful();
        return own(idle >= 0 ? idle : peaceful.empty() ? 0 : peaceful.front());
    }

    const Character& m_character;
    std::span<const AnimationClip> m_clips;
    ClipNames m_names;
    bool m_isHumanoid;
};

} // namespace

std::vector<MatchedClip> matchClips(const Character& character, const List<Pose>& poses, const List<PoseClip>& chosen) {
    const ClipMatcher matcher(character);
    std::vector<MatchedClip> matched;
    for (const Pose& pose : poses) {
        const PoseClip* choice = nullptr;
        for (const PoseClip& each : chosen) {
            choice = each.pose == pose.id ? &each : choice;
        }
        matched.push_back(matcher.match(pose, choice));
    }
    return matched;
}

} // namespace grandstand
