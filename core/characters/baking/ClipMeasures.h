#pragma once

#include "core/characters/baking/SkinnedCharacter.h"

namespace grandstand {

/// The room that a clip takes at one height of the head.
struct StanceMeasures {
    static constexpr float bandMetres = 0.1F;

    double head = 0;
    Bounds bounds;
    /// For each band of heights from the tread up, how far it reaches from the upright line through the seat.
    std::vector<float> reaches;
};

/// What decides which sprites a clip needs.
struct ClipMeasures {
    /// Standing, seated, half risen and slumped. A rig that is not a humanoid only stands.
    std::vector<StanceMeasures> stances;
    /// Seated on the ground. None for a character who cannot.
    std::optional<StanceMeasures> onGround;
    /// How far any point moves from where it begins, in metres.
    float travel = 0;
    bool looksSameInMirror = false;
    /// Whether people hold it in their seats, rather than rising for it.
    bool isCalm = false;
};

/// For each of the character's clips.
std::vector<ClipMeasures> measureClips(const SkinnedCharacter& skinned, bool looksSymmetric, const List<Pose>& poses);

} // namespace grandstand
