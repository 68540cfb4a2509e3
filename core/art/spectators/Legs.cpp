#include "core/art/spectators/BodyParts.h"

namespace grandstand::figures {
namespace {

Paint paintTrousers(const Figure& figure, glm::vec3 at) {
    const float outward = at.x - figure.hip.x;
    const float bunched = 0.3F + line(at.y - 0.48F, 0.12F) + line(at.y - 0.1F, 0.16F) + line(at.y - 0.8F, 0.1F);
    const float folds = creases(at.y * 20 + at.x * 12, at.x * 9 + at.z * 8 + static_cast<float>(figure.id) * 3);
    const float worn = line(outward, 0.07F) * line(at.y - 0.62F, 0.3F);
    const float seam = line(at.z, 0.009F) + line(at.x, 0.012F);
    const float pocket = at.z < 0 ? line(std::max(std::abs(outward) - 0.045F, 0.81F - at.y), 0.009F) : 0;
    const float hidden = 0.22F * ramp(-0.05F, 0, at.y - figure.hem()) + 0.14F * ramp(-0.03F, -0.08F, outward);
    return figure.person.outfit.trousers *
           (1 + 0.12F * bunched * folds + 0.14F * worn - 0.14F * (seam + pocket) - hidden);
}

void addTrousers(FigureMesh& mesh, const Figure& figure) {
    using enum HumanoidBone;
    constexpr int sides = 12;
    constexpr float crotch = 0.8F;
    const Skeleton& bones = mesh.skeleton;
    const float girth = figure.person.body.girth;
    const float thigh = 0.077F + 0.021F * girth;
    const float calf = (figure.isFemale() ? 0.053F : 0.061F) + 0.012F * girth;
    // The hem hides the top row.
    const std::array<Section, 10> sections{{{0.062F, calf - 0.012F, 0.056F, -0.06F},
                                            {0.15F, calf - 0.012F, calf - 0.01F, 0.008F - calf},
                                            {0.34F, calf - 0.002F, calf - 0.004F, -0.01F - calf},
                                            {0.44F, calf - 0.001F, calf - 0.001F, -0.002F - calf},
                                            {0.5F, calf + 0.001F, calf + 0.006F, -calf},
                                            {0.56F, calf + 0.006F, calf + 0.008F, -0.006F - calf},
                                            {0.7F, thigh + 0.001F, thigh + 0.003F, -0.002F - thigh},
                                            {crotch, thigh + 0.006F, thigh + 0.006F, -0.014F - thigh},
                                            {figure.hem() - 0.025F, thigh + 0.004F, thigh + 0.01F, -0.03F - thigh},
                                            {figure.hem() + 0.02F, thigh - 0.012F, thigh - 0.004F, -0.016F - thigh}}};
    const Sheet sheet = sheetOf(sides + 1, sections.size(), [&](int column, int row) {
        const Section& section = sections[row];
        // The seam runs up the inside of the leg.
        glm::vec3 direction = facing(fullTurn * (static_cast<float>(column % sides) / sides - 0.25F));
        const glm::vec3 axis = section.y < figure.knee.y
                                   ? glm::mix(figure.ankle, figure.knee, ramp(figure.ankle.y, figure.knee.y, section.y))
                                   : glm::mix(figure.knee, figure.hip, ramp(figure.knee.y, figure.hip.y, section.y));
        float x = axis.x + section.halfWidth * direction.x;
        // From the crotch up, the two legs meet in the middle.
        if (section.y >= crotch && direction.x < -0.1F) {
            const bool meets = direction.x < (section.y > crotch ? -0.8F : -0.9F);
            x = meets ? 0 : axis.x * (1 + direction.x);
            direction.z *= section.y > crotch ? 1.0F / std::max(std::abs(direction.z) + 0.08F, 0.5F) : 1;
        }
        const glm::vec3 point(x, section.y, axis.z + glm::mix(section.back, section.front, 0.5F + 0.5F * direction.z));
        if (section.y >= crotch) {
            return Knot{point, bones.trunkAt(point)};
        }
        const Binding leg = mix(bones[LeftThigh], bones[LeftShin], eased(0.57F, 0.43F, section.y));
        return Knot{point, mix(leg, bones[LeftFoot], row == 0 ? 0.5F : 0)};
    });
    mesh.addPair(
        sheet, {48, 88}, [figure](const Fragment& at) { return paintTrousers(figure, at.position); },
        [&](int column, int row) {
            return sheet.at(column, row).position.x + sheet.at(column + 1, row).position.x > 0;
        });
}

void addShoes(FigureMesh& mesh, const Figure& figure) {
    const float size = figure.isSlight() ? 0.92F : 1;
    const std::array<Section, 6> sections{{{0, 0, 0.05F, 0.05F},
                                           {0, 0.048F, 0.195F, -0.064F},
                                           {0.024F, 0.05F, 0.2F, -0.068F},
                                           {0.05F, 0.044F, 0.175F, -0.065F},
                                           {0.072F, 0.038F, 0.085F, -0.056F},
                                           {0.1F, 0.03F, 0.04F, -0.04F}}};
    const std::vector<float> yaws = yawsRound({0, 28, 70, 140, 180});
    const Sheet sheet = sheetOf(yaws.size(), sections.size(), [&](int column, int row) {
        const Section& section = sections[row];
        const glm::vec3 direction = facing(yaws[column]);
        const float z = glm::mix(section.back, section.front, 0.5F + 0.5F * direction.z);
        const float x = section.halfWidth * direction.x * (1.08F + 0.3F * squared(direction.z)) + 0.06F * z;
        return Knot{{figure.ankle.x + size * x, section.y, figure.ankle.z + size * z},
                    mesh.skeleton[HumanoidBone::LeftFoot]};
    });
    const bool trainers = figure.person.body.age != Age::Elderly && figure.trait("shoes") > 0;
    mesh.addPair(sheet, {32, 32}, [trainers, ankle = figure.ankle](const Fragment& fragment) {
        const glm::vec3 at = fragment.position - glm::vec3(ankle.x, 0, ankle.z);
        const float laces = line(at.x - 0.06F * at.z, 0.025F) * ramp(0.05F, 0.058F, at.y) * ramp(0, 0.03F, at.z);
        const Paint upper = paintOf(trainers ? 0xd8d6d0 : 0x40342c) * (1 - laces * (0.25F + 0.2F * zigzag(at.z * 40)));
        return mix(upper, paintOf(trainers ? 0x9a9892 : 0x1e1c1b), ramp(0.024F, 0.016F, at.y));
    });
}

} // namespace

void addLegs(FigureMesh& mesh, const Figure& figure) {
    addTrousers(mesh, figure);
    addShoes(mesh, figure);
}

} // namespace grandstand::figures
