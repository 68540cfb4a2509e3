#pragma once

#include "core/characters/Character.h"

namespace grandstand {

/// What a humanoid does in the course of one of its own clips.
struct ClipSurvey {
    /// In seconds: all of it or, of a gesture that starts and ends with the arms down, the part in which they are up.
    /// The rest of the survey is of this part.
    double from = 0;
    double to = 0;
    /// Of the hip joints' height, as shares of that at rest.
    float lowestHips = std::numeric_limits<float>::max();
    float highestHips = 0;
    /// The cosine of the trunk's greatest lean.
    float leastUpright = 1;
    /// The shares of the time in which a hand, and in which both, are well over the shoulders.
    float oneHandUp = 0;
    float bothHandsUp = 0;
};

/// Of no more than `mostSeconds`: those in which a gesture's arms are highest, or the first of any other clip.
ClipSurvey surveyOf(const Character& character, const AnimationClip& clip, double mostSeconds, bool isGesture);

} // namespace grandstand
