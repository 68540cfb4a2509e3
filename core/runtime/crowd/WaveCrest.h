#pragma once

#include "core/runtime/pack/Pack.h"

#include <bitset>
#include <optional>

namespace grandstand {

/// Where the crest of a wave is. It keeps time with the match's clock, unless the wave was started at a place.
class WaveCrest {
public:
    /// `crowd` must outlive this.
    explicit WaveCrest(const Pack::Crowd& crowd);

    /// Its fraction is the crest's place round the ground. `events` are in order of time.
    double lapsAt(std::span<const MatchEvent> events, double time);

private:
    struct Start {
        /// In field space.
        glm::vec2 place{0};
        /// In turns round the ground.
        float alongWave = 0;
    };

    const Pack::Crowd& m_crowd;
    std::bitset<maxEvents> m_startsWave;
    /// Each block's lead seat.
    std::vector<Start> m_leadSeats;
    /// The last place that was asked for, so that a frame does not search the blocks again.
    std::optional<Start> m_lastStart;
};

} // namespace grandstand
