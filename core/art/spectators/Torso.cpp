#include "core/art/spectators/BodyParts.h"

namespace grandstand::figures {
namespace {

constexpr float neckBase = 1.5F;

bool isReplica(Top top) {
    return top == Top::ShortSleeves || top == Top::LongSleeves;
}

/// How much of the second colour the pattern has at a point. `around` is measured over the cloth from the midline.
float patternAt(Pattern pattern, float around, float y) {
    switch (pattern) {
    case Pattern::Stripes:
        return ramp(0, -0.35F, zigzag(around / 0.11F));
    case Pattern::Hoops:
        return ramp(-0.05F, -0.3F, zigzag(y / 0.15F));
    case Pattern::Halves:
        return ramp(0, 0.01F, around);
    case Pattern::Sash:
        return ramp(0.07F, 0.055F, std::abs(y - 1.21F - 1.3F * around));
    case Pattern::ChestBand:
        return ramp(0.052F, 0.043F, std::abs(y - 1.27F));
    case Pattern::Plain:
    case Pattern::ContrastSleeves:
        break;
    }
    return 0;
}

/// Whether a seven-segment digit, centred on the origin, covers `point`.
bool inDigit(int digit, glm::vec2 point) {
    constexpr std::array<unsigned, 10> lit{0x3f, 0x06, 0x5b, 0x4f, 0x66, 0x6d, 0x7d, 0x07, 0x7f, 0x6f};
    constexpr glm::vec2 half{0.026F, 0.074F};
    constexpr std::array<glm::vec2, 7> centers{
        {{0, 1}, {1, 0.5F}, {1, -0.5F}, {0, -1}, {-1, -0.5F}, {-1, 0.5F}, {0, 0}}};
    for (std::size_t i = 0; i < centers.size(); ++i) {
        const glm::vec2 extent = centers[i].x == 0 ? glm::vec2(half.x, 0) : glm::vec2(0, half.y / 2);
        const glm::vec2 outside = glm::max(glm::abs(point - centers[i] * half) - extent, 0.0F);
        if (((lit[digit] >> i) & 1U) != 0 && glm::dot(outside, outside) < squared(0.013F)) {
            return true;
        }
    }
    return false;
}

Paint paintShirt(const Figure& figure, const Fragment& fragment) {
    const Outfit& outfit = figure.person.outfit;
    const glm::vec3 at = fragment.position;
    const float u = fragment.uv.x;
    const float around = at.x * (1 + 0.25F * u * u);
    Paint paint = mix(firstColor, secondColor, patternAt(outfit.pattern, around, at.y + 0.015F * u * u));
    const bool roomForPrint = outfit.pattern == Pattern::Plain || outfit.pattern == Pattern::ContrastSleeves;
    if (at.z > 0) {
        paint = mix(paint, paintOf(0xd9bd6a), saturate(2 * spot(at, {0.085F, 1.35F}, {0.021F, 0.026F})));
        if (roomForPrint && outfit.top != Top::Puffer && !outfit.neckScarf && figure.id % 3 != 1) {
            paint = mix(paint, secondColor, 0.9F * lettering({at.x, at.y - 1.255F}, {0.093F, 0.02F}, figure.id));
        }
    } else if (roomForPrint && isReplica(outfit.top)) {
        const glm::vec2 seen(-at.x, at.y - 1.22F);
        const bool number = std::abs(seen.x) < 0.05F && inDigit(2 + figure.id * 3 % 8, seen);
        paint = mix(paint, secondColor, number ? 1 : lettering({at.x, at.y - 1.36F}, {0.078F, 0.015F}, figure.id));
    }
    return paint;
}

Paint withNeckline(const Figure& figure, glm::vec3 at, const Paint& cloth) {
    const bool vee = figure.id % 2 == 0;
    const float dip = vee ? 0.06F - 0.9F * std::abs(at.x) : 0.04F - 10 * at.x * at.x;
    const float below = neckBase - (at.z > 0 ? dip : 0.01F - 3 * at.x * at.x) - at.y;
    const Paint trimmed = mix(cloth, secondColor, ramp(0.02F, 0.014F, below));
    return mix(trimmed, figure.person.body.skin * 0.88F, ramp(0.003F, -0.003F, below));
}

float hoodieTone(glm::vec3 at) {
    const float hem = line(at.y - 0.925F, 0.012F);
    const float pocketSide = std::abs(at.x) - 0.085F - 0.35F * (1.09F - at.y);
    const float pocket = at.z > 0 && at.y > 0.95F ? line(std::max(pocketSide, at.y - 1.09F), 0.011F) : 0;
    return 1 - 0.25F * (hem + pocket);
}

float quiltTone(glm::vec3 at) {
    const float phase = at.y / 0.085F + 2 * at.x * at.x;
    const float zip = at.z > 0 ? line(at.x, 0.012F) : 0;
    return 0.98F + 0.08F * zigzag(phase + 0.25F) - 0.22F * ramp(0.55F, 1, zigzag(phase)) - 0.4F * zip;
}

/// Folds hang from the chest, swing towards the armpits when the arms are up, and gather above the hem.
float drapeTone(const Figure& figure, const Fragment& fragment) {
    const glm::vec3 at = fragment.position;
    const float seed = static_cast<float>(figure.id) * 5.3F;
    const bool stretched = figure.arms[0].elbow.y > 1.4F;
    const float swing = std::abs(fragment.uv.x) * (stretched ? 0.5F : 0.8F) + 14 * figure.hipShift * fragment.uv.x;
    const float hanging = creases(at.x * 17 - std::copysign(swing, at.x) * (at.y - 1.15F) * 11 + seed, at.y * 3.2F);
    const float gathered =
        creases(at.y * 17 - at.x * 180 * figure.hipShift - 1.2F * squared(fragment.uv.x), at.x * 5 + seed);
    const float low = ramp(1.15F, 0.98F, at.y);
    const float slack = ramp(1.47F, 1.27F, at.y) * (0.5F + 0.5F * std::abs(fragment.uv.x));
    const float underBust =
        figure.isFemale() && at.z > 0 ? spot({std::abs(at.x), at.y}, {0.06F, 1.205F}, {0.1F, 0.05F}) : 0;
    return 1 + 0.23F * glm::mix(hanging * slack, 0.7F * gathered, low) - 0.13F * underBust;
}

Paint paintTop(const Figure& figure, const Fragment& fragment) {
    const Top top = figure.person.outfit.top;
    const glm::vec3 at = fragment.position;
    const Paint cloth = paintShirt(figure, fragment) * figure.person.outfit.shade;
    if (top == Top::Puffer) {
        return cloth * quiltTone(at);
    }
    const Paint draped = cloth * drapeTone(figure, fragment);
    return top == Top::Hoodie ? draped * hoodieTone(at) : withNeckline(figure, at, draped);
}

/// Half the width of the gap in an open jacket.
float jacketGap(float y) {
    return 0.068F + 0.025F * line(y - 1.25F, 0.3F) + 0.03F * ramp(1.25F, 0.85F, y);
}

Paint paintJacket(const Figure& figure, const Fragment& fragment) {
    const Outfit& outfit = figure.person.outfit;
    const glm::vec3 at = fragment.position;
    if (outfit.top == Top::Gilet) {
        return outfit.jacket * quiltTone(at);
    }
    float tone = glm::mix(1.0F, drapeTone(figure, fragment), 1.3F);
    if (at.z > 0) {
        const float fromEdge = std::abs(at.x) - jacketGap(at.y);
        const float lapel = 0.016F + 0.05F * line(at.y - 1.42F, 0.16F);
        tone += (fromEdge < lapel ? 0.16F : 0) - 0.3F * line(fromEdge - lapel, 0.01F);
        tone -= 0.3F * line(at.y - 1.05F + 0.4F * fromEdge, 0.011F) * ramp(0.02F, 0.03F, fromEdge);
    } else {
        tone -= 0.22F * line(at.y - 1.36F, 0.011F);
    }
    return outfit.jacket * tone;
}

/// `ease` is how far the cloth stands off the body.
std::array<Section, 8> torsoSections(const Figure& figure, float ease, float hem) {
    const float girth = figure.person.body.girth;
    const float shoulder = figure.shoulderHalfWidth + ease;
    const bool female = figure.isFemale();
    const float hips = 0.168F + 0.042F * girth + ease;
    const float waist = (female ? 0.118F : 0.138F) + 0.075F * girth + 1.5F * ease;
    const float belly = 0.09F + 0.07F * girth + ease;
    const float chest = (female ? 0.12F : 0.105F) + 0.03F * girth + ease;
    const float shift = figure.hipShift;
    return {{{hem, hips, 0.105F + 0.03F * girth + ease, 0, shift},
             {1, glm::mix(hips, waist, 0.5F), belly + 0.008F, 0.012F * girth, shift},
             {1.12F, waist, belly, 0.015F * girth, 0.75F * shift},
             {1.29F, shoulder - 0.014F + 0.01F * girth, chest, female ? 0.018F : 0.005F, 0.3F * shift},
             {1.375F, shoulder + 0.014F, 0.092F + 0.02F * girth + ease},
             {1.432F + ease / 2, shoulder + 0.008F, 0.07F + ease, -0.005F},
             {1.472F + ease / 2, 0.112F + ease, 0.058F + ease, -0.01F},
             {1.508F + ease / 2, 0.05F + ease, 0.045F + ease, -0.012F}}};
}

/// A hem dips in the middle and follows the hips.
bool isAboveHem(const Figure& figure, float hem, glm::vec2 at) {
    return at.y > hem + 0.012F + at.x * (0.7F * at.x + 2.5F * figure.hipShift);
}

/// A roll of cloth round the neck that stands high behind and meets at `frontY`.
void addCollar(FigureRasterizer& rasterizer, float radius, float frontY, float gap, Material material) {
    for (const float side : {-1.0F, 1.0F}) {
        const glm::vec3 nape(side * (0.045F + radius), 1.515F, -0.025F);
        addLimb(rasterizer, {nape, {side * gap, frontY, 0.085F}, radius, 0.65F * radius}, material);
        addLimb(rasterizer, {nape, {0, 1.515F, -0.06F}, radius, radius}, material);
    }
}

void addHood(FigureRasterizer& rasterizer, const Figure& figure) {
    const Material cloth = rasterizer.material([shade = figure.person.outfit.shade](const Fragment& at) {
        return firstColor * shade * (0.95F + 0.16F * creases(at.position.y * 28 - 160 * squared(at.position.x), 0.5F));
    });
    addCollar(rasterizer, 0.032F, 1.455F, 0.012F, cloth);
    addBlob(rasterizer, {{0, 1.435F, -0.095F}, {0.125F, 0.1F, 0.06F}}, cloth);
}

void addDrawstrings(FigureRasterizer& rasterizer) {
    const Material cord = rasterizer.material(secondColor);
    for (const float side : {-1.0F, 1.0F}) {
        const glm::vec3 end(side * 0.036F, 1.32F + 0.012F * side, 0.15F);
        addLimb(rasterizer, {{side * 0.028F, 1.445F, 0.11F}, end, 0.004F, 0.004F}, cord);
    }
}

void addJacket(FigureRasterizer& rasterizer, const Figure& figure) {
    const Material cloth = rasterizer.material([&figure](const Fragment& at) { return paintJacket(figure, at); });
    const float hem = figure.person.body.age == Age::Elderly ? 0.75F : 0.85F;
    const bool front = rasterizer.toViewer() > 0;
    addLoft(rasterizer, torsoSections(figure, 0.016F, hem), cloth,
            [&](glm::vec2 at) { return isAboveHem(figure, hem, at) && (!front || std::abs(at.x) > jacketGap(at.y)); });
    // Without a scarf, only a hood worn outside the jacket can show the team's colour from behind.
    if (figure.person.outfit.neckScarf) {
        addCollar(rasterizer, 0.02F, 1.45F, 0.075F, rasterizer.material(figure.person.outfit.jacket * 1.1F));
    } else {
        addHood(rasterizer, figure);
    }
}

} // namespace

void addTorso(FigureRasterizer& rasterizer, const Figure& figure) {
    const Top top = figure.person.outfit.top;
    const bool jacketed = top == Top::OpenJacket || top == Top::Gilet;
    const float ease = top == Top::Puffer ? 0.02F : top == Top::Hoodie ? 0.01F : 0;
    const Material cloth = rasterizer.material([&figure](const Fragment& at) { return paintTop(figure, at); });
    if (!jacketed || rasterizer.toViewer() > 0) {
        const float hem = 0.88F - 2 * ease;
        addLoft(rasterizer, torsoSections(figure, ease, hem), cloth,
                [&](glm::vec2 at) { return isAboveHem(figure, hem, at); });
    }
    if (jacketed) {
        addJacket(rasterizer, figure);
    } else if (top == Top::Hoodie) {
        addHood(rasterizer, figure);
        addDrawstrings(rasterizer);
    } else if (top == Top::Puffer) {
        addCollar(rasterizer, 0.027F, 1.485F, 0.014F, rasterizer.material(firstColor * figure.person.outfit.shade));
    }
}

} // namespace grandstand::figures
