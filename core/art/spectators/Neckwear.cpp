#include "core/art/spectators/BodyParts.h"
#include "core/art/spectators/Tops.h"
#include "core/art/spectators/Trunk.h"

namespace grandstand::figures {
namespace {

/// A roll of cloth round the neck, which stands high behind.
struct Collar {
    /// Half its height and half its thickness.
    glm::vec2 radii;
    float frontY;
    /// From the breastbone to each of its ends.
    float gap = 0;
};

void addCollar(FigureMesh& mesh, const Figure& figure, const Collar& collar, Painter painter) {
    const Trunk trunk(figure);
    const Section& neck = trunk.sections()[Trunk::neckSection];
    const float side = neck.halfWidth + 0.7F * collar.radii.y + 0.004F;
    const float back = neck.back - 0.7F * collar.radii.y - 0.006F;
    const float front = trunk.frontAt(collar.gap, collar.frontY).z + 0.45F * collar.radii.y;
    const float frontX = std::max(0.68F * side, collar.gap);
    const std::array<glm::vec3, 5> half{{{0, 1.516F, back},
                                         {0.72F * side, 1.515F, back + 0.022F},
                                         {side, 1.508F, -0.008F},
                                         {frontX, glm::mix(1.508F, collar.frontY, 0.55F), glm::mix(0.0F, front, 0.72F)},
                                         {collar.gap, collar.frontY, front}}};
    std::vector<Ring> rings;
    for (int step = -4; step <= 4; ++step) {
        const glm::vec3 center = half[std::abs(step)] * glm::vec3(step < 0 ? -1 : 1, 1, 1);
        const float taper = std::abs(step) < 4 ? 1 : collar.gap > 0 ? 0.15F : 0.85F;
        rings.push_back({center, collar.radii * taper, mesh.skeleton[HumanoidBone::Chest]});
    }
    mesh.add(tubeThrough(rings, 6, worldUp), {16, 48}, std::move(painter));
}

/// Of a tube whose seam is underneath.
float undersideTone(const Fragment& at) {
    return 0.98F - 0.22F * ramp(0.2F, 0.45F, std::abs(at.uv.x - 0.5F));
}

void addHood(FigureMesh& mesh, const Figure& figure) {
    const Paint cloth = firstColor * figure.person.outfit.shade;
    addCollar(mesh, figure, {{0.03F, 0.024F}, 1.445F, 0.004F},
              [cloth](const Fragment& at) { return cloth * undersideTone(at); });
    if (figure.person.head.style == Hairstyle::Long) {
        return;
    }
    const Trunk trunk(figure);
    const auto ring = [&](float y, float lift, glm::vec2 radii) {
        const glm::vec3 back = trunk.backAt(0, std::min(y, 1.47F));
        return Ring{{0, y, back.z - lift}, radii, mesh.skeleton[HumanoidBone::Chest]};
    };
    const std::array rings{ring(1.33F, 0, {0, 0}),
                           ring(1.36F, 0.004F, {0.022F, 0.055F}),
                           ring(1.42F, 0.008F, {0.04F, 0.1F}),
                           ring(1.48F, 0.008F, {0.045F, 0.112F}),
                           ring(1.522F, 0, {0.034F, 0.08F}),
                           ring(1.515F, -0.004F, {0, 0})};
    mesh.add(tubeThrough(rings, 8, {0, 0, -1}), {40, 24}, [cloth](const Fragment& fragment) {
        const glm::vec3 at = fragment.position;
        return cloth * (0.95F + 0.12F * creases(at.y * 28 - 160 * squared(at.x), 0.5F) - 0.14F * line(at.x, 0.012F) -
                        0.15F * ramp(1.39F, 1.33F, at.y));
    });
}

/// An end of a scarf that hangs down the chest, or down the back if `ahead` is -1.
void addScarfEnd(FigureMesh& mesh, const Figure& figure, float x, float endY, float ahead, float lift) {
    const Trunk trunk(figure);
    const std::array heights{endY, (1.3F + endY) / 2, 1.3F, 1.38F, 1.455F};
    const auto reachAt = [&](float y) {
        return std::abs((ahead > 0 ? trunk.frontAt(0.6F * x, y) : trunk.backAt(0.6F * x, y)).z);
    };
    const Sheet sheet = sheetOf(3, heights.size() + 1, [&](int column, int row) {
        const float across = ahead * static_cast<float>(column - 1);
        if (row == std::ssize(heights)) {
            // It comes out from inside the roll round the neck.
            const float nape = trunk.sections()[Trunk::neckSection].back - 0.02F;
            return Knot{{0.8F * x + 0.022F * across, ahead > 0 ? 1.495F : 1.525F, ahead > 0 ? 0.055F : nape},
                        mesh.skeleton[HumanoidBone::Chest]};
        }
        const float y = heights[row];
        // It falls straight from whatever stands out above.
        const float reach = reachAt(std::ranges::max(std::span(heights).subspan(row), {}, reachAt));
        return Knot{{x * (1 + 0.5F * (1.48F - y)) + (y > 1.45F ? 0.034F : 0.043F) * across, y,
                     ahead * (reach + lift + (column == 1 ? 0.008F : -0.004F))},
                    mesh.skeleton.trunkAt({0, std::min(y, 1.4F), 0})};
    });
    mesh.add(sheet, {16, 48}, [endY](const Fragment& at) {
        const float fringe = ramp(0.035F, 0.025F, at.position.y - endY) * (0.5F + 0.5F * zigzag(at.uv.x * 4));
        return scarfBars(at.position.y * 8) * (1 - 0.22F * ramp(0.25F, 0.5F, std::abs(at.uv.x - 0.5F)) - 0.3F * fringe);
    });
}

void addNeckScarf(FigureMesh& mesh, const Figure& figure) {
    addCollar(mesh, figure, {{0.033F, 0.026F}, 1.462F},
              [](const Fragment& at) { return scarfBars(at.uv.y * 4) * undersideTone(at); });
    const bool knotted = figure.trait("knot") > 0;
    for (const float side : {-1.0F, 1.0F}) {
        addScarfEnd(mesh, figure, side * (knotted ? 0.024F : 0.06F), 1.12F + 0.06F * side * figure.trait("scarf ends"),
                    1, 0.011F + 0.004F * side);
    }
    // It shows the team's colours from behind.
    if (figure.person.head.style != Hairstyle::Long) {
        addScarfEnd(mesh, figure, knotted ? 0.06F : -0.06F, 1.2F, -1, 0.008F);
    }
}

} // namespace

void addNeckwear(FigureMesh& mesh, const Figure& figure) {
    const Outfit& outfit = figure.person.outfit;
    if (outfit.neckScarf) {
        addNeckScarf(mesh, figure);
    } else if (outfit.top == Top::Hoodie || figure.wearsJacket()) {
        // Without a scarf, only a hood worn outside a jacket can show the team's colour from behind.
        addHood(mesh, figure);
    } else if (outfit.top == Top::Puffer) {
        addCollar(mesh, figure, {{0.034F, 0.02F}, 1.478F},
                  [cloth = firstColor * outfit.shade](const Fragment& at) { return cloth * undersideTone(at); });
    }
}

} // namespace grandstand::figures
