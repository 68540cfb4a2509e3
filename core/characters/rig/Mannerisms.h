#pragma once

#include <cstdint>
#include <vector>

namespace grandstand {

/// What the arms do while watching.
enum class IdlePose { ArmsDown, Folded, HandOnChin, Pockets, HandsOnHips, Clasped };

/// What a person holds, in every clip. It is part of their mesh, and follows their hands.
enum class Prop { None, Cup, Phone, Flag, Scarf };

/// The faces that a built-in person's texture has, in its order.
enum class Expression { Calm, Glad, Shouting, Worried };
inline constexpr int expressionCount = 4;

/// How one person plays the built-in clips.
struct Mannerisms {
    /// Picks among the ways to play a pose. 0 takes the commonest.
    std::uint32_t seed = 0;
    /// Somebody with a prop holds that instead.
    IdlePose idlePose = IdlePose::ArmsDown;
    /// A cup, a phone or a flag is in the leading hand, and a scarf in both. A cup and a pole run through the fist, and
    /// stand upright when the thumb is up.
    Prop prop = Prop::None;
    bool leadsWithLeft = false;
    /// The joints of a flag's cloth: a chain from the pole outwards, which the clips wave.
    std::vector<int> clothJoints;
};

} // namespace grandstand
