#include "preview/passes/SkyAndRainPass.h"

#include "core/base/Noise.h"

namespace grandstand {
namespace {

constexpr int bestRaindrops = 12000;
constexpr int fastRaindrops = 6000;
/// In metres a second: downwards, and sideways in a gale.
constexpr double rainFallSpeed = 9;
constexpr double rainDriftSpeed = 4.0;
/// The seconds of its fall that a streak shows.
constexpr double rainExposure = 0.06;
/// How long a gale takes to blow the clouds once through their texture.
constexpr double cloudLapSeconds = 900.0;

Image drawCloudNoise() {
    constexpr int side = 256;
    constexpr float amplitude = 1.05F;
    constexpr float falloff = 0.9F;
    std::vector<std::pair<TilingNoise, float>> octaves;
    for (const int cells : {5, 11, 23, 47, 97}) {
        octaves.emplace_back(cells, amplitude / std::pow(static_cast<float>(cells), falloff));
    }
    Image image(side, side);
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x) {
            const glm::vec2 point = (glm::vec2(x, y) + 0.5F) / float{side};
            float sum = 0.5F;
            for (const auto& [noise, weight] : octaves) {
                sum += weight * noise(point);
            }
            image.at(x, y) = toTexel(glm::vec3(sum));
        }
    }
    return image;
}

glm::dvec3 windOf(const Conditions& conditions) {
    return glm::dvec3(facing(static_cast<float>(glm::radians(conditions.windDirection)))) * conditions.windStrength;
}

} // namespace

SkyAndRainPass::SkyAndRainPass() {
    m_cloudNoise.setImage(drawCloudNoise());
}

void SkyAndRainPass::drawSky(const FrameContext& context, Programs& programs, Quads& quads) const {
    const Frame& frame = context.frame;
    const Tile tile = frame.drawnPart();
    const glm::mat3 axes = frame.view.axes();
    const float byPixel = 2 * std::tan(glm::radians(frame.view.fov) / 2) / static_cast<float>(frame.size.y);
    const glm::vec2 half = glm::vec2(tile.size) * byPixel / 2.0F;
    const glm::vec2 middle = (glm::vec2(tile.origin) - glm::vec2(frame.size) / 2.0F) * byPixel + half;
    Program& program = programs.use("sky", "", context);
    program.set("right", axes[0] * half.x);
    program.set("up", axes[1] * half.y);
    program.set("ahead", axes * glm::vec3(middle, -1));
    program.set("zenith", context.light.zenith);
    program.set("cloud", context.light.cloud);
    program.set("billows", m_cloudNoise);
    program.set("drift", inPlan(windOf(context.scenario.conditions) * frame.time / cloudLapSeconds));
    program.set("open", context.scenario.conditions.indoors ? 0.0F : 1.0F);
    quads.draw(1);
}

void SkyAndRainPass::drawRain(const FrameContext& context, Programs& programs, Quads& quads) {
    if (context.light.rain <= 0) {
        return;
    }
    const Frame& frame = context.frame;
    const float reach = std::tan(glm::radians(frame.view.fov) / 2);
    const double side = 40;
    const glm::dvec3 velocity = rainDriftSpeed * windOf(context.scenario.conditions) - glm::dvec3(0, rainFallSpeed, 0);
    Program& program = programs.use("rain", "", context);
    program.set("fallen", glm::vec3(glm::mod(velocity * frame.time, side)));
    program.set("streak", glm::vec3(velocity * rainExposure));
    program.set("middle", frame.view.eye - frame.view.axes()[2] * static_cast<float>(side / 2));
    program.set("side", side);
    // Streaks get no thinner in a larger picture.
    constexpr int mostPixelsHigh = 1080;
    program.set("pixel", 2 * reach / static_cast<float>(std::min(frame.size.y, mostPixelsHigh)));
    quads.draw(context.multisampled() ? bestRaindrops : fastRaindrops);
}

} // namespace grandstand
