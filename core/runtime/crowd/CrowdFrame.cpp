#include "core/runtime/crowd/CrowdFrame.h"

#include "core/runtime/crowd/Attendance.h"
#include "core/runtime/crowd/Gaze.h"
#include "core/runtime/crowd/VibrationHeights.h"
#include "core/runtime/pack/PackLimits.h"
#include "core/runtime/tables/CrowdTable.h"
#include "core/runtime/tables/ShaderLibrary.h"

#include <bitset>

namespace grandstand {
namespace {

static_assert(isAtTexel(offsetof(ModeFrame, heights), ShaderLibrary::gsModeHeightsTexel) &&
              isAtTexel(offsetof(ModeFrame, blend), ShaderLibrary::gsModeBlendTexel) &&
              isAtTexel(offsetof(ModeFrame, clocks), ShaderLibrary::gsModeClocksTexel) &&
              isAtTexel(sizeof(ModeFrame), ShaderLibrary::gsTexelsPerMode));
static_assert(isAtTexel(offsetof(RegionFrame, blends), ShaderLibrary::gsRegionBlendsTexel) &&
              isAtTexel(offsetof(RegionFrame, blendCount), ShaderLibrary::gsRegionStatusTexel) &&
              isAtTexel(offsetof(RegionFrame, primary), ShaderLibrary::gsRegionPrimaryTexel) &&
              isAtTexel(offsetof(RegionFrame, secondary), ShaderLibrary::gsRegionSecondaryTexel) &&
              isAtTexel(sizeof(RegionFrame), ShaderLibrary::gsTexelsPerRegion));

/// Times a region's passion, the share of its people who take a mode's poses.
constexpr double posingPerPassion = 1.5;

bool hasOwnHeights(Stance stance) {
    return stance == Stance::Ground || stance == Stance::Upright;
}

float turnsOf(double cycles) {
    return static_cast<float>(cycles - std::floor(cycles));
}

} // namespace

float excitementOf(const Pack::Crowd& crowd, const CrowdFrame& frame, std::size_t region) {
    constexpr float leastHeightRange = 1e-3F;
    constexpr float shortestBlend = 1e-4F;
    const float rest = frame.modes[crowd.restMode].high;
    float highest = rest + leastHeightRange;
    for (const ModeFrame& mode : frame.modes) {
        highest = std::max(highest, mode.high);
    }
    float excitement = 0;
    const RegionFrame& now = frame.regions[region];
    for (int index = 0; index < static_cast<int>(now.blendCount); ++index) {
        const ModeFrame& mode = frame.modes[static_cast<std::size_t>(now.blends[index].mode)];
        const float span = std::max(mode.blend + static_cast<float>(crowd.personalDelay), shortestBlend);
        excitement = glm::mix(excitement, std::max(0.0F, mode.high - rest) / (highest - rest),
                              index == 0 ? 1 : glm::smoothstep(0.0F, span, now.blends[index].age));
    }
    return excitement * static_cast<float>(crowd.regions[region].passion);
}

CrowdPlayer::CrowdPlayer(const Pack::Crowd& crowd) : m_crowd(crowd), m_reactions(crowd), m_waveCrest(crowd) {
    m_frame.constants = share(crowdTableOf(crowd));
    m_frame.regions.resize(crowd.regions.size());
    for (const Pack::Mode& mode : crowd.modes) {
        ModeFrame& frame = m_frame.modes.emplace_back();
        frame.blend = static_cast<float>(mode.blend);
        frame.low = static_cast<float>(mode.center - mode.amplitude);
        frame.high = static_cast<float>(mode.center + mode.amplitude);
        frame.cards = mode.cards ? 1 : 0;
    }
}

const CrowdFrame& CrowdPlayer::evaluate(const Moment& moment) {
    std::bitset<maxModes> inUse;
    inUse.set(m_crowd.restMode);
    for (int region = 0; region < std::ssize(m_frame.regions); ++region) {
        evaluateRegion(region, moment);
        const RegionFrame& frame = m_frame.regions[region];
        for (int blend = 0; blend < static_cast<int>(frame.blendCount); ++blend) {
            inUse.set(static_cast<std::size_t>(frame.blends[blend].mode));
        }
    }
    for (int mode = 0; mode < std::ssize(m_frame.modes); ++mode) {
        if (inUse[mode]) {
            evaluateMode(mode, moment.time);
        }
    }
    m_frame.crest = turnsOf(m_waveCrest.lapsAt(moment.inputs.events, moment.time));
    m_frame.focus = focusAt(m_crowd, moment.inputs.ball, moment.eye, moment.time);
    return m_frame;
}

void CrowdPlayer::evaluateMode(int index, double time) {
    const Pack::Mode& mode = m_crowd.modes[index];
    ModeFrame& frame = m_frame.modes[index];
    for (int slot = 0; slot < m_crowd.tableSize; ++slot) {
        frame.heights[slot] = static_cast<float>(slotHeight(mode, slot, m_crowd.tableSize, time));
    }
    for (std::size_t density = 0; density < mode.poses.size(); ++density) {
        const Pack::PoseMix& mix = mode.poses[density];
        const auto poses =
            std::count_if(mix.weights.begin(), mix.weights.end(), [](double weight) { return weight > 0; });
        const bool cycles = mix.playback == Playback::Cycle && poses > 0;
        frame.clocks[density] = {.cycle = cycles ? turnsOf(time * mix.rate / static_cast<double>(poses)) : 0,
                                 .frames =
                                     static_cast<float>(turnsOf(time * mix.frameRate / frameClockLap) * frameClockLap),
                                 .sync = static_cast<float>(mode.sync),
                                 .cycleRate = cycles ? static_cast<float>(mix.rate / static_cast<double>(poses)) : 0};
    }
}

RegionFrame::ModeBlend CrowdPlayer::blendOf(const Temperament& temperament, int mode, double age) const {
    const double rest = m_crowd.modes[m_crowd.restMode].center;
    // A display reads only if everybody holds their card equally high.
    const double passion = mode == m_crowd.restMode || m_crowd.modes[mode].cards ? 1 : temperament.passion;
    const double lift = temperament.stance == Stance::Standing ? std::max(0.0, m_crowd.standingHeight - rest) : 0;
    // Passion scales the way from rest. Those who stand are already up: they rise only past their own height.
    const auto heightFor = [&](double height) {
        const double seated = rest + passion * (height - rest);
        // At the heights between, those on the ground would sit on a chair that is not there.
        if (temperament.stance == Stance::Ground && seated < leastHeadToLeaveGround) {
            return std::min(seated, groundHead);
        }
        if (hasOwnHeights(temperament.stance)) {
            return std::max(seated, m_crowd.standingHeight);
        }
        return seated + std::clamp(rest + lift - seated, 0.0, lift);
    };
    const Pack::Mode& row = m_crowd.modes[mode];
    double gain = passion;
    double pivot = row.center;
    if (mode == m_crowd.waveMode && row.amplitude > 0) {
        pivot = row.center - row.amplitude;
        gain = (heightFor(row.center + row.amplitude) - heightFor(pivot)) / (2 * row.amplitude);
    }
    return {.mode = static_cast<float>(mode),
            .age = static_cast<float>(age),
            .offset = static_cast<float>(heightFor(pivot) - gain * pivot),
            .gain = static_cast<float>(gain)};
}

void CrowdPlayer::evaluateRegion(int index, const Moment& moment) {
    const Pack::Region& region = m_crowd.regions[index];
    const TeamSide side = region.sideIn(moment.conditions);
    RegionFrame frame;
    frame.cards = region.cards ? 1 : 0;
    if (moment.heldMode && hasOwnHeights(region.stance)) {
        frame.blends[0] = blendOf({.passion = 1, .stance = region.stance}, *moment.heldMode, 0);
    } else if (moment.heldMode) {
        frame.blends[0].mode = static_cast<float>(*moment.heldMode);
    } else {
        const ModeHistory history = m_reactions.historyOf(index, moment.conditions, moment.inputs.events, moment.time);
        for (int blend = 0; blend < history.count; ++blend) {
            frame.blends[blend] =
                blendOf(region, history.changes[blend].mode, moment.time - history.changes[blend].since);
        }
        frame.blendCount = static_cast<float>(history.count);
        frame.posingShare = static_cast<float>(std::min(1.0, posingPerPassion * region.passion));
    }
    const double fill =
        fillAt(m_crowd, region.occupancy * moment.conditions.attendance, side, moment.inputs.goals, moment.time);
    frame.fill = static_cast<float>(fill);
    frame.density = static_cast<float>(fill < m_crowd.sparseBelow ? Density::Sparse : Density::Full);
    if (const int team = region.teamIn(moment.conditions); team >= 0 && team < std::ssize(moment.conditions.kits)) {
        const Kit& kit = moment.conditions.kits[team];
        frame.primary = unitColor(kit.primary);
        frame.secondary = unitColor(kit.secondary);
        frame.kitShare = static_cast<float>(region.passion * region.passion);
    }
    m_frame.regions[index] = frame;
}

} // namespace grandstand
