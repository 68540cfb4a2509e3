#include "core/art/spectators/Figure.h"

namespace grandstand::figures {
namespace {

constexpr float skullHeight = 1.75F;

HeadFrame headOf(const Figure& figure) {
    // Heads vary less than heights do, so a larger one makes a person look shorter.
    const float size = (figure.isFemale() ? 1 : 1.04F) * std::sqrt(skullHeight / figure.person.body.height);
    const float breadth = 0.99F + 0.08F * figure.person.body.girth + 0.03F * figure.trait("head width");
    return {{0, skullHeight - HeadFrame::skullTop * size, 0.012F}, size * glm::vec3(breadth, 1, 0.97F)};
}

Features featuresOf(const Figure& figure) {
    const float length = figure.trait("face length");
    const float female = figure.isFemale() ? 1 : 0;
    const float eyes = figure.person.body.skin.color.b > 0.55F ? figure.trait("eye colour") : -1;
    return {.eyeX = 0.031F + 0.002F * figure.trait("eye spacing"),
            .eyeOpening = 0.95F + 0.15F * female + 0.12F * figure.trait("eye size"),
            .browY = 0.0185F + 0.002F * female + 0.002F * figure.trait("brow height"),
            .browWeight = 1 - 0.3F * female + 0.2F * figure.trait("brow weight"),
            .noseY = -0.04F + 0.002F * female - 0.003F * length,
            .noseWidth = 1.05F - 0.2F * female + 0.15F * figure.trait("nose width"),
            .mouthY = -0.067F + 0.002F * female - 0.003F * length,
            .mouthWidth = 1.02F + 0.1F * figure.trait("mouth width"),
            .lipFullness = 0.95F + 0.2F * female + 0.2F * figure.trait("lips"),
            .iris = paintOf(eyes > 0.3F    ? 0x4a6a84
                            : eyes > -0.2F ? 0x566240
                                           : 0x452c1c)};
}

} // namespace

Figure::Figure(int index) : person(people()[index]), id(index) {
    const float girth = person.body.girth;
    head = headOf(*this);
    features = featuresOf(*this);
    arm = {{(isSlight() ? 0.158F : 0.176F) + 0.025F * girth, 1.405F, -0.01F}};
    hip = {0.085F + 0.016F * girth, 0.92F, 0};
    knee = {hip.x + 0.006F, 0.5F, 0.008F};
    ankle = {hip.x + 0.012F, 0.08F, -0.015F};
}

} // namespace grandstand::figures
