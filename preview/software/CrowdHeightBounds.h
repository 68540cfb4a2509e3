#pragma once

#include "core/runtime/crowd/CrowdFrame.h"

namespace grandstand {

/// How high over their treads the people of each block can reach in one frame. Only the constructor allocates.
class CrowdHeightBounds {
public:
    /// `crowd` must have its atlas.
    explicit CrowdHeightBounds(const Pack::Crowd& crowd);

    void update(const CrowdFrame& frame);
    /// In metres. Nothing of theirs is higher.
    float of(std::size_t block) const;

private:
    int m_restMode = 0;
    /// How far each mode's poses stand over the head line.
    std::vector<float> m_overHead;
    std::vector<std::vector<std::uint8_t>> m_regionsOf;
    std::vector<float> m_regionTops;
};

} // namespace grandstand
