#include "core/characters/baking/SpritePlan.h"

#include <bit>

namespace grandstand {
namespace {

/// In metres. Clips are measured on the coarsest mesh, and at only a few moments.
constexpr double measuringMargin = 0.03;

std::vector<double> elevationsOf(int count) {
    const std::array<std::vector<double>, maxCharacterViewsInTexel> degrees{
        {{0}, {0, 50}, {0, 40, 86}, {0, 28, 56, 86}}};
    return degrees[count - 1];
}

std::vector<StanceMeasures> stancesToBake(const ClipMeasures& clip, const CharacterDetail& detail, bool sitsOnGround) {
    const int wanted = detail.stances == 2 && !clip.isCalm ? 1 : detail.stances;
    std::vector<StanceMeasures> stances = clip.stances;
    stances.resize(std::min<std::size_t>(wanted, stances.size()));
    if (sitsOnGround && stances.size() > 1 && clip.onGround) {
        stances.resize(std::min<std::size_t>(stances.size(), maxCharacterViewsInTexel - 1));
        stances.push_back(*clip.onGround);
    }
    return stances;
}

int framesToBake(const CharacterClip& clip, const ClipMeasures& measures, int most) {
    constexpr float leastTravelThatShows = 0.08F;
    constexpr double mostFramesPerSecond = 12;
    const auto useful = static_cast<int>(std::ceil(clip.length / usualFrameRate * mostFramesPerSecond));
    return measures.travel < leastTravelThatShows ? 1 : std::min(most, std::max(useful, 2));
}

/// How far under and over the middle of the tread a stance can reach in a picture from any yaw.
glm::dvec2 reachInPicture(const StanceMeasures& stance, double elevation) {
    const double rise = std::sin(glm::radians(elevation));
    const double level = std::cos(glm::radians(elevation));
    glm::dvec2 reach(0);
    for (double low = 0; const float aside : stance.reaches) {
        const double high = std::min<double>(low + StanceMeasures::bandMetres, stance.bounds.high.y);
        reach = glm::max(
            reach, {(aside + measuringMargin) * rise - low * level, aside * rise + high * level + measuringMargin});
        low += StanceMeasures::bandMetres;
    }
    return reach;
}

/// Takes the body for an upright cylinder round its bounds, which is trimmed to whole texels of the coarsest mip level.
double meanSlotTexels(const StanceMeasures& stance, double elevation, double texelsPerMetre, int cellWidth) {
    constexpr double filledOfDepth = 0.8;
    // The bounds are round all of a clip's frames, and one frame takes less.
    constexpr double widthOfOneFrame = 0.85;
    const glm::dvec3 size = stance.bounds.high - stance.bounds.low;
    const double across = widthOfOneFrame * std::sqrt((size.x * size.x + size.z * size.z) / 2);
    const double up =
        size.y * std::cos(glm::radians(elevation)) + filledOfDepth * across * std::sin(glm::radians(elevation));
    constexpr unsigned narrowestLevel = 6;
    const auto width = static_cast<unsigned>(cellWidth);
    const double alignment = std::min(1U << std::countr_zero(width), std::bit_floor(width / narrowestLevel));
    return std::min<double>(across * texelsPerMetre + 2 + alignment / 2, cellWidth) *
           (up * texelsPerMetre + 2 + alignment);
}

} // namespace

int cellWidthFor(const CharacterDetail& detail) {
    constexpr int step = 24;
    return (detail.texelsPerMetre + step - 1) / step * step;
}

SpritePlan planSprites(const SkinnedCharacter& skinned, std::span<const ClipMeasures> measures,
                       const CharacterDetail& detail, int cellWidth, bool sitsOnGround) {
    SpritePlan plan{.character = skinned.rig, .cellWidth = cellWidth};
    PackCharacter& character = plan.character;
    character.yaws = detail.yaws;
    character.elevations = elevationsOf(detail.elevations);
    character.width = 0;
    std::vector<glm::dvec2> reaches(character.elevations.size(), glm::dvec2(0));
    for (int index = 0, sprites = 0; CharacterClip & clip : character.clips) {
        const ClipMeasures& measured = measures[index++];
        clip.firstSprite = sprites;
        clip.frames = framesToBake(clip, measured, detail.frames);
        clip.raisedFrames = framesToBake(clip, measured, detail.raisedFrames);
        clip.mirrored = detail.mirroring == ViewMirroring::Always ||
                        (detail.mirroring == ViewMirroring::WhereAlike && measured.looksSameInMirror);
        for (const StanceMeasures& stance : stancesToBake(measured, detail, sitsOnGround)) {
            clip.stances.push_back(stance.head);
            character.width = std::max(character.width, 2 * (std::ranges::max(stance.reaches) + measuringMargin));
            for (std::size_t view = 0; view < reaches.size(); ++view) {
                reaches[view] = glm::max(reaches[view], reachInPicture(stance, character.elevations[view]));
            }
            sprites += character.spritesPerStance(clip);
        }
        std::ranges::sort(clip.stances, std::greater());
    }
    character.width = rounded(character.width, 1000);
    plan.scale = std::max(static_cast<double>(cellWidth) / detail.texelsPerMetre, character.width / cellWidthMetres);
    for (const glm::dvec2 reach : reaches) {
        character.grounds.push_back(rounded(reach.x, 1000));
        plan.scale = std::max(plan.scale, (reach.x + reach.y) / cellHeightMetres);
    }
    // The state of a spectator keeps a scale in these steps.
    constexpr double scaleSteps = 32;
    plan.scale = std::ceil(plan.scale * scaleSteps) / scaleSteps;

    // Two maps of four bytes with their mip levels, on pages that are not quite full.
    constexpr double bytesPerTexel = 8 * 4.0 / 3 * 1.03;
    for (int index = 0; const CharacterClip& clip : character.clips) {
        for (const StanceMeasures& stance : stancesToBake(measures[index++], detail, sitsOnGround)) {
            for (std::size_t ring = 0; const double elevation : character.elevations) {
                plan.bytes += bytesPerTexel * clip.bakedYaws(character.yaws) * clip.framesAt(ring++) *
                              meanSlotTexels(stance, elevation, plan.texelsPerMetre(), cellWidth);
            }
        }
    }
    return plan;
}

std::vector<PlannedFrame> framesOf(const PackCharacter& character) {
    std::vector<PlannedFrame> frames;
    for (int index = 0, sprite = 0; index < std::ssize(character.clips); ++index) {
        const CharacterClip& clip = character.clips[index];
        for (const double head : clip.stances) {
            for (int elevation = 0; elevation < std::ssize(character.elevations); ++elevation) {
                const int count = clip.framesAt(elevation);
                const int yaws = clip.bakedYaws(character.yaws);
                for (int frame = 0; frame < count; ++frame) {
                    const float phase = static_cast<float>(frame) / static_cast<float>(count);
                    PlannedFrame& planned = frames.emplace_back(PlannedFrame{{index, static_cast<float>(head), phase}});
                    for (int yaw = 0; yaw < yaws; ++yaw) {
                        planned.views.push_back(
                            {sprite + yaw * count + frame,
                             fullTurn * static_cast<float>(yaw) / static_cast<float>(character.yaws), elevation});
                    }
                }
                sprite += yaws * count;
            }
        }
    }
    return frames;
}

} // namespace grandstand
