#include "core/runtime/crowd/CrowdHeightBounds.h"

#include "core/runtime/pack/PackLimits.h"
#include "core/runtime/pack/SpriteCell.h"

#include <bitset>

namespace grandstand {
namespace {

std::array<float, poseCount> reachOfPoses(const Pack::Crowd& crowd) {
    std::array<float, poseCount> reaches{};
    for (const Pack::Person& person : crowd.persons) {
        for (std::size_t index = 0; const Pack::Clip& clip : person.clips) {
            const int top = std::ranges::max(std::span(crowd.atlas->tops).subspan(clip.first, clip.count));
            float& reach = reaches[index++ / 4];
            reach =
                std::max(reach, static_cast<float>(top / 255.0 * cellHeightMetres * person.scale - person.headLine));
        }
    }
    return reaches;
}

} // namespace

CrowdHeightBounds::CrowdHeightBounds(const Pack::Crowd& crowd)
    : m_restMode(crowd.restMode), m_regionTops(crowd.regions.size()) {
    const auto reaches = reachOfPoses(crowd);
    for (const Pack::Mode& mode : crowd.modes) {
        float& most = m_overHead.emplace_back(mode.cards ? displayReach : reaches[0]);
        for (const PoseMix& mix : mode.poses) {
            for (std::size_t pose = 0; pose < reaches.size(); ++pose) {
                most = std::max(most, mix.weights[pose] > 0 ? reaches[pose] : 0);
            }
        }
    }
    for (std::size_t first = 0; const Pack::Block& block : crowd.blocks) {
        std::vector<std::uint8_t>& regions = m_regionsOf.emplace_back();
        std::bitset<maxRegions> listed;
        for (const std::size_t end = first + block.seatCount(); first < end; ++first) {
            if (const std::uint8_t region = crowd.seats[first].region; !listed[region]) {
                listed.set(region);
                regions.push_back(region);
            }
        }
    }
}

void CrowdHeightBounds::update(const CrowdFrame& frame) {
    for (std::size_t index = 0; const RegionFrame& region : frame.regions) {
        float head = 0;
        float overHead = m_overHead[m_restMode];
        for (const RegionFrame::ModeBlend& blend :
             std::span(region.blends).first(static_cast<std::size_t>(region.blendCount))) {
            const auto mode = static_cast<std::size_t>(blend.mode);
            const float highest = std::max(frame.modes[mode].high, std::ranges::max(frame.modes[mode].heights));
            head = std::max(head, blend.offset + blend.gain * highest);
            overHead = std::max(overHead, m_overHead[mode]);
        }
        m_regionTops[index++] = head + overHead;
    }
}

float CrowdHeightBounds::of(std::size_t block) const {
    float top = 0;
    for (const std::uint8_t region : m_regionsOf[block]) {
        top = std::max(top, m_regionTops[region]);
    }
    return top;
}

} // namespace grandstand
