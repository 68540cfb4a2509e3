#pragma once

#include "core/project/items/HumanoidBone.h"

#include <algorithm>

namespace grandstand {

/// Which joint of a model each `HumanoidBone` is, or -1 where it has none.
class HumanoidMap {
public:
    HumanoidMap() { m_joints.fill(-1); }

    int& operator[](HumanoidBone bone) { return m_joints[static_cast<std::size_t>(bone)]; }
    int operator[](HumanoidBone bone) const { return m_joints[static_cast<std::size_t>(bone)]; }
    bool operator==(const HumanoidMap&) const = default;

    /// Whether it has the bones without which no built-in clip can play.
    bool isHumanoid() const {
        using enum HumanoidBone;
        return std::ranges::all_of(std::array{Hips, Head, LeftUpperArm, RightUpperArm, LeftThigh, RightThigh},
                                   [&](HumanoidBone bone) { return (*this)[bone] >= 0; });
    }

private:
    std::array<int, humanoidBoneNames.size()> m_joints{};
};

} // namespace grandstand
