#include "core/runtime/Conditions.h"

namespace grandstand {
namespace {

struct SeasonLight {
    float daylightHours;
    float noonElevationDegrees;
    glm::vec3 tint;
};

// At about 50° north, with the sun highest at 13:00.
constexpr std::array<SeasonLight, 4> seasons{
    {{13.5F, 48, {0.98F, 1, 0.98F}}, {16, 62, {1, 1, 1}}, {11, 34, {1, 0.94F, 0.85F}}, {8.5F, 20, {0.84F, 0.9F, 1}}}};
constexpr float noon = 13;

constexpr Lighting day{{0, 1, 0},
                       {0.72F, 0.68F, 0.6F},
                       {0.46F, 0.5F, 0.57F},
                       {0.1F, 0.27F, 0.66F},
                       {0.6F, 0.72F, 0.86F},
                       {1.08F, 1.06F, 1.03F}};
constexpr Lighting dusk{{0, 1, 0},           {0.95F, 0.5F, 0.22F}, {0.36F, 0.33F, 0.42F}, {0.09F, 0.14F, 0.34F},
                        {0.9F, 0.52F, 0.3F}, {0.95F, 0.72F, 0.55F}};
constexpr Lighting floodlit{{0.2F, 0.95F, 0.25F},    {0.55F, 0.58F, 0.62F},   {0.17F, 0.19F, 0.25F},
                            {0.002F, 0.003F, 0.01F}, {0.018F, 0.024F, 0.05F}, {0.52F, 0.57F, 0.7F}};
constexpr Lighting cloudy{{0, 1, 0},
                          {0.16F, 0.16F, 0.16F},
                          {0.62F, 0.64F, 0.68F},
                          {0.36F, 0.39F, 0.44F},
                          {0.56F, 0.58F, 0.61F},
                          {0.76F, 0.79F, 0.84F}};
constexpr Lighting wet{{0, 1, 0},
                       {0.08F, 0.08F, 0.09F},
                       {0.46F, 0.5F, 0.56F},
                       {0.17F, 0.19F, 0.23F},
                       {0.33F, 0.36F, 0.4F},
                       {0.54F, 0.59F, 0.68F}};

Lighting blend(const Lighting& from, const Lighting& to, float part) {
    return {glm::mix(from.sunDirection, to.sunDirection, part), glm::mix(from.sunColor, to.sunColor, part),
            glm::mix(from.ambient, to.ambient, part),           glm::mix(from.zenith, to.zenith, part),
            glm::mix(from.horizon, to.horizon, part),           glm::mix(from.crowdTint, to.crowdTint, part)};
}

} // namespace

Lighting lightingOf(const Conditions& conditions) {
    const SeasonLight& season = seasons[static_cast<std::size_t>(conditions.season)];
    // -1 at sunrise and 1 at sunset.
    const float dayPart = (static_cast<float>(conditions.hour) - noon) / (season.daylightHours / 2);
    const float elevation = season.noonElevationDegrees * std::cos(std::clamp(dayPart, -2.0F, 2.0F) * halfTurn / 2);

    Lighting light = blend(dusk, day, glm::smoothstep(3.0F, 18.0F, elevation));
    if (conditions.weather != Weather::Clear) {
        light = conditions.weather == Weather::Rain ? wet : cloudy;
    }
    const float height = glm::radians(std::max(elevation, 6.0F));
    light.sunDirection = facing(-dayPart * halfTurn / 2) * std::cos(height) + worldUp * std::sin(height);
    light = blend(floodlit, light, glm::smoothstep(-6.0F, 3.0F, elevation));
    light.sunDirection = glm::normalize(light.sunDirection);
    light.crowdTint *= season.tint;
    return light;
}

} // namespace grandstand
