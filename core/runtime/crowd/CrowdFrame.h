#pragma once

#include "core/runtime/crowd/Reactions.h"
#include "core/runtime/crowd/WaveCrest.h"
#include "core/runtime/pack/PackLimits.h"

#include <optional>

namespace grandstand {

/// One mode at one moment. All floats, so that it uploads as a row of RGBA texels.
struct ModeFrame {
    struct PoseClocks {
        /// How far cycling has moved through the poses, in turns.
        float cycle = 0;
        /// How many frames have been shown.
        float frames = 0;
        float sync = 0;
        /// How fast `cycle` moves, in turns a second.
        float cycleRate = 0;
    };

    std::array<float, maxTableSize> heights{};
    float blend = 0;
    /// The wave lifts a seat from `low` to `high`.
    float low = 0;
    float high = 0;
    /// 1 where the mode raises the card display.
    float cards = 0;
    /// By density.
    std::array<PoseClocks, 2> clocks{};
};

/// One region at one moment, laid out likewise.
struct RegionFrame {
    /// A mode that is blending in, and how passion and stance map its heights: `offset + gain * height`.
    struct ModeBlend {
        float mode = 0;
        float age = 0;
        float offset = 0;
        float gain = 1;
    };

    std::array<ModeBlend, ModeHistory::capacity> blends{};
    float blendCount = 1;
    float fill = 1;
    /// The share of people who take a mode's poses.
    float posingShare = 1;
    float density = 0;
    glm::vec3 primary{1};
    /// The share of people who are dressed in the team's kit.
    float kitShare = 0;
    glm::vec3 secondary{1};
    /// 1 where its spectators hold cards.
    float cards = 0;

    int latestMode() const { return static_cast<int>(blends[static_cast<std::size_t>(blendCount) - 1].mode); }
};

/// All that changes in a crowd from one frame to the next, whatever its size.
struct CrowdFrame {
    /// Only modes in use are up to date.
    std::vector<ModeFrame> modes;
    std::vector<RegionFrame> regions;
    glm::vec2 focus{0};
    /// Where the wave's crest is, in turns round the ground.
    float crest = 0;
    /// The table `gs_crowd`, which is the same in every frame.
    Shared<std::vector<glm::vec4>> constants;
};

/// How loud a region is, from 0 at rest to 1 at full passion in the mode that reaches highest. It blends as heights do.
float excitementOf(const Pack::Crowd& crowd, const CrowdFrame& frame, std::size_t region);

/// What a frame depends on, beside the pack.
struct Moment {
    MatchInputs inputs;
    const Conditions& conditions;
    double time = 0;
    /// The focus of a crowd that watches the camera. A view with an eye of its own ignores it.
    glm::vec3 eye{0};
    /// Holds every region in this mode from time 0, ignoring passion, and the stance `Standing`.
    std::optional<int> heldMode;
};

/// Works out frames for one crowd, which must outlive it. No frame depends on an earlier one, and none allocates.
class CrowdPlayer {
public:
    explicit CrowdPlayer(const Pack::Crowd& crowd);

    /// Valid until the next call.
    const CrowdFrame& evaluate(const Moment& moment);

private:
    void evaluateMode(int index, double time);
    void evaluateRegion(int index, const Moment& moment);
    RegionFrame::ModeBlend blendOf(const Temperament& temperament, int mode, double age) const;

    const Pack::Crowd& m_crowd;
    Reactions m_reactions;
    WaveCrest m_waveCrest;
    CrowdFrame m_frame;
};

} // namespace grandstand
