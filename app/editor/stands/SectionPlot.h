#pragma once

#include "core/stands/checks/CrossSection.h"

#include <QWidget>

#include <optional>

namespace grandstand {

/// Draws a section to scale with its eyes and sight lines, and beside it a bar for each row's C-value.
class SectionPlot : public QWidget {
public:
    SectionPlot();

    /// The first cut is the one that is measured. `emptyText` shows where there is none.
    void setSection(std::vector<BlockCut> cuts, const QString& emptyText);

    /// The row under the pointer, or else the one that sees worst, in words.
    QString reading() const;
    /// The middle of a row's bar.
    QPointF barPlace(std::size_t row) const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    const std::vector<BlockCut::Row>& rows() const { return m_cuts.front().rows; }
    std::size_t markedRow() const;
    QRectF sectionFrame() const;
    QRectF barFrame() const;
    /// From metres to pixels.
    QTransform transform() const;
    void drawSteps(QPainter& painter, const BlockCut& cut, const QColor& fill) const;
    void drawSpectators(QPainter& painter) const;
    void drawBars(QPainter& painter) const;

    std::vector<BlockCut> m_cuts;
    QString m_emptyText;
    /// What the cuts take up, in metres.
    QRectF m_extent;
    std::optional<std::size_t> m_pointed;
};

} // namespace grandstand
