#include "app/editor/viewport/ViewportOverlay.h"

#include "app/editor/models/BareSeatingMarks.h"
#include "app/editor/models/ReloadMarks.h"
#include "app/editor/tools/ProblemLocation.h"
#include "app/editor/tools/ViewRules.h"
#include "app/editor/widgets/Text.h"
#include "app/editor/widgets/Theme.h"
#include "preview/passes/InspectionOverlays.h"

#include <QPainter>

namespace grandstand {
namespace {

/// The name of each mark. An empty one is left out.
QStringList markNames(const Pack::Crowd& crowd, Inspection inspection) {
    QStringList names;
    if (inspection == Inspection::Regions) {
        for (const Pack::Region& region : crowd.regions) {
            names += names.contains(qt(region.name)) ? QString() : qt(region.name);
        }
    } else if (inspection == Inspection::Modes) {
        for (const Pack::Mode& mode : crowd.modes) {
            names += qt(mode.name);
        }
    } else if (inspection == Inspection::Billboards) {
        names = QStringList{"", "single billboards", "bench billboards", "rake strips", "slabs", "meshes"};
    }
    return names;
}

} // namespace

ViewportOverlay::ViewportOverlay(const Workspace& workspace, const Viewpoint& viewpoint, const Toolbox& toolbox,
                                 const ToolInput& input)
    : m_workspace(workspace), m_viewpoint(viewpoint), m_input(input), m_spectator(workspace, toolbox) {
    connect(&input, &ToolInput::clicked, this, [this](const Pointer& pointer) { m_spectator.pin(pointer); });
    connect(&workspace.document, &Document::addedSeatsChanged, this, qOverload<>(&QWidget::update));
    setAttribute(Qt::WA_TransparentForMouseEvents);
    connect(&input, &ToolInput::changed, this, qOverload<>(&QWidget::update));
}

void ViewportOverlay::drawLegend(QPainter& painter, const Pack& pack) const {
    const Frame frame = m_viewpoint.frame();
    const QStringList names = markNames(pack.crowd, frame.inspection);
    QRectF box(6, height() - 26, 0, 20);
    for (int index = 0; index < names.size() && box.top() > height() / 2.0; ++index) {
        const QString name = fontMetrics().elidedText(names[index], Qt::ElideRight, 140);
        if (name.isEmpty()) {
            continue;
        }
        box.setWidth(fontMetrics().horizontalAdvance(name) + 28);
        if (box.right() > width() - 6) {
            box.moveTo(6, box.top() - 22);
        }
        painter.setPen(Qt::NoPen);
        painter.setBrush(QColor(18, 19, 22, 220));
        painter.drawRoundedRect(box, 4, 4);
        painter.fillRect(QRectF(box.topLeft() + QPointF(6, 5), QSizeF(10, 10)), qt(markOf(frame, index)));
        painter.setPen(theme::text);
        painter.drawText(box.adjusted(21, 0, 0, 0), Qt::AlignVCenter, name);
        box.moveLeft(box.right() + 2);
    }
}

void ViewportOverlay::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const Shared<Pack>& pack = m_workspace.baking.pack();
    if (!pack) {
        painter.setPen(theme::dim);
        painter.drawText(rect(), Qt::AlignCenter,
                         !m_workspace.baking.isCurrent()            ? "Baking…"
                         : m_workspace.baking.areSpritesCancelled() ? "Click Resume, below."
                                                                    : "See Problems.");
        return;
    }
    painter.setRenderHint(QPainter::Antialiasing);
    const ViewProjection projection(m_viewpoint.view(), size());
    const OverlayPainter overlay(painter, projection);
    drawBareMarks(overlay, m_workspace.bare);
    drawReloadMarks(overlay, m_workspace.document);
    drawSeatsAtFault(overlay, m_workspace.selectedProblem);
    for (const ViewRules* rules : allViewRules()) {
        painter.setPen(QPen(theme::selection, theme::selectionWidth));
        rules->markSelectedInPreview(overlay, m_workspace.document, *pack);
    }
    drawLegend(painter, *pack);
    if (!m_viewpoint.seat().isEmpty()) {
        overlay.tag({-6, -6}, m_viewpoint.seat());
    }
    m_input.draw(painter);
    m_spectator.draw(overlay);
}

} // namespace grandstand
