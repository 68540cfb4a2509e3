#include "preview/software/CrowdHeightBounds.h"

#include "core/runtime/pack/PackLimits.h"
#include "core/runtime/pack/SpriteCell.h"
#include "core/runtime/tables/ShaderLibrary.h"

#include <bitset>

namespace grandstand {
namespace {

/// In metres, from the bottom of the cell to the highest top among some of a person's sprites.
double topOfSprites(const Atlas& atlas, const Pack::Person& person, int first, int count) {
    double top = 0;
    for (const SpriteRecord& sprite : std::span(*atlas.sprites).subspan(first, count)) {
        top = std::max(top, 1 - static_cast<double>(sprite.inCell.y) / atlas.cellHeight);
    }
    return top * cellHeightMetres * person.scale;
}

/// How far any sprite of a character's clip stands over the head, on a leaning billboard.
double reachOfClip(const Pack::Crowd& crowd, const Pack::Person& person, const CharacterClip& clip) {
    constexpr double leastRiseOfLeaningMetre = 0.92;
    const PackCharacter& character = crowd.characters.all[person.character];
    double reach = 0;
    for (int first = person.firstSprite + clip.firstSprite; const double head : clip.stances) {
        for (std::size_t ring = 0; ring < character.elevations.size(); ++ring) {
            const int count = clip.bakedYaws(character.yaws) * clip.framesAt(ring);
            // A raised view shows from about half way up to it, where the head is lower on the billboard than its
            // height.
            const double from =
                glm::radians(ring == 0 ? 0 : (character.elevations[ring - 1] + character.elevations[ring]) / 2);
            const double overHead = topOfSprites(*crowd.atlas, person, first, count) - character.grounds[ring] -
                                    head * std::cos(glm::radians(character.elevations[ring]));
            const double lowered = head * std::max(0.0, 1 - std::cos(from) / leastRiseOfLeaningMetre);
            reach = std::max(reach, overHead / leastRiseOfLeaningMetre - lowered);
            first += count;
        }
    }
    return reach;
}

/// How far each pose stands over the head line.
std::vector<float> reachOfPoses(const Pack::Crowd& crowd) {
    std::vector<float> reaches(crowd.poses.size());
    for (const Pack::Person& person : crowd.persons) {
        for (std::size_t index = 0; const Pack::Clip& clip : person.clips) {
            float& reach = reaches[index++ / densityNames.size()];
            for (const Pack::ClipView& view : clip) {
                reach = std::max(reach, static_cast<float>(topOfSprites(*crowd.atlas, person, view.first, view.count) -
                                                           person.headLine));
            }
        }
        for (std::size_t pose = 0; person.isCharacter() && pose < reaches.size(); ++pose) {
            const PackCharacter& character = crowd.characters.all[person.character];
            reaches[pose] =
                std::max(reaches[pose],
                         static_cast<float>(reachOfClip(crowd, person, character.clips[character.poseClips[pose]])));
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
