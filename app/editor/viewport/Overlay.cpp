#include "app/editor/viewport/Overlay.h"

#include "app/editor/viewport/Extents.h"
#include "app/editor/widgets/Theme.h"
#include "core/edit/Arranging.h"

#include <QPainter>

namespace grandstand {
namespace {

void drawZone(const Sketch& sketch, const GazeZone& zone, float level) {
    sketch.box({atHeight(zone.center - zone.size / 2.0, level), atHeight(zone.center + zone.size / 2.0, level)});
    sketch.arrow(atHeight(zone.point, level + 5), atHeight(zone.point, level));
}

} // namespace

Overlay::Overlay(const Workspace& workspace, const Viewpoint& viewpoint, const ToolInput& input)
    : m_workspace(workspace), m_viewpoint(viewpoint), m_input(input) {
    setAttribute(Qt::WA_TransparentForMouseEvents);
    connect(&input, &ToolInput::changed, this, qOverload<>(&QWidget::update));
}

void Overlay::drawSelection(const Sketch& sketch, const Pack& pack) const {
    const Document& document = m_workspace.document;
    const Project& project = document.project();
    const glm::vec3 focus = m_viewpoint.view().target;
    sketch.painter.setPen(QPen(theme::selection, 1.6));
    for (const Block* block : blocksAmong(project, document.selected())) {
        sketch.loop(rimOf(*block));
    }
    for (const Tree& tree : project.trees) {
        if (document.isSelected(tree.id)) {
            sketch.box(boundsOf(project, pack, tree));
        }
    }
    const Path path = document.selectedPath();
    if (const auto* zone = path.back().as<GazeZone>()) {
        drawZone(sketch, *zone, static_cast<float>(project.field->level));
    } else if (const Bounds bounds = path.back().as<PlacedModel>() != nullptr ? boundsOf(path, pack, focus) : Bounds();
               !bounds.empty()) {
        sketch.box(bounds);
    }
}

void Overlay::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const Shared<Pack>& pack = m_workspace.baking.pack();
    if (!pack) {
        painter.setPen(theme::dim);
        painter.drawText(rect(), Qt::AlignCenter, m_workspace.baking.isCurrent() ? "See Problems." : "Baking…");
        return;
    }
    painter.setRenderHint(QPainter::Antialiasing);
    const Canvas canvas(m_viewpoint.view(), size());
    const Sketch sketch(painter, canvas);
    drawSelection(sketch, *pack);
    if (!m_viewpoint.seat().isEmpty()) {
        sketch.tag({-6, -6}, m_viewpoint.seat());
    }
    m_input.draw(painter);
}

} // namespace grandstand
