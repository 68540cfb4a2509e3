#include "app/editor/textureaddresses/AddressGrid.h"

#include "app/editor/people/SpriteImportPrompts.h"
#include "app/editor/widgets/DragData.h"
#include "app/editor/widgets/FileDropTarget.h"
#include "app/editor/widgets/Text.h"
#include "app/editor/widgets/Theme.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

namespace grandstand {
namespace {

constexpr QSize chipPicture(36, 41);
constexpr int chipHeight = 57;
constexpr int shareBarHeight = 2;
constexpr QSize playbackSize(80, 15);
constexpr int gap = 4;
constexpr int widestCaption = 140;

/// Wide enough for the pose's name, and for its picture beside any share.
int chipWidthOf(const QString& name, const QFontMetrics& metrics) {
    return std::max(metrics.horizontalAdvance(name), chipPicture.width() + metrics.horizontalAdvance("100%") - gap) +
           2 * gap;
}

AddressGrid::Cell cellAtCorner(const Project& project, const AddressCell& key, QPoint corner,
                               const QFontMetrics& metrics) {
    AddressGrid::Cell cell{key, {corner, QSize(0, AddressGrid::rowHeight)}};
    QPoint next = corner + QPoint(gap, gap);
    if (const Address* address = project.addressOf(key.mode, key.density)) {
        const double total = address->totalWeight();
        for (const Pose& pose : project.poses) {
            if (const double weight = address->weightOf(pose.id); weight > 0) {
                const QString name = metrics.elidedText(qt(pose.name), Qt::ElideRight, widestCaption);
                const QSize size(chipWidthOf(name, metrics), chipHeight);
                cell.chips.push_back({pose.id, name, weight / total, {next, size}});
                next.rx() += size.width() + gap;
            }
        }
        cell.playback = {corner + QPoint(gap, chipHeight + 2 * gap - 1), playbackSize};
    }
    cell.area.setWidth(std::max(next.x() - corner.x(), playbackSize.width() + 2 * gap) + 8);
    return cell;
}

} // namespace

QRect AddressGrid::Chip::caption() const {
    return area.adjusted(0, chipPicture.height(), 0, -shareBarHeight);
}

AddressGrid::AddressGrid(Document& document, PoseThumbnails& art) : m_document(document), m_art(art) {
    setMouseTracking(true);
    new FileDropTarget(*this, std::bind_front(&AddressGrid::takePictures, this));
    connect(&document, &Document::changed, this, &AddressGrid::layOut);
    connect(&document, &Document::selectionChanged, this, &AddressGrid::showSelection);
}

void AddressGrid::showSelection() {
    if (const Cell* cell = currentCell()) {
        emit reached(cell->area);
    }
    update();
}

void AddressGrid::layOut() {
    const Project& project = m_document.project();
    m_cells.clear();
    const QFontMetrics metrics(poseCaptionFont(font()));
    int left = 0;
    for (const Mode& mode : project.modes) {
        Cell full = cellAtCorner(project, {mode.id, Density::Full}, {left, headingHeight}, metrics);
        Cell sparse = cellAtCorner(project, {mode.id, Density::Sparse}, {left, headingHeight + rowHeight}, metrics);
        const int wide = std::max(full.area.width(), sparse.area.width());
        full.area.setWidth(wide);
        sparse.area.setWidth(wide);
        m_cells.insert(m_cells.end(), {full, sparse});
        left += wide;
    }
    setMinimumSize(left, headingHeight + 2 * rowHeight);
    update();
}

const AddressGrid::Cell* AddressGrid::currentCell() const {
    const Id& selection = m_document.selection();
    AddressCell wanted = m_clicked.mode == selection ? m_clicked : AddressCell{selection};
    if (const Address* address = m_document.project().addresses.find(selection)) {
        wanted = {address->mode, address->density};
    }
    const auto found = std::ranges::find_if(
        m_cells, [&](const Cell& cell) { return cell.mode == wanted.mode && cell.density == wanted.density; });
    return found == m_cells.end() ? nullptr : &*found;
}

const AddressGrid::Cell* AddressGrid::cellAt(QPoint point) const {
    const auto found = std::ranges::find_if(m_cells, [&](const Cell& cell) { return cell.area.contains(point); });
    return found == m_cells.end() ? nullptr : &*found;
}

const AddressGrid::Chip* AddressGrid::chipAt(QPoint point) const {
    if (const Cell* cell = cellAt(point)) {
        const auto found =
            std::ranges::find_if(cell->chips, [&](const Chip& chip) { return chip.area.contains(point); });
        return found == cell->chips.end() ? nullptr : &*found;
    }
    return nullptr;
}

void AddressGrid::drawCell(QPainter& painter, const Cell& cell) {
    const QRect inside = cell.area.adjusted(0, 0, -1, -1);
    painter.fillRect(inside, &cell == currentCell()        ? palette().highlight().color().darker(150)
                             : cell.area.contains(m_hover) ? theme::raised
                                                           : theme::well);
    painter.setPen(theme::dim);
    if (cell.chips.empty()) {
        painter.drawText(inside, Qt::AlignCenter, cell.density == Density::Full ? "Drag a\npose here" : "same as full");
        return;
    }
    const Address& address = *m_document.project().addressOf(cell.mode, cell.density);
    painter.fillRect(cell.playback, cell.playback.contains(m_hover) ? theme::line : theme::panel);
    painter.setPen(address.playback == Playback::Cycle ? theme::accent : theme::dim);
    painter.drawText(cell.playback, Qt::AlignCenter,
                     address.playback == Playback::Cycle ? "cycle " + QString::number(address.rate) + " Hz" : "hold");
    for (const Chip& chip : cell.chips) {
        painter.fillRect(chip.area, theme::line);
        m_art.draw(painter, chip.pose, cell.density, QRect(chip.area.topLeft(), chipPicture));
        painter.fillRect(chip.area.adjusted(0, chipPicture.height(), 0, 0), theme::raised);
        painter.fillRect(
            chip.area.adjusted(0, chipHeight - shareBarHeight, -qRound(chip.area.width() * (1 - chip.share)), 0),
            theme::selection);
        painter.setPen(Qt::white);
        painter.drawText(chip.caption(), Qt::AlignCenter, chip.name);
        painter.drawText(QRect(chip.area.topLeft(), QSize(chip.area.width() - gap, chipPicture.height())),
                         Qt::AlignRight | Qt::AlignBottom, QString::number(qRound(100 * chip.share)) + "%");
        if (chip.area.contains(m_hover) && !m_weighing) {
            painter.fillRect(chip.cross(), theme::well);
            icon("close").paint(&painter, chip.cross());
        }
    }
}

void AddressGrid::paintEvent(QPaintEvent* event) {
    QPainter painter(this);
    for (const Cell& cell : m_cells) {
        if (cell.density == Density::Full) {
            const QRect heading(cell.area.left() + gap, 0, cell.area.width() - 2 * gap, headingHeight);
            const QString name = qt(m_document.project().modes.find(cell.mode)->name);
            painter.setFont(font());
            painter.setPen(theme::text);
            painter.drawText(heading, Qt::AlignVCenter,
                             fontMetrics().elidedText(name, Qt::ElideRight, heading.width()));
        }
        if (cell.area.intersects(event->rect())) {
            painter.setFont(poseCaptionFont(font()));
            drawCell(painter, cell);
        }
    }
}

bool AddressGrid::event(QEvent* event) {
    if (event->type() == QEvent::Leave || event->type() == QEvent::DragLeave) {
        hover({-1, -1});
    } else if (event->type() == QEvent::Show) {
        // While its tab was behind another, it had no size to scroll in.
        QMetaObject::invokeMethod(this, &AddressGrid::showSelection, Qt::QueuedConnection);
    } else if (event->type() == QEvent::ToolTip) {
        const auto& help = *static_cast<QHelpEvent*>(event);
        const Cell* cell = cellAt(help.pos());
        QString tip;
        if (const Chip* chip = chipAt(help.pos())) {
            tip = plainTip(chip->name + ". Drag up or down to weight it.");
        } else if (cell != nullptr && cell->playback.contains(help.pos())) {
            tip = "Click to switch between holding one pose and cycling through them.";
        }
        QToolTip::showText(help.globalPos(), tip, this);
        return true;
    }
    return QWidget::event(event);
}

void AddressGrid::hover(QPoint point) {
    m_hover = point;
    const Chip* chip = chipAt(point);
    setCursor(m_weighing || (chip != nullptr && !chip->cross().contains(point)) ? Qt::SizeVerCursor : Qt::ArrowCursor);
    update();
}

void AddressGrid::mousePressEvent(QMouseEvent* event) {
    const Cell* cell = cellAt(event->pos());
    if (cell == nullptr || event->button() != Qt::LeftButton) {
        return;
    }
    m_clicked = *cell;
    const Chip* chip = chipAt(event->pos());
    const Address* address = m_document.project().addressOf(cell->mode, cell->density);
    if (chip != nullptr && chip->cross().contains(event->pos())) {
        removePose(m_document, m_clicked, Id(chip->pose));
    } else if (!cell->chips.empty() && cell->playback.contains(event->pos())) {
        togglePlayback(m_document, m_clicked);
    } else {
        if (chip != nullptr) {
            const List<Pose>& poses = m_document.project().poses;
            m_weighing = {address->id, weightParameters(poses)[poses.indexOf(chip->pose)],
                          address->weightOf(chip->pose), event->pos().y()};
            m_document.beginGesture(m_document.labelFor(address->id, m_weighing->parameter));
        }
        m_document.select(address != nullptr ? address->id : cell->mode);
    }
    update();
}

void AddressGrid::mouseMoveEvent(QMouseEvent* event) {
    hover(event->pos());
    if (m_weighing && m_document.inGesture()) {
        // The weight doubles for every 30 pixels.
        const double weight = m_weighing->start * std::exp2((m_weighing->pressedY - event->pos().y()) / 30.0);
        m_document.draftValue(m_weighing->address, m_weighing->parameter,
                              std::clamp(std::round(weight * 100) / 100, 0.01, m_weighing->parameter.range.high));
    }
}

void AddressGrid::mouseReleaseEvent(QMouseEvent* /*event*/) {
    if (std::exchange(m_weighing, std::nullopt)) {
        m_document.endGesture();
    }
}

void AddressGrid::dragEnterEvent(QDragEnterEvent* event) {
    event->setAccepted(event->mimeData()->hasFormat(poseMimeType) || !droppedFiles(*event).isEmpty());
}

void AddressGrid::dragMoveEvent(QDragMoveEvent* event) {
    hover(event->position().toPoint());
    event->setAccepted(cellAt(m_hover) != nullptr || !droppedFiles(*event).isEmpty());
}

void AddressGrid::dropEvent(QDropEvent* event) {
    const List<Pose>& poses = m_document.project().poses;
    if (const Cell* cell = cellAt(event->position().toPoint())) {
        addPose(m_document, AddressCell(*cell),
                Id(poses[event->mimeData()->data(poseMimeType).toUInt() % poses.size()].id));
    }
}

bool AddressGrid::takePictures(const QStringList& paths, QPoint at) {
    hover({-1, -1});
    const Cell* cell = cellAt(at);
    if (cell == nullptr || !arePictures(paths)) {
        return false;
    }
    const Chip* chip = chipAt(at);
    addCellPictures(m_document, AddressCell(*cell), chip != nullptr ? chip->pose : Id(), paths, m_art.person());
    return true;
}

} // namespace grandstand
