#include "core/art/spectators/Face.h"

namespace grandstand::figures {
namespace {

// Points here are measured from between the eyes. `folded` has the absolute x, so one feature serves both halves.

/// 1 inside an outline and 0 outside it, blurred over about a texel.
float within(float distanceOutside) {
    return ramp(0.0011F, -0.0011F, distanceOutside);
}

/// The modelling that is too fine for the mesh, and the shade of its hollows.
Paint paintSkin(const Figure& figure, const Grimace& grimace, glm::vec2 folded) {
    const float noseY = figure.features.noseY;
    const float noseWidth = figure.features.noseWidth;
    const Age age = figure.person.body.age;
    float tone = 1;
    if (folded.y > -0.03F) {
        tone -= (figure.isFemale() ? 0.17F : 0.22F) * spot(folded, {0.026F, 0.004F}, {0.028F, 0.018F});
        const float furrows = (age == Age::Elderly ? 0.05F : 0) + 0.03F * grimace.worry;
        tone -= furrows * spot(folded, {0, 0.046F}, {0.07F, 0.018F}) * zigzag(folded.y / 0.011F);
        tone -= (age == Age::Elderly ? 0.14F : 0.04F + 0.15F * grimace.squint) *
                spot({folded.x, folded.y - 14 * squared(folded.x - 0.032F)}, {0.032F, -0.013F}, {0.02F, 0.004F});
    }
    if (folded.y < 0.01F) {
        tone += 0.05F * spot(folded, {0.042F, -0.024F}, {0.022F, 0.016F});
        tone += 0.06F * spot(folded, {0, -0.022F}, {0.008F, 0.028F});
        tone -= 0.11F * spot(folded, {0.014F * noseWidth, noseY + 0.018F}, {0.008F, 0.024F});
        tone -= 0.2F * spot(folded, {0, noseY - 0.003F}, {0.023F * noseWidth, 0.007F});
        tone -= 0.42F * spot(folded, {0.0095F * noseWidth, noseY - 0.0005F}, {0.0065F, 0.0036F});
        tone -= 0.16F * spot(folded, {0.0185F * noseWidth, noseY + 0.004F}, {0.004F, 0.009F});
        tone -=
            0.13F * spot(folded, {0, figure.features.mouthY - 0.017F - 0.02F * grimace.mouthOpen}, {0.022F, 0.007F});
        const float lines = (age == Age::Elderly ? 0.12F : 0.03F) + 0.09F * std::abs(grimace.smile);
        const float crease = 0.021F + 0.017F * std::sqrt(ramp(noseY + 0.004F, noseY - 0.036F, folded.y));
        tone -= lines * line(folded.x - crease, 0.005F) * line(folded.y - noseY + 0.014F, 0.024F);
        tone -= (figure.isFemale() ? 0.03F : 0.07F) * spot(folded, {0.056F, -0.058F}, {0.022F, 0.03F});
    }
    const float flush =
        spot(folded, {0.044F, -0.034F}, {0.028F, 0.028F}) + spot(folded, {0, -0.032F}, {0.016F, 0.014F});
    return figure.person.body.skin * (tone * (1.0F - flush * glm::vec3(0, 0.08F, 0.07F)));
}

Paint withBeard(const Figure& figure, glm::vec3 point, const Paint& under) {
    const Grooming& grooming = figure.person.head;
    if (grooming.beard == Beard::None || point.y > 0) {
        return under;
    }
    const float x = std::abs(point.x);
    const float tufts = grain((x - point.z) * 260, point.y * 110);
    const float lip = 0.5F * (figure.features.noseY + figure.features.mouthY) + 0.0005F - 9 * x * x;
    const float moustache =
        ramp(0.0072F, 0.004F, std::abs(point.y - lip)) * ramp(0.035F, 0.028F, x) * ramp(0.04F, 0.06F, point.z);
    const float cheekLine =
        curveAt({{0.005F, -0.012F}, {0.035F, -0.042F}, {0.07F, -0.056F}, {0.09F, -0.074F}}, point.z);
    const float jaw = ramp(0.007F, -0.009F, point.y - cheekLine + 0.002F * tufts) * ramp(-0.018F, 0, point.z);
    float cover = moustache;
    if (grooming.beard == Beard::Goatee) {
        cover = std::max(moustache, jaw * ramp(0.034F, 0.026F, x) * ramp(0.03F, 0.05F, point.z));
    } else if (grooming.beard != Beard::Moustache) {
        cover = std::max(moustache, jaw) * (grooming.beard == Beard::Stubble ? 0.3F : 1);
    }
    return mix(under, grooming.hair * (1 + 0.16F * tufts), 0.92F * cover);
}

Paint withBrows(const Figure& figure, const Grimace& grimace, glm::vec2 folded, const Paint& under) {
    const Features& features = figure.features;
    const float outward = folded.x - features.eyeX;
    const float browY = features.browY + 0.005F * grimace.brows + 0.002F * grimace.worry -
                        11 * squared(outward - 0.002F) - (0.28F * grimace.worry - 0.03F) * outward;
    const float halfHeight = 0.0034F * features.browWeight * (1 - 0.6F * ramp(0, 0.022F, outward));
    const float brow = ramp(0.0016F, -0.0012F, std::abs(folded.y - browY) - halfHeight) *
                       ramp(-0.022F, -0.015F, outward) * ramp(0.025F, 0.019F, outward);
    return mix(under, figure.person.head.hair * 0.66F, 0.88F * brow);
}

Paint withEyes(const Figure& figure, const Grimace& grimace, glm::vec2 folded, Paint paint) {
    constexpr float halfWidth = 0.0145F;
    const Features& features = figure.features;
    const float outward = folded.x - features.eyeX;
    if (std::abs(outward) > 0.02F || std::abs(folded.y) > 0.014F) {
        return paint;
    }
    const float y = folded.y + 0.001F - 0.05F * outward;
    const float arch = features.eyeOpening * (1 - squared(outward / halfWidth));
    const float upper = 0.0056F * arch * (1 - 0.5F * grimace.squint);
    const float lower = -0.0044F * arch * (1 - 1.3F * grimace.squint);
    const float ends = ramp(halfWidth + 0.003F, halfWidth - 0.002F, std::abs(outward));
    paint = paint * (1 - 0.14F * ends * line(y - upper - 0.0045F, 0.0025F));

    const float fromPupil = glm::length(glm::vec2(outward + 0.0005F, y - 0.0008F));
    Paint eye = mix(figure.person.body.skin, paintOf(0xeee9e4), 0.8F);
    eye = mix(eye, features.iris * (1.1F - 0.5F * ramp(0.004F, 0.0065F, fromPupil)), within(fromPupil - 0.0062F));
    eye = mix(eye, paintOf(0x120e0d), within(fromPupil - 0.0027F));
    paint = mix(paint, eye * (1 - 0.25F * ramp(0.004F, 0, upper - y)), within(std::max(y - upper, lower - y)));
    const float lashes = line(y - upper - 0.0005F, figure.isFemale() ? 0.0028F : 0.0022F);
    return mix(paint, paintOf(0x241a17),
               ends * saturate((figure.isFemale() ? 1.3F : 0.95F) * lashes + 0.2F * line(y - lower + 0.0007F, 0.002F)));
}

Paint withMouth(const Figure& figure, const Grimace& grimace, glm::vec2 folded, Paint paint) {
    const float open = grimace.mouthOpen;
    const float halfWidth = 0.0245F * figure.features.mouthWidth + 0.004F * grimace.smile - 0.002F * open;
    const float outward = squared(folded.x / halfWidth);
    if (outward > 1.2F) {
        return paint;
    }
    const float fullness = std::sqrt(saturate(1 - outward));
    const float corners = figure.features.mouthY + 0.0065F * grimace.smile * (outward - 0.3F) - 0.005F * open;
    const float top = corners + 0.009F * open * fullness;
    const float bottom = corners - 0.022F * open * fullness;
    const float outside = std::max(folded.y - top, bottom - folded.y);

    const bool isUpper = folded.y > corners;
    const float lip = (isUpper ? 0.0055F - 0.0012F * line(folded.x, 0.005F) : 0.0078F) * (1 - 0.4F * open) *
                      figure.features.lipFullness * saturate(1.05F - outward);
    const glm::vec3 lipTint = figure.isFemale() ? glm::vec3(0.9F, 0.6F, 0.64F) : glm::vec3(0.9F, 0.73F, 0.73F);
    paint = mix(paint, figure.person.body.skin * lipTint * (isUpper ? 0.9F : 1), within(outside - lip));
    const float tongue = ramp(0.4F, 0.8F, open) * spot(folded, {0, bottom + 0.003F}, {0.017F, 0.011F});
    paint = mix(paint, mix(paintOf(0x381617), paintOf(0xa8504f), tongue),
                ramp(1.2F, 0.9F, outward) * ramp(0.002F, -0.0008F, outside));
    const float teeth = ramp(0, -0.0015F, outside) * within(top - folded.y - 0.0065F) * ramp(0.85F, 0.45F, outward);
    return mix(paint, paintOf(0xece6dc), grimace.smile > 0 ? teeth : 0);
}

} // namespace

Grimace grimaceOf(const Figure& figure, Expression expression) {
    const float mood = figure.trait("mood");
    switch (expression) {
    case Expression::Glad:
        return {.mouthOpen = 0.28F + 0.1F * mood, .smile = 1, .brows = 0.2F, .squint = 0.25F};
    case Expression::Shouting:
        return {.mouthOpen = 0.9F + 0.1F * mood, .smile = 0.55F, .brows = 0.5F + 0.4F * mood, .squint = 0.2F};
    case Expression::Worried:
        return {.mouthOpen = 0.15F + 0.15F * mood, .smile = -0.7F, .brows = 0.2F, .worry = 1, .squint = 0.1F};
    case Expression::Calm:
        break;
    }
    return {.smile = 0.35F + 0.35F * mood, .worry = mood < -0.5F ? 0.3F : 0};
}

Paint paintFace(const Figure& figure, const Grimace& grimace, glm::vec3 point) {
    const glm::vec2 folded(std::abs(point.x), point.y);
    if (point.z < 0.02F) {
        return withBeard(figure, point, figure.person.body.skin);
    }
    const Paint skin = mix(figure.person.body.skin, paintSkin(figure, grimace, folded), ramp(0.02F, 0.05F, point.z));
    const Paint paint = withBeard(figure, point, skin);
    return point.y < figure.features.noseY
               ? withMouth(figure, grimace, folded, paint)
               : withEyes(figure, grimace, folded, withBrows(figure, grimace, folded, paint));
}

Paint withEyewear(const Figure& figure, glm::vec3 point, const Paint& under) {
    const Eyewear eyewear = figure.person.head.eyewear;
    if (eyewear == Eyewear::None || std::abs(point.y) > 0.025F || point.z < -0.015F) {
        return under;
    }
    const glm::vec2 offset =
        (glm::vec2(std::abs(point.x), point.y) - glm::vec2(figure.features.eyeX + 0.001F, -0.003F)) /
        glm::vec2(0.0235F, 0.0165F);
    const glm::vec2 cubed = glm::abs(offset * offset * offset);
    const float outside = 0.019F * (std::cbrt(cubed.x + cubed.y) - 1);
    const float bar = outside > 0 ? within(std::abs(point.y - 0.005F) - 0.002F) : 0;
    const float rim = within(std::abs(outside) - (offset.y > 0 ? 0.0018F : 0.0012F));
    const Paint lens = eyewear == Eyewear::Sunglasses
                           ? mix(paintOf(0x16181d), paintOf(0x444c5a), ramp(0.3F, -1, offset.y))
                           : mix(under, paintOf(0xdde6ee), 0.12F);
    return mix(outside < 0 ? lens : under, paintOf(0x2b2422), std::max(rim, bar));
}

} // namespace grandstand::figures
