#include "app/editor/trees/BranchTool.h"

#include "app/editor/widgets/Text.h"
#include "app/editor/widgets/Theme.h"
#include "core/base/Text.h"
#include "core/edit/items/ItemEditing.h"
#include "core/spatial/RayCaster.h"

#include <QPainter>

namespace grandstand {
namespace {

glm::vec3 onPlane(const Ray& ray, glm::vec3 point, glm::vec3 normal) {
    constexpr float leastCosine = 0.05F;
    return ray.origin + ray.direction * (glm::dot(point - ray.origin, normal) /
                                         std::max(glm::dot(ray.direction, normal), leastCosine));
}

} // namespace

void BranchTool::refresh() {
    m_limbs =
        m_previewBaker.species() != nullptr ? buildSkeleton(*m_previewBaker.species()) : std::vector<CenterLine>();
}

bool BranchTool::draws(const Pointer& pointer) const {
    return drawing || pointer.modifiers.testFlag(Qt::ControlModifier);
}

BranchTool::Spot BranchTool::nearestOn(std::size_t index, const Pointer& pointer) const {
    const std::vector<glm::vec3> points = centerLine(m_limbs[index]);
    Spot nearest{.index = index, .along = 0, .pixels = 1e9};
    for (std::size_t segment = 0; segment + 1 < points.size(); ++segment) {
        const QLineF line = pointer.projection.lineOf(points[segment], points[segment + 1]);
        const QPointF span = line.p2() - line.p1();
        const double part = std::clamp(QPointF::dotProduct(pointer.pixel - line.p1(), span) /
                                           std::max(QPointF::dotProduct(span, span), 1e-9),
                                       0.0, 1.0);
        if (const double pixels = pointer.pixelsFrom(line.pointAt(part)); pixels < nearest.pixels) {
            nearest = {
                index,
                static_cast<float>((static_cast<double>(segment) + part) / static_cast<double>(points.size() - 1)),
                pixels};
        }
    }
    return nearest;
}

std::optional<BranchTool::Spot> BranchTool::woodAt(const Pointer& pointer) const {
    constexpr double reach = 6;
    std::optional<Spot> best;
    for (std::size_t index = 0; index < m_limbs.size(); ++index) {
        const Branch& branch = m_previewBaker.species()->branches[index];
        const CenterLine& limb = m_limbs[index];
        const bool marked = hasArrow(*m_previewBaker.species(), m_limbs, index, m_document, arrows);
        Spot spot = nearestOn(index, pointer);
        spot.pixels -= branch.ghost ? 0
                                    : branch.radius * (1 - branch.taper * spot.along) /
                                          pointer.projection.metresPerPixel(limb.at(spot.along));
        if (marked) {
            // Its arrow is straight, and can be clicked as well.
            const QLineF shaft = pointer.projection.lineOf(limb.origin, limb.at(1));
            spot.pixels =
                std::min(spot.pixels, pointer.pixelsFrom(shaft.pointAt(std::min(
                                          1.0, pointer.pixelsFrom(shaft.p1()) / std::max(shaft.length(), 1e-9)))));
        }
        const bool hit = spot.pixels < reach && (marked || !branch.ghost);
        // What has an arrow wins over the twigs in front of it.
        spot.pixels -= marked ? reach : 0;
        if (hit && (!best || spot.pixels < best->pixels)) {
            best = spot;
        }
    }
    return best;
}

std::optional<BranchTool::Hold> BranchTool::handleAt(const Pointer& pointer) const {
    constexpr int selectedBonusPixels = 7;
    std::optional<Hold> best;
    double nearest = 1e9;
    const auto offer = [&](Grip grip, const Id& id, glm::vec3 point) {
        if (!pointer.isOn(point)) {
            return;
        }
        if (const double pixels = pointer.pixelsFrom(*pointer.projection.pixelOf(point)) -
                                  (m_document.isSelected(id) ? selectedBonusPixels : 0);
            pixels < nearest) {
            nearest = pixels;
            best = Hold{grip, id, point};
        }
    };
    if (const LeafGroup* table = selectedTable(m_document)) {
        for (const Leaf& leaf : table->leaves) {
            offer(Grip::Leaf, leaf.id, leaf.position);
        }
        return best;
    }
    for (std::size_t index = 0; index < m_limbs.size(); ++index) {
        const Id& id = m_previewBaker.species()->branches[index].id;
        if (hasArrow(*m_previewBaker.species(), m_limbs, index, m_document, arrows)) {
            offer(Grip::Tip, id, m_limbs[index].at(1));
        }
        if (m_document.isSelected(id)) {
            offer(Grip::Origin, id, m_limbs[index].origin);
        }
    }
    return best;
}

std::optional<BranchTool::Hold> BranchTool::startAt(const Pointer& pointer) const {
    const Species& species = *m_previewBaker.species();
    const auto from = [&](const Id& parent, double along, glm::vec3 point) {
        return Hold{Grip::NewBranch, species.id, point, {parent, along, point}};
    };
    if (const auto spot = woodAt(pointer)) {
        return from(species.branches[spot->index].id, spot->along, m_limbs[spot->index].at(spot->along));
    }
    const Ray ray = pointer.ray();
    if (const Shared<Pack>& pack = m_previewBaker.pack();
        pack && !species.trunkFile.empty() && !pack->species.front().bark.empty()) {
        if (const auto hit = RayCaster({pack->species.front().bark.front()}).cast(ray)) {
            return from({}, 1, ray.origin + ray.direction * hit->distance);
        }
    }
    return pointer.isOn({}) || (m_limbs.empty() && species.trunkFile.empty()) ? std::optional(from({}, 1, {}))
                                                                              : std::nullopt;
}

bool BranchTool::press(const Pointer& pointer) {
    const bool free = m_previewBaker.species() != nullptr && !m_document.inGesture() &&
                      !pointer.modifiers.testAnyFlags(Qt::ShiftModifier | Qt::AltModifier);
    m_hold = !free ? std::nullopt : draws(pointer) ? startAt(pointer) : handleAt(pointer);
    // Another variant may have branches that the project's own lacks.
    if (!m_hold || pathTo(m_document.project(), m_hold->id).empty()) {
        m_hold.reset();
        return false;
    }
    m_moved = false;
    m_drawn = newId();
    m_sight = pointer.ray().direction;
    m_slip = {};
    if (m_hold->grip != Grip::NewBranch) {
        m_slip = *pointer.projection.pixelOf(m_hold->point) - pointer.pixel;
        m_document.select(m_hold->id);
    }
    return true;
}

void BranchTool::click(const Pointer& pointer) {
    if (m_previewBaker.species() == nullptr) {
        return;
    }
    const auto spot = woodAt(pointer);
    const Id id = spot ? m_previewBaker.species()->branches[spot->index].id : m_previewBaker.species()->id;
    spot&& pointer.modifiers.testFlag(Qt::ShiftModifier) ? m_document.toggle(id) : m_document.select(id);
}

Result<> BranchTool::apply(Project& project, const Pointer& pointer) const {
    const Pointer held{pointer.projection, pointer.pixel + m_slip};
    const glm::vec3 point = onPlane(held.ray(), m_hold->point, m_sight);
    const auto set = [&](const Schema& schema, std::string_view key, const Value& value) {
        return setParameter(project, m_hold->id, *schema.parameter(key), value);
    };
    switch (m_hold->grip) {
    case Grip::Tip:
        return moveTip(project, m_hold->id, point);
    case Grip::Leaf:
        return set(schemaOf<Leaf>(), "position", rounded<glm::dvec3>(point, 100));
    case Grip::Origin:
        if (const auto parent = m_limbs[m_previewBaker.species()->branches.indexOf(m_hold->id)].parent) {
            return set(schemaOf<Branch>(), "along", rounded<double>(nearestOn(*parent, held).along, 1000));
        }
        return set(schemaOf<Branch>(), "origin", rounded<glm::dvec3>(point, 100));
    default:
        project = m_document.history().committed();
        return drawBranch(project, m_hold->id, m_hold->start, point, m_drawn);
    }
}

void BranchTool::drag(const Pointer& pointer) {
    if (!m_hold) {
        return;
    }
    if (!std::exchange(m_moved, true)) {
        const QString title = qt(titleOf(pathTo(m_document.project(), m_hold->id)));
        m_document.beginGesture(m_hold->grip == Grip::NewBranch ? "Draw a branch"
                                : m_hold->grip == Grip::Tip     ? "Move the tip of " + title
                                                                : "Move " + title);
    }
    m_document.draft([&](Project& project) { return apply(project, pointer); });
    if (m_hold->grip == Grip::NewBranch && m_document.inGesture()) {
        m_document.select(m_drawn);
    }
}

void BranchTool::release() {
    if (std::exchange(m_hold, {}) && m_moved) {
        m_document.endGesture();
    }
}

void BranchTool::draw(const OverlayPainter& overlay, const std::optional<Pointer>& hover) const {
    const Species* species = m_previewBaker.species();
    if (species == nullptr) {
        return;
    }
    if (arrows != ArrowChoice::None) {
        drawOutlines(overlay, *species, m_document);
    }
    if (selectedTable(m_document) == nullptr) {
        drawArrows(overlay, *species, m_limbs, m_document, arrows);
    }
    if (!hover) {
        return;
    }
    constexpr int ringPixels = 7;
    constexpr QColor hoverColor(255, 200, 74, 170);
    if (const Branch* branch = m_hold && m_moved ? species->branches.find(m_document.selection()) : nullptr) {
        overlay.tag(hover->pixel,
                    qt(formatFixed(branch->length, 2) + " m   azimuth " + formatFixed(branch->azimuth, 0) +
                       "°   elevation " + formatFixed(branch->elevation, 0) + "°"));
    } else if (const auto handle = m_hold || draws(*hover) ? std::nullopt : handleAt(*hover)) {
        overlay.painter.setPen(QPen(theme::selection, 1.5));
        overlay.ring(handle->point, ringPixels * overlay.projection.metresPerPixel(handle->point));
    } else if (const auto spot = m_hold ? std::nullopt : woodAt(*hover)) {
        const std::vector<glm::vec3> points = centerLine(m_limbs[spot->index]);
        overlay.painter.setPen(QPen(hoverColor, 2));
        for (std::size_t point = 1; point < points.size(); ++point) {
            overlay.line(points[point - 1], points[point]);
        }
        overlay.tag(hover->pixel, (draws(*hover) ? "Draw from " : "") + qt(species->branches[spot->index].name));
    }
}

} // namespace grandstand
