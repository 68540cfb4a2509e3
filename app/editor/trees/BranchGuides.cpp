#include "app/editor/trees/BranchGuides.h"

#include "app/editor/document/Document.h"
#include "app/editor/widgets/Theme.h"
#include "core/foliage/CrownEnvelope.h"

#include <QPainter>

namespace grandstand {
namespace {

constexpr int selectedHandleRadius = 5;

/// Over a dark line, so that it shows against sky and leaves alike.
void drawHaloed(const OverlayPainter& overlay, const QPen& pen, const auto& draw) {
    constexpr QColor haloColor(0, 0, 0, 110);
    constexpr double haloWidth = 1.6;
    overlay.painter.setPen(QPen(haloColor, pen.widthF() + haloWidth));
    draw();
    overlay.painter.setPen(pen);
    draw();
}

void drawHandle(const OverlayPainter& overlay, glm::vec3 point, const QColor& fill, double radius) {
    if (const auto pixel = overlay.projection.pixelOf(point)) {
        overlay.painter.setPen(radius > 2 ? QPen(theme::well, 1) : QPen(Qt::NoPen));
        overlay.painter.setBrush(fill);
        overlay.painter.drawEllipse(*pixel, radius, radius);
        overlay.painter.setBrush(Qt::NoBrush);
    }
}

/// A shape that is round about Y. `profile(up)` gives its radius and height, which `radii` then scale.
void drawLathed(const OverlayPainter& overlay, glm::vec3 center, glm::vec3 radii,
                const std::function<glm::vec2(float)>& profile) {
    constexpr int steps = 32;
    constexpr QColor guideColor(255, 244, 200, 130);
    const auto pointAt = [&](int up, int round) {
        const glm::vec2 shape = profile((1 - std::cos(halfTurn * static_cast<float>(up) / steps)) / 2);
        return center + radii * (facing(fullTurn * static_cast<float>(round) / steps) * shape.x + worldUp * shape.y);
    };
    overlay.painter.setPen(QPen(guideColor, 1));
    for (int step = 0; step < steps; ++step) {
        for (int line = 0; line < steps; line += steps / 4) {
            overlay.line(pointAt(step, line), pointAt(step + 1, line));
        }
        for (const int ring : {0, steps / 2, steps}) {
            overlay.line(pointAt(ring, step), pointAt(ring, step + 1));
        }
    }
}

} // namespace

std::vector<glm::vec3> centerLine(const CenterLine& limb) {
    constexpr int segments = 16;
    std::vector<glm::vec3> points;
    for (int point = 0; point <= segments; ++point) {
        points.push_back(limb.at(static_cast<float>(point) / segments));
    }
    return points;
}

bool hasArrow(const Species& species, std::span<const CenterLine> limbs, std::size_t index, const Document& document,
              ArrowChoice choice) {
    const Branch& branch = species.branches[index];
    if (document.isSelected(branch.id) || choice != ArrowChoice::Main) {
        return document.isSelected(branch.id) || choice == ArrowChoice::All;
    }
    const auto parent = limbs[index].parent;
    return branch.isByHand() || !parent || !limbs[*parent].parent || document.isSelected(branch.parent);
}

void drawArrows(const OverlayPainter& overlay, const Species& species, std::span<const CenterLine> limbs,
                const Document& document, ArrowChoice choice) {
    constexpr QColor grownColor(255, 255, 255, 215);
    constexpr int originRadius = 4;
    for (const bool selected : {false, true}) {
        for (std::size_t index = 0; index < limbs.size(); ++index) {
            const Branch& branch = species.branches[index];
            if (document.isSelected(branch.id) != selected || !hasArrow(species, limbs, index, document, choice)) {
                continue;
            }
            const QColor color = selected ? theme::selection : branch.isByHand() ? theme::byHand : grownColor;
            drawHaloed(overlay, QPen(color, selected ? 2.2 : 1.1, branch.ghost ? Qt::DashLine : Qt::SolidLine),
                       [&] { overlay.arrow(limbs[index].origin, limbs[index].at(1)); });
            if (selected) {
                drawHandle(overlay, limbs[index].origin, Qt::white, originRadius);
                drawHandle(overlay, limbs[index].at(1), theme::selection, selectedHandleRadius);
            }
        }
    }
}

const LeafGroup* selectedTable(const Document& document) {
    const Path path = document.selectedPath();
    const auto* group = path.size() > 2 ? path[2].as<LeafGroup>() : nullptr;
    return group != nullptr && group->rule == LeafRule::Table ? group : nullptr;
}

void drawOutlines(const OverlayPainter& overlay, const Species& species, const Document& document) {
    constexpr std::size_t mostDots = 5000;
    constexpr int mostLargeDots = 300;
    constexpr double smallDotRadius = 1.2;
    constexpr int largeDotRadius = 3;
    const Node node = document.selectedPath().back();
    const auto* group = node.as<LeafGroup>();
    if (const LeafGroup* table = selectedTable(document)) {
        for (const Leaf& leaf : table->leaves.size() <= mostDots ? table->leaves : List<Leaf>()) {
            drawHandle(overlay, leaf.position, theme::byHand,
                       table->leaves.size() > mostLargeDots ? smallDotRadius : largeDotRadius);
        }
        if (const auto* leaf = node.as<Leaf>()) {
            drawHandle(overlay, leaf->position, theme::selection, selectedHandleRadius);
        }
    } else if (group != nullptr && group->fillsVolume()) {
        drawLathed(overlay, group->center, group->halfSize(), [&](float up) {
            const float y = 2 * up - 1;
            const bool straight = group->volume == LeafVolume::Cylinder || group->volume == LeafVolume::Cone;
            return glm::vec2(!straight                           ? std::sqrt(std::max(0.0F, 1 - y * y))
                             : group->volume == LeafVolume::Cone ? 1 - up
                                                                 : 1,
                             y);
        });
    } else if ((node.as<Species>() != nullptr || node.as<GrowthLevel>() != nullptr) && species.levels.size() > 1 &&
               species.crownShape != CrownShape::None) {
        drawLathed(overlay, {}, glm::vec3(1),
                   [envelope = CrownEnvelope(species)](float up) { return envelope.profileAt(up); });
    }
}

} // namespace grandstand
