#include "core/art/spectators/BodyParts.h"

namespace grandstand::figures {
namespace {

// Points here are measured from between the eyes. `folded` has the absolute x, so one feature serves both halves.

/// The modelling that the smooth skull lacks, lit from above and a little from -X.
Paint paintSkin(const Figure& figure, glm::vec2 point, glm::vec2 folded) {
    const float noseY = figure.features.noseY;
    const float noseWidth = figure.features.noseWidth;
    const Age age = figure.person.body.age;
    const float lines = (age == Age::Elderly ? 0.16F
                         : age == Age::Adult ? 0.05F
                                             : 0) +
                        0.1F * std::abs(figure.expression.smile);
    float tone = 1.03F;
    tone -= (figure.isFemale() ? 0.25F : 0.32F) * spot(folded, {0.027F, 0.003F}, {0.029F, 0.019F});
    tone += 0.08F * spot(folded, {0.042F, -0.026F}, {0.024F, 0.016F});
    tone += 0.13F * spot(point, {-0.002F, -0.02F}, {0.009F, 0.028F});
    tone -= 0.2F * spot(point, {0.014F * noseWidth, noseY + 0.014F}, {0.01F, 0.025F});
    tone -= 0.36F * spot(point, {0.002F, noseY - 0.003F}, {0.023F * noseWidth, 0.009F});
    tone -= 0.14F *
            spot(point, {0, figure.features.mouthY - 0.02F - 0.018F * figure.expression.mouthOpen}, {0.024F, 0.008F});
    tone -= lines * line(folded.x - 0.021F + 0.55F * (point.y - noseY), 0.007F) * line(point.y + 0.056F, 0.028F);
    tone -= (figure.isFemale() ? 0.04F : 0.11F) * spot(folded, {0.056F, -0.058F}, {0.022F, 0.03F});
    if (age == Age::Elderly) {
        tone -= 0.07F * line(point.y - 0.048F, 0.025F) * zigzag(point.y / 0.021F);
        tone -= 0.14F * spot(folded, {0.034F, -0.017F}, {0.02F, 0.006F});
    }
    const float flush = spot(folded, {0.045F, -0.036F}, {0.03F, 0.028F}) + spot(point, {0, -0.034F}, {0.016F, 0.014F});
    return figure.person.body.skin * (tone * (1.0F - flush * glm::vec3(0, 0.08F, 0.07F)));
}

Paint withBeard(const Figure& figure, glm::vec2 folded, const Paint& under) {
    const Grooming& grooming = figure.person.head;
    if (grooming.beard == Beard::None || folded.y > 0) {
        return under;
    }
    const float moustache =
        saturate(2.5F * spot({folded.x, folded.y + 9 * squared(folded.x)}, {0, -0.054F}, {0.034F, 0.01F}));
    const float cheekLine = -0.066F + 0.06F * squared(ramp(0.015F, 0.074F, folded.x));
    const float jaw = ramp(cheekLine + 0.008F, cheekLine - 0.01F, folded.y);
    float cover = moustache;
    if (grooming.beard == Beard::Goatee) {
        cover = std::max(moustache, jaw * ramp(0.036F, 0.026F, folded.x));
    } else if (grooming.beard != Beard::Moustache) {
        cover = std::max(moustache, jaw) * (grooming.beard == Beard::Stubble ? 0.33F : 1);
    }
    return mix(under, grooming.hair * (1 + 0.2F * grain(folded.x * 150, folded.y * 90)), 0.92F * cover);
}

Paint withEyes(const Figure& figure, glm::vec2 point, glm::vec2 folded, Paint paint) {
    const Expression& expression = figure.expression;
    const Features& features = figure.features;
    const float outward = folded.x - features.eyeX;
    const float browY = features.browY + 0.005F * expression.brows + 0.003F * expression.worry - 13 * squared(outward) -
                        (0.3F * expression.worry - 0.03F) * outward;
    const float brow = line(folded.y - browY, 0.006F * features.browWeight) * ramp(0.024F, 0.015F, std::abs(outward));
    paint = mix(paint, figure.person.head.hair * 0.62F, saturate(1.3F * brow));

    const float opening = 0.0052F * features.eyeOpening * (1 - expression.squint) * (1 - squared(outward / 0.0155F));
    const float inside = ramp(-0.001F, 0.002F, opening - std::abs(folded.y + 0.001F));
    const float gaze = std::copysign(features.eyeX, point.x) + 0.2F * figure.head.turn;
    const Paint sclera = mix(figure.person.body.skin, paintOf(0xddd6d0), 0.55F);
    paint = mix(paint, mix(sclera, paintOf(0x2c221e), ramp(0.009F, 0.006F, std::abs(point.x - gaze))), inside);
    const float lashes = line(folded.y - opening, 0.004F) * ramp(0.018F, 0.012F, std::abs(outward));
    return mix(paint, paintOf(0x2a1d19), (figure.isFemale() ? 0.95F : 0.7F) * lashes);
}

Paint withMouth(const Figure& figure, glm::vec2 folded, Paint paint) {
    const Expression& expression = figure.expression;
    const float halfWidth =
        0.025F * figure.features.mouthWidth + 0.005F * expression.smile - 0.002F * expression.mouthOpen;
    const float outward = squared(folded.x / halfWidth);
    if (outward > 1.2F) {
        return paint;
    }
    const float fullness = std::sqrt(saturate(1 - outward));
    const float corners =
        figure.features.mouthY + 0.008F * expression.smile * (outward - 0.3F) - 0.006F * expression.mouthOpen;
    const float top = corners + 0.011F * expression.mouthOpen * fullness;
    const float bottom = corners - 0.024F * expression.mouthOpen * fullness;
    const float outside = std::max(folded.y - top, bottom - folded.y);

    const glm::vec3 lipTint = figure.isFemale() ? glm::vec3(0.88F, 0.58F, 0.62F) : glm::vec3(0.88F, 0.7F, 0.7F);
    paint = mix(paint, figure.person.body.skin * lipTint,
                fullness * ramp(0.009F, 0.004F, outside / figure.features.lipFullness));
    paint = mix(paint, paintOf(0x3c1819), ramp(1.2F, 0.8F, outward) * ramp(0.0035F, -0.002F, outside));
    const float teeth = ramp(0, -0.002F, outside) * ramp(0.008F, 0.005F, top - folded.y) * ramp(0.8F, 0.5F, outward);
    return mix(paint, paintOf(0xece6dc), expression.smile > 0 ? teeth : 0);
}

Paint withEyewear(const Figure& figure, glm::vec2 folded, const Paint& under) {
    const Eyewear eyewear = figure.person.head.eyewear;
    if (eyewear == Eyewear::None) {
        return under;
    }
    const glm::vec2 offset = (folded - glm::vec2(figure.features.eyeX + 0.002F, -0.002F)) / glm::vec2(0.025F, 0.017F);
    const float fromCenter = std::sqrt(std::sqrt(squared(squared(offset.x)) + squared(squared(offset.y))));
    const float bar = fromCenter > 1 ? line(folded.y - 0.006F, 0.005F) : 0;
    const float rim = line(fromCenter - 1, 0.22F) * (offset.y > 0 ? 1 : 0.6F);
    const Paint lens = eyewear == Eyewear::Sunglasses ? paintOf(0x1c1e24, 1.5F) : mix(under, paintOf(0xdde6ee), 0.14F);
    return mix(fromCenter < 1 ? lens : under, paintOf(0x25201f), std::max(rim, bar));
}

} // namespace

Paint paintFace(const Figure& figure, glm::vec2 point) {
    // The middle of the face moves most when the head turns, and the outline not at all.
    point.x -= figure.head.turn * saturate(1 - squared(point.x / 0.08F));
    const glm::vec2 folded(std::abs(point.x), point.y);
    Paint paint = withBeard(figure, folded, paintSkin(figure, point, folded));
    if (point.y < figure.features.noseY) {
        return withMouth(figure, folded, paint);
    }
    if (point.y < 0.04F) {
        paint = withEyewear(figure, folded, withEyes(figure, point, folded, paint));
    }
    const Hat hat = figure.person.outfit.hat;
    const bool underPeak = hat == Hat::Cap || hat == Hat::FlatCap;
    return underPeak ? paint * (1 - 0.3F * ramp(-0.015F, 0.02F, point.y)) : paint;
}

} // namespace grandstand::figures
