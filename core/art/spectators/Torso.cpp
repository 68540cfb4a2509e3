#include "core/art/spectators/BodyParts.h"
#include "core/art/spectators/Tops.h"
#include "core/art/spectators/Trunk.h"

namespace grandstand::figures {
namespace {

// The sheet's first row turns the hem under, and the rest are the trunk's sections.
constexpr int armpitRow = Trunk::armpitSection + 1;
constexpr int shoulderRow = Trunk::shoulderSection + 1;
/// The middle of an armhole is this many columns from the breastbone.
constexpr int flankColumn = 5;

Sheet torsoSheetOf(const Skeleton& skeleton, const Figure& figure) {
    const Trunk trunk(figure);
    const std::vector<float> yaws = yawsRound({0, 14, 29, 46, 68, 90, 112, 136, 159, 180});
    return sheetOf(yaws.size(), trunk.sections().size() + 1, [&](int column, int row) {
        const int fromMiddle = std::abs(column - static_cast<int>(yaws.size() / 2));
        const float y = trunk.sections()[std::max(row - 1, 0)].y;
        glm::vec3 point = trunk.pointAt(yaws[column], y);
        // The shirt lies a step behind the edges of an open jacket.
        if (figure.wearsJacket() && fromMiddle <= 2 && row <= shoulderRow) {
            const float x = fromMiddle == 0 ? 0 : jacketGap(y) + (fromMiddle == 1 ? -0.004F : 0.004F);
            point = trunk.frontAt(std::copysign(x, yaws[column]), y);
            point.z -= fromMiddle < 2 ? 0.011F * ramp(0.8F, 1, y) : 0;
        }
        Binding binding = skeleton.trunkAt(point);
        if (row == 0) {
            point *= glm::vec3(0.88F, 1, 0.8F);
            point.y += 0.004F;
        }
        if (std::abs(fromMiddle - flankColumn) <= 1 && row >= armpitRow && row <= shoulderRow) {
            const Binding arm = skeleton[point.x > 0 ? HumanoidBone::LeftUpperArm : HumanoidBone::RightUpperArm];
            binding = mix(binding, arm, row == armpitRow ? 0.16F : 0.08F);
        }
        return Knot{point, binding};
    });
}

} // namespace

std::vector<Knot> addTorso(FigureMesh& mesh, const Figure& figure) {
    const Sheet sheet = torsoSheetOf(mesh.skeleton, figure);
    const int middle = sheet.columns / 2;
    mesh.add(
        sheet, {160, 128}, [figure](const Fragment& at) { return paintTop(figure, at.position); },
        [&](int column, int row) {
            const int fromMiddle = column < middle ? middle - 1 - column : column - middle;
            return row < armpitRow || row >= shoulderRow ||
                   (fromMiddle != flankColumn && fromMiddle != flankColumn - 1);
        });

    // Columns from the flank, and rows from the armpit.
    constexpr std::array<glm::ivec2, 11> rim{
        {{0, 0}, {1, 0}, {1, 1}, {1, 2}, {1, 3}, {0, 3}, {-1, 3}, {-1, 2}, {-1, 1}, {-1, 0}, {0, 0}}};
    std::vector<Knot> armhole;
    for (const glm::ivec2 step : rim) {
        armhole.push_back(sheet.at(middle + flankColumn + step.x, armpitRow + step.y));
    }
    return armhole;
}

} // namespace grandstand::figures
