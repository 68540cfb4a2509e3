#include "app/editor/stands/StandTool.h"

#include "app/editor/tools/Snapping.h"
#include "app/editor/widgets/Text.h"
#include "app/editor/widgets/Theme.h"
#include "core/edit/stands/NewBlocks.h"
#include "core/edit/stands/SelectedBlocks.h"
#include "core/edit/stands/StandDrawing.h"

#include <QPainter>

namespace grandstand {

Tool::Info StandTool::info() const {
    switch (m_form) {
    case Form::Straight:
        return {"Draw straight stand", "stand-straight", Qt::Key_S,
                "Drag along the stand's front edge. It faces the field."};
    case Form::Curved:
        return {"Draw curved stand", "stand-curved", Qt::Key_U,
                "Drag from one end of the front edge to the other, then move to bend it and click."};
    case Form::Polyline:
        break;
    }
    return {"Draw polyline stand", "stand-polyline", Qt::Key_N,
            "Click each corner of the front edge. Click the last again, or press Enter, to finish; the first closes a "
            "ring."};
}

bool StandTool::press(const Pointer& pointer) {
    m_beginning = !m_document.inGesture();
    if (m_beginning) {
        const Project& project = m_document.project();
        const Spot spot = m_picker.spotAt(pointer);
        const std::vector<const Block*> selected = blocksAmong(project, m_document.selected());
        m_pattern = selected.empty() ? Block() : patternOf(*selected.back());
        if (spot.onModel) {
            m_pattern.position.y = spot.position.y;
            m_pattern.structure = Structure::Seats;
        } else if (selected.empty()) {
            m_pattern.position.y += project.field->level;
        }
        m_height = spot.position.y;
        m_points = {Snapping(m_snaps, pointer).place(project, spot.position)};
        m_reading.clear();
        m_document.beginGesture(info().name);
    }
    return true;
}

glm::dvec2 StandTool::nextPoint(const Pointer& pointer) const {
    constexpr double nearlySquareSlope = 0.04;
    if (m_form == Form::Polyline && m_points.size() > 2 && pointer.isOn(raised(m_points.front()))) {
        return m_points.front();
    }
    const Snapping snapping(m_snaps, pointer);
    glm::dvec2 place = snapping.place(m_document.history().committed(), raised(pointer.placeAt(m_height)));
    // A line that is nearly square to the field is meant to be.
    const FieldFrame axes = m_document.project().field->frame().rotation();
    glm::dvec2 way = axes.toField(place - m_points.back());
    for (const int axis : {0, 1}) {
        if (snapping.isOn() && std::abs(way[axis]) < nearlySquareSlope * std::abs(way[1 - axis])) {
            way[axis] = 0;
            place = m_points.back() + axes.toWorld(way);
        }
    }
    return place;
}

Result<Id> StandTool::show(std::span<const glm::dvec2> points) {
    const glm::dvec2 center = m_document.project().field->center;
    const std::vector<Block> blocks = m_form == Form::Curved && points.size() == 3
                                          ? blocksAlongArc(m_pattern, points[0], points[1], points[2], center)
                                          : blocksAlongLines(m_pattern, points, center);
    double length = 0;
    std::size_t seats = 0;
    for (const Block& block : blocks) {
        length += block.width;
        seats += capacityOf(block);
    }
    m_reading = QString::number(length, 'f', 1) + " m, " + countText(seats) + " seats";
    Result<Id> added;
    m_document.redraft([&](Project& project) {
        added = addStand(project, blocks);
        return Result<>();
    });
    return added;
}

void StandTool::move(const Pointer& pointer) {
    std::vector<glm::dvec2> points = m_points;
    points.push_back(nextPoint(pointer));
    show(points);
}

void StandTool::release(const Pointer& pointer) {
    if (pointer.isOn(raised(m_points.back()))) {
        if (!m_beginning && m_points.size() > 1) {
            finish();
        }
        return;
    }
    m_points.push_back(nextPoint(pointer));
    if (m_form == Form::Polyline ? m_points.back() == m_points.front()
                                 : m_points.size() == (m_form == Form::Straight ? 2U : 3U)) {
        finish();
    }
}

void StandTool::finish() {
    const Result<Id> added = show(m_points);
    m_document.endGesture();
    if (added) {
        m_document.select(*added);
    } else {
        emit m_document.refused(qt(added.error().message));
    }
}

void StandTool::takeBack() {
    if (m_points.size() == 1) {
        m_document.cancelGesture();
    } else {
        m_points.pop_back();
        show(m_points);
    }
}

void StandTool::draw(const OverlayPainter& overlay, const Pointer* pointer, bool busy) const {
    overlay.painter.setPen(QPen(theme::selection, 1.5));
    overlay.painter.setBrush(theme::selection);
    if (!busy) {
        if (pointer != nullptr) {
            const glm::dvec3 position = m_picker.spotAt(*pointer).position;
            const glm::dvec2 place = Snapping(m_snaps, *pointer).place(m_document.project(), position);
            overlay.ring(atHeight(place, static_cast<float>(position.y)), 0);
        }
        return;
    }
    for (std::size_t index = 0; index < m_points.size(); ++index) {
        overlay.ring(raised(m_points[index]), 0);
        overlay.line(raised(m_points[index == 0 ? 0 : index - 1]), raised(m_points[index]));
    }
    if (pointer != nullptr && !m_reading.isEmpty()) {
        if (m_form != Form::Curved || m_points.size() == 1) {
            overlay.line(raised(m_points.back()), raised(nextPoint(*pointer)));
        }
        overlay.tag(pointer->pixel, m_reading);
    }
}

} // namespace grandstand
