#include "core/runtime/tables/CrowdTable.h"

#include "core/runtime/tables/AtlasTexels.h"
#include "core/runtime/tables/CharacterTexels.h"
#include "core/runtime/tables/GuardBand.h"
#include "core/runtime/tables/ShaderLibrary.h"

#include <numeric>

namespace grandstand {
namespace {

struct CrowdSettingsTexels {
    float restMode = 0;
    float waveMode = 0;
    /// 1 for a ring, and the lap over twice the width for a pulse.
    float waveSharpness = 1;
    float personalDelay = 0;
    /// In radians.
    float turnLimit = 0;
    float guardBand = 0;
    glm::vec2 fieldCenter{0};
    float restsTowardsCenter = 0;
    float blockSharesYaw = 0;
    float watchesEye = 0;
    float poseCount = 0;
    float firstPerson = 0;
    float firstClip = 0;
    float firstPoseShares = 0;
    float texelsPerPoseMix = 0;
    AtlasTexels atlas;
};
static_assert(isAtTexel(offsetof(CrowdSettingsTexels, restMode), ShaderLibrary::gsCrowdWaveTexel) &&
              isAtTexel(offsetof(CrowdSettingsTexels, turnLimit), ShaderLibrary::gsCrowdGazeTexel) &&
              isAtTexel(offsetof(CrowdSettingsTexels, restsTowardsCenter), ShaderLibrary::gsCrowdSwitchesTexel) &&
              isAtTexel(offsetof(CrowdSettingsTexels, firstPerson), ShaderLibrary::gsCrowdListsTexel) &&
              isAtTexel(offsetof(CrowdSettingsTexels, atlas), ShaderLibrary::gsCrowdAtlasTexel) &&
              isAtTexel(sizeof(CrowdSettingsTexels), ShaderLibrary::gsFirstBlockTexel));
static_assert(ShaderLibrary::gsMostViews == maxViews && 4 * ShaderLibrary::gsMostPoseShareTexels == maxPoses);

using Texels = std::vector<glm::vec4>;

void appendBlocks(Texels& texels, const Pack::Crowd& crowd) {
    for (int firstSeat = 0; const Pack::Block& block : crowd.blocks) {
        const std::array<glm::vec4, ShaderLibrary::gsTexelsPerBlock> own{{{block.origin, block.step},
                                                                          {unitColor(block.tint), block.standingStep},
                                                                          {firstSeat + block.leadSeat(), 0, 0, 0}}};
        texels.insert(texels.end(), own.begin(), own.end());
        firstSeat += block.seatCount();
    }
}

/// A texel a clip, and after them two texels a view of flat art. Those of characters are left blank.
void appendClips(Texels& texels, const Pack::Crowd& crowd) {
    std::size_t next = texels.size();
    texels.resize(next + crowd.persons.size() * crowd.poses.size() * densityNames.size());
    for (const Pack::Person& person : crowd.persons) {
        next += person.isCharacter() ? crowd.poses.size() * densityNames.size() : 0;
        for (const Pack::Clip& clip : person.clips) {
            texels[next++] = {texels.size(), clip.size(), 0, 0};
            for (const Pack::ClipView& view : clip) {
                const double elevation = glm::radians(view.elevation);
                texels.emplace_back(glm::radians(view.yaw), std::cos(elevation), std::sin(elevation),
                                    view.mirrored ? -1 : 1);
                texels.emplace_back(view.first, view.count, view.stagger, 0);
            }
        }
    }
}

/// The clips of each character, and then a record for each person who is one. It fills in the texels of their clips.
void appendCharacters(Texels& texels, const Pack::Crowd& crowd, std::size_t firstClip) {
    std::vector<std::size_t> firstRecords;
    for (const PackCharacter& character : crowd.characters.all) {
        firstRecords.push_back(texels.size());
        appendClipRecords(texels, character);
    }
    for (std::size_t next = firstClip; const Pack::Person& person : crowd.persons) {
        if (person.isCharacter()) {
            const PackCharacter& character = crowd.characters.all[person.character];
            for (std::size_t clip = 0; clip < crowd.poses.size() * densityNames.size(); ++clip) {
                texels[next + clip] = clipTexelOf(character, character.poseClips[clip / densityNames.size()],
                                                  firstRecords[person.character], texels.size());
            }
            appendPersonRecord(texels, character, person, crowd.characters.skins);
        }
        next += crowd.poses.size() * densityNames.size();
    }
}

/// Where each pose but the last ends, from 0 to 1. The rest of the last texel is never reached.
void appendPoseShares(Texels& texels, const std::vector<double>& weights, std::size_t count) {
    constexpr float outOfReach = 2;
    const std::size_t first = texels.size();
    texels.resize(first + count, glm::vec4(outOfReach));
    const double total = std::accumulate(weights.begin(), weights.end(), 0.0);
    double sum = 0;
    for (int pose = 0; total > 0 && pose + 1 < std::ssize(weights); ++pose) {
        sum += weights[pose];
        texels[first + pose / 4][pose % 4] = static_cast<float>(sum / total);
    }
}

} // namespace

std::vector<glm::vec4> crowdTableOf(const Pack::Crowd& crowd) {
    const auto number = [](auto value) { return static_cast<float>(value); };
    const std::size_t texelsPerPoseMix = (crowd.poses.size() + 2) / 4;
    CrowdSettingsTexels settings{
        .restMode = number(crowd.restMode),
        .waveMode = number(crowd.waveMode),
        .waveSharpness = number(crowd.waveKind == WaveKind::Pulse ? crowd.waveLap / crowd.waveWidth / 2 : 1),
        .personalDelay = number(crowd.personalDelay),
        .turnLimit = number(glm::radians(crowd.turnLimit)),
        .guardBand = guardBand(crowd.guardAngle),
        .fieldCenter = crowd.field.center,
        .restsTowardsCenter = number(crowd.restDirection == RestDirection::Center),
        .blockSharesYaw = number(crowd.blockSharesYaw),
        .watchesEye = number(crowd.gazeTarget == GazeTarget::Camera),
        .poseCount = number(crowd.poses.size()),
        .texelsPerPoseMix = number(texelsPerPoseMix),
        .atlas = texelsDescribing(crowd.atlas)};
    Texels texels(ShaderLibrary::gsFirstBlockTexel);
    appendBlocks(texels, crowd);
    settings.firstPerson = number(texels.size());
    for (const Pack::Person& person : crowd.persons) {
        texels.emplace_back(person.headLine, person.scale, person.painted, person.thinsOut);
    }
    settings.firstClip = number(texels.size());
    appendClips(texels, crowd);
    settings.firstPoseShares = number(texels.size());
    for (const Pack::Mode& mode : crowd.modes) {
        for (const Pack::PoseMix& mix : mode.poses) {
            appendPoseShares(texels, mix.weights, texelsPerPoseMix);
        }
    }
    appendCharacters(texels, crowd, static_cast<std::size_t>(settings.firstClip));
    std::ranges::copy(std::bit_cast<std::array<glm::vec4, ShaderLibrary::gsFirstBlockTexel>>(settings), texels.begin());
    return texels;
}

} // namespace grandstand
