#include "core/runtime/match/Lighting.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace grandstand {
namespace {

/// The sun's elevation in degrees at which the light is wholly that of dusk, of day and of night.
constexpr float duskElevation = 3.0F;
constexpr float dayElevation = 22.0F;
constexpr float nightElevation = -6.0F;
/// The light comes from no lower, or shadows would have no end.
constexpr float lowestLightElevation = 6.0F;
/// In metres.
constexpr float visibilityInRain = 520;
constexpr float visibilityUnderCloud = 1500;

struct SeasonLight {
    float daylightHours;
    float noonElevationDegrees;
    glm::vec3 tint;
};

// At about 50° north, with the sun highest at 13:00.
constexpr std::array<SeasonLight, 4> seasons{
    {{.daylightHours = 13.5F, .noonElevationDegrees = 48, .tint = {0.98F, 1, 0.98F}},
     {.daylightHours = 16, .noonElevationDegrees = 62, .tint = {1, 1, 1}},
     {.daylightHours = 11, .noonElevationDegrees = 34, .tint = {1, 0.94F, 0.85F}},
     {.daylightHours = 8.5F, .noonElevationDegrees = 20, .tint = {0.84F, 0.9F, 1}}}};
constexpr float noon = 13;

constexpr Lighting day{.sunColor = {0.86F, 0.79F, 0.66F},
                       .ambient = {0.42F, 0.47F, 0.56F},
                       .zenith = {0.08F, 0.24F, 0.68F},
                       .horizon = {0.6F, 0.74F, 0.92F},
                       .crowdTint = {1.1F, 1.07F, 1.03F},
                       .cloud = 0.3F};
constexpr Lighting dusk{.sunColor = {1.35F, 0.72F, 0.32F},
                        .ambient = {0.42F, 0.39F, 0.48F},
                        .zenith = {0.08F, 0.13F, 0.34F},
                        .horizon = {0.92F, 0.55F, 0.34F},
                        .crowdTint = {1.08F, 0.84F, 0.66F},
                        .cloud = 0.35F};
constexpr Lighting night{.sunDirection = {0.1F, 1, 0.15F},
                         .sunColor = {0.8F, 0.83F, 0.84F},
                         .ambient = {0.25F, 0.27F, 0.33F},
                         .zenith = {0.002F, 0.003F, 0.012F},
                         .horizon = {0.016F, 0.022F, 0.05F},
                         .crowdTint = {0.82F, 0.85F, 0.94F},
                         .floodlit = 1,
                         .cloud = 0.15F};
constexpr Lighting hall{.sunDirection = {0.1F, 1, 0.15F},
                        .sunColor = {0.78F, 0.76F, 0.72F},
                        .ambient = {0.36F, 0.36F, 0.4F},
                        .zenith = {0.008F, 0.009F, 0.013F},
                        .horizon = {0.014F, 0.016F, 0.022F},
                        .crowdTint = {0.9F, 0.88F, 0.9F},
                        .floodlit = 1};
constexpr Lighting cloudy{.sunColor = {0.14F, 0.14F, 0.13F},
                          .ambient = {0.7F, 0.72F, 0.76F},
                          .zenith = {0.36F, 0.39F, 0.44F},
                          .horizon = {0.56F, 0.58F, 0.61F},
                          .crowdTint = {0.84F, 0.87F, 0.92F}};
constexpr Lighting wet{.sunColor = {0.05F, 0.05F, 0.06F},
                       .ambient = {0.56F, 0.6F, 0.66F},
                       .zenith = {0.16F, 0.18F, 0.22F},
                       .horizon = {0.33F, 0.36F, 0.4F},
                       .crowdTint = {0.66F, 0.71F, 0.8F}};

Lighting blend(const Lighting& from, const Lighting& to, float part) {
    const auto between = [&](auto member) { return glm::mix(from.*member, to.*member, part); };
    return {.sunDirection = between(&Lighting::sunDirection),
            .sunColor = between(&Lighting::sunColor),
            .ambient = between(&Lighting::ambient),
            .zenith = between(&Lighting::zenith),
            .horizon = between(&Lighting::horizon),
            .crowdTint = between(&Lighting::crowdTint),
            .floodlit = between(&Lighting::floodlit),
            .cloud = between(&Lighting::cloud)};
}

Lighting outdoorLighting(const Conditions& conditions) {
    const SeasonLight& season = seasons[static_cast<std::size_t>(conditions.season)];
    // -1 at sunrise and 1 at sunset.
    const float dayPart = (static_cast<float>(conditions.hour) - noon) / (season.daylightHours / 2);
    const float elevation = season.noonElevationDegrees * std::cos(std::clamp(dayPart, -2.0F, 2.0F) * halfTurn / 2);
    const bool rains = conditions.weather == Weather::Rain;

    Lighting light = blend(dusk, day, glm::smoothstep(duskElevation, dayElevation, elevation));
    if (conditions.weather != Weather::Clear) {
        light = rains ? wet : cloudy;
    }
    const float height = glm::radians(std::max(elevation, lowestLightElevation));
    light.sunDirection = facing(-dayPart * halfTurn / 2) * std::cos(height) + worldUp * std::sin(height);
    light = blend(night, light, glm::smoothstep(nightElevation, duskElevation, elevation));
    light.crowdTint *= season.tint;
    constexpr glm::vec3 cloudGlare(0.022F, 0.02F, 0.008F);
    if (conditions.weather != Weather::Clear) {
        light.cloud = 1;
        light.rain = rains ? 1 : 0;
        light.visibility = rains ? visibilityInRain : visibilityUnderCloud;
        // Cloud gives some of the floodlights' glare back.
        light.horizon += light.floodlit * cloudGlare;
    }
    return light;
}

} // namespace

Lighting lightingOf(const Conditions& conditions, const FieldFrame& field) {
    Lighting light = conditions.indoors ? hall : outdoorLighting(conditions);
    light.sunDirection = field.rotation().toWorld(glm::normalize(light.sunDirection));
    return light;
}

} // namespace grandstand
