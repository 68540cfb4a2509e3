#include "app/editor/trees/PlantingTools.h"

#include "app/editor/widgets/Text.h"
#include "app/editor/widgets/Theme.h"
#include "core/base/Text.h"

#include <QPainter>

namespace grandstand {
namespace {

const char* const keptOff =
    "Nothing was planted: trees and reeds keep off the field and the stands, and crowns need room.";

std::size_t plantsIn(const Project& project) {
    std::size_t count = project.trees.size();
    for (const ReedBed& bed : project.reeds) {
        count += bed.patches.size();
    }
    return count;
}

Planter planterFor(const Document& document, const Picker& picker, const Planting& settings) {
    return {document.project(), settings, document.modelRays(), picker.builtScenery()};
}

} // namespace

Tool::Info TreeTool::info() const {
    return {.name = "Plant tree",
            .icon = "tree",
            .shortcut = Qt::Key_T,
            .hint = "Click to plant a tree of the species chosen under Planting."};
}

bool TreeTool::press(const Pointer& pointer) {
    m_seed = seedOf(newId());
    return PlacingTool::press(pointer);
}

Result<Id> TreeTool::add(Project& project, const Path& /*beside*/, const Spot& spot) const {
    return Planter(project, m_settings).plant(project, spot.position, m_document.inGesture() ? m_seed : 0);
}

Tool::Info TreeLineTool::info() const {
    return {.name = "Plant a line",
            .icon = "tree-line",
            .shortcut = Qt::SHIFT | Qt::Key_T,
            .hint = "Drag to plant a tree at every spacing along a line."};
}

bool TreeLineTool::press(const Pointer& pointer) {
    m_planter = planterFor(m_document, m_picker, m_settings);
    m_from = m_picker.spotAt(pointer).position;
    m_seed = seedOf(newId());
    m_document.beginGesture(info().name);
    move(pointer);
    return true;
}

void TreeLineTool::move(const Pointer& pointer) {
    m_to = m_picker.spotAt(pointer).position;
    m_planted.clear();
    const auto done = m_document.redraft([&](Project& project) {
        return m_planter->plantLine(project, m_from, m_to, m_seed).map([&](const std::vector<Id>& ids) {
            m_planted = ids;
        });
    });
    if (!done) {
        emit m_document.refused(qt(done.error().message));
    }
}

void TreeLineTool::release(const Pointer& /*pointer*/) {
    if (m_planted.empty()) {
        m_document.cancelGesture();
        emit m_document.refused(keptOff);
        return;
    }
    m_document.endGesture();
    m_document.selectAll(m_planted);
}

void TreeLineTool::draw(const OverlayPainter& overlay, const Pointer* pointer, bool busy) const {
    if (busy && pointer != nullptr) {
        overlay.painter.setPen(QPen(theme::selection, 1.4, Qt::DashLine));
        overlay.line(m_from, m_to);
        overlay.tag(pointer->pixel,
                    qt(formatFixed(glm::distance(m_from, m_to), 0)) + " m, trees: " + countText(m_planted.size()));
    }
}

Tool::Info PlantBrush::info() const {
    if (m_plants == Plants::Trees) {
        return {.name = "Scatter trees",
                .icon = "tree-scatter",
                .shortcut = Qt::Key_Y,
                .hint = "Drag to scatter trees, no closer than the spacing. Shift removes trees."};
    }
    return {.name = "Reed brush",
            .icon = "reed-bed",
            .shortcut = Qt::Key_R,
            .hint = "Drag to sow reeds or long grass. Shift removes them."};
}

bool PlantBrush::press(const Pointer& pointer) {
    // The marks on trees planted before would hide the brush's work.
    if (m_document.selectedPath().back().as<Tree>() != nullptr) {
        m_document.select({});
    }
    m_planter = planterFor(m_document, m_picker, m_settings);
    m_last.reset();
    m_removes = pointer.modifiers.testFlag(Qt::ShiftModifier);
    const bool trees = m_plants == Plants::Trees;
    m_document.beginGesture(m_removes ? (trees ? "Remove trees" : "Remove reeds")
                                      : (trees ? "Scatter trees" : "Sow reeds"));
    move(pointer);
    return true;
}

Result<> PlantBrush::dab(Project& project, glm::dvec3 middle) const {
    if (m_removes) {
        m_plants == Plants::Trees ? m_planter->removeTrees(project, middle) : m_planter->removeReeds(project, middle);
        return {};
    }
    return m_plants == Plants::Trees ? m_planter->scatter(project, middle, seedOf(newId()))
                                     : m_planter->addReeds(project, middle).map([](const Id&) {});
}

void PlantBrush::move(const Pointer& pointer) {
    constexpr double mostDabs = 60;
    constexpr double dabSpacingInRadii = 0.6;
    constexpr double leastDabSpacing = 1.0;
    const glm::dvec3 to = m_picker.spotAt(pointer).position;
    const glm::dvec3 from = m_last.value_or(to);
    const double dabs =
        m_last ? std::min(std::floor(glm::distance(from, to) / std::max(dabSpacingInRadii * radius(), leastDabSpacing)),
                          mostDabs)
               : 1;
    if (dabs == 0) {
        return;
    }
    m_last = to;
    m_document.draft([&](Project& project) {
        Result<> done;
        for (int step = 1; step <= dabs && done; ++step) {
            done = dab(project, m_planter->between(from, to, step / dabs));
        }
        if (!done) {
            emit m_document.refused(qt(done.error().message));
        }
        return done;
    });
}

void PlantBrush::release(const Pointer& /*pointer*/) {
    if (plantsIn(m_document.project()) != plantsIn(m_document.history().committed())) {
        m_document.endGesture();
        return;
    }
    m_document.cancelGesture();
    if (!m_removes && !m_planter->allowsTreeAt(*m_last)) {
        emit m_document.refused(keptOff);
    }
}

void PlantBrush::draw(const OverlayPainter& overlay, const Pointer* pointer, bool /*busy*/) const {
    constexpr int rimPoints = 40;
    constexpr double leastRimRadius = 0.3;
    if (pointer == nullptr) {
        return;
    }
    const glm::vec3 middle = m_picker.spotAt(*pointer).position;
    std::array<glm::vec3, rimPoints> rim{};
    for (float turn = 0; glm::vec3 & point : rim) {
        point =
            middle + facing(fullTurn * turn++ / rim.size()) * static_cast<float>(std::max(radius(), leastRimRadius));
    }
    overlay.painter.setPen(QPen(Qt::white, 1.5));
    overlay.loop(rim);
}

} // namespace grandstand
