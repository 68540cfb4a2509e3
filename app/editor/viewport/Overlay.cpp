#include "app/editor/viewport/Overlay.h"

#include "app/editor/viewport/Picking.h"
#include "app/editor/widgets/Theme.h"
#include "core/foliage/Skeleton.h"
#include "core/stands/BlockShape.h"

#include <QPainter>

namespace grandstand {
namespace {

/// Draws lines between points of the world.
class Sketch {
public:
    Sketch(QPainter& painter, const View& view, QSizeF size)
        : m_painter(painter), m_size(size),
          m_toClip(view.viewProjection(static_cast<float>(size.width() / size.height()))) {}

    /// Gives what it drew.
    QLineF line(glm::vec3 from, glm::vec3 to) const {
        constexpr float nearest = 0.3F;
        glm::vec4 start = m_toClip * glm::vec4(from, 1);
        glm::vec4 end = m_toClip * glm::vec4(to, 1);
        if (start.w < nearest && end.w < nearest) {
            return {};
        }
        if (start.w < nearest || end.w < nearest) {
            (start.w < nearest ? start : end) = glm::mix(start, end, (nearest - start.w) / (end.w - start.w));
        }
        const QLineF drawn(onScreen(start), onScreen(end));
        m_painter.drawLine(drawn);
        return drawn;
    }

    void arrow(glm::vec3 from, glm::vec3 to) const {
        const QLineF shaft = line(from, to);
        for (const double turn : {-155, 155}) {
            m_painter.drawLine(
                QLineF::fromPolar(std::min(8.0, shaft.length() / 3), shaft.angle() + turn).translated(shaft.p2()));
        }
    }

    /// Only the corners, to leave the thing itself in view.
    void box(const Bounds& bounds) const {
        for (int corner = 0; corner < 8; ++corner) {
            for (const int axis : {1, 2, 4}) {
                line(bounds.corner(corner), glm::mix(bounds.corner(corner), bounds.corner(corner ^ axis), 0.2F));
            }
        }
    }

    void block(const Block& block) const {
        const BlockShape shape(block);
        const auto front = [&](double side) { return shape.point(side, 0); };
        const auto back = [&](double side) { return shape.point(side, shape.depth(), shape.treadHeight(block.rows)); };
        const double step = 1.0 / shape.segments();
        for (int piece = 0; piece < shape.segments(); ++piece) {
            const double side = piece * step - 0.5;
            line(front(side), front(side + step));
            line(back(side), back(side + step));
        }
        line(front(-0.5), back(-0.5));
        line(front(0.5), back(0.5));
    }

    void zone(const GazeZone& zone, float level) const {
        Bounds bounds;
        bounds.add(atHeight(zone.center - zone.size / 2.0, level));
        bounds.add(atHeight(zone.center + zone.size / 2.0, level));
        box(bounds);
        arrow(atHeight(zone.point, level + 5), atHeight(zone.point, level));
    }

    void branches(const Species& species, const Tree& tree, const Id& selected) const {
        const glm::mat4 toWorld = placementOf(tree);
        const std::vector<Limb> limbs = buildSkeleton(species);
        const auto draw = [&](const Limb& limb) {
            arrow(toWorld * glm::vec4(limb.at(0), 1), toWorld * glm::vec4(limb.at(1), 1));
        };
        m_painter.setPen(QPen(QColor(255, 255, 255, 170), 1));
        std::ranges::for_each(limbs, draw);
        if (const int index = species.branches.indexOf(selected); index >= 0) {
            m_painter.setPen(QPen(theme::selection, 2.5));
            draw(limbs[index]);
        }
    }

private:
    QPointF onScreen(glm::vec4 clip) const {
        return {(0.5 + 0.5 * clip.x / clip.w) * m_size.width(), (0.5 - 0.5 * clip.y / clip.w) * m_size.height()};
    }

    QPainter& m_painter;
    QSizeF m_size;
    glm::mat4 m_toClip;
};

} // namespace

Overlay::Overlay(const Workspace& workspace, const Viewpoint& viewpoint)
    : m_workspace(workspace), m_viewpoint(viewpoint) {
    setAttribute(Qt::WA_TransparentForMouseEvents);
    connect(&workspace.document, &Document::selectionChanged, this, qOverload<>(&QWidget::update));
    connect(&workspace.document, &Document::changed, this, qOverload<>(&QWidget::update));
}

void Overlay::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const Shared<Pack>& pack = m_workspace.baking.pack();
    if (!pack) {
        painter.setPen(theme::dim);
        painter.drawText(rect(), Qt::AlignCenter, m_workspace.baking.isCurrent() ? "See Problems." : "Baking…");
        return;
    }
    const Path path = m_workspace.document.selectedPath();
    if (path.size() < 2) {
        return;
    }
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(theme::selection, 1.6));
    const Project& project = m_workspace.document.project();
    const View view = m_viewpoint.view();
    const Sketch sketch(painter, view, size());
    const Node& node = path.back();
    if (const auto* block = node.as<Block>()) {
        sketch.block(*block);
    } else if (const auto* stand = node.as<Stand>()) {
        for (const Block& each : stand->blocks) {
            sketch.block(each);
        }
    } else if (const auto* zone = node.as<GazeZone>()) {
        sketch.zone(*zone, static_cast<float>(project.field->level));
    } else if (node.as<Tree>() != nullptr || node.as<PlacedModel>() != nullptr) {
        sketch.box(boundsOf(path, *pack, view.target));
    } else if (const Tree* tree = nearestTree(project, path[1].item->id, view.target)) {
        sketch.branches(*path[1].as<Species>(), *tree, node.item->id);
    }
}

} // namespace grandstand
