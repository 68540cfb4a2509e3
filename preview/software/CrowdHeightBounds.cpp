#include "preview/software/CrowdHeightBounds.h"

#include "core/runtime/pack/PackLimits.h"
#include "core/runtime/pack/SpriteCell.h"
#include "core/runtime/tables/ShaderLibrary.h"

#include <bitset>

namespace grandstand {
namespace {

/// How far each pose stands over the head line.
std::vector<float> reachOfPoses(const Pack::Crowd& crowd) {
    std::vector<float> reaches(crowd.poses.size());
    for (const Pack::Person& person : crowd.persons) {
        for (std::size_t index = 0; const Pack::Clip& clip : person.clips) {
            float& reach = reaches[index++ / densityNames.size()];
            for (const Pack::ClipView& view : clip) {
                for (const SpriteRecord& sprite : std::span(*crowd.atlas->sprites).subspan(view.first, view.count)) {
                    const double top = 1 - static_cast<double>(sprite.inCell.y) / crowd.atlas->cellHeight;
                    reach =
                        std::max(reach, static_cast<float>(top * cellHeightMetres * person.scale - person.headLine));
                }
            }
        }
    }
    return reaches;
}

} // namespace

CrowdHeightBounds::CrowdHeightBounds(const Pack::Crowd& crowd)
    : m_restMode(crowd.restMode), m_regionTops(crowd.regions.size()) {
    const auto reaches = reachOfPoses(crowd);
    for (const Pack::Mode& mode : crowd.modes) {
        float& most = m_overHead.emplace_back(mode.cards ? ShaderLibrary::gsCardReach : reaches[0]);
        for (const Pack::PoseMix& mix : mode.poses) {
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
