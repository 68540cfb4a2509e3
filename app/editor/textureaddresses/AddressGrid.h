#pragma once

#include "app/editor/textureaddresses/AddressEdits.h"
#include "app/editor/textureaddresses/PoseThumbnails.h"

#include <QWidget>

namespace grandstand {

/// The texture address table as thumbnails: a column a mode, and a row a density.
class AddressGrid : public QWidget {
    Q_OBJECT

public:
    /// One pose in a cell.
    struct Chip {
        Id pose;
        QString name;
        double share = 0;
        QRect area;

        QRect cross() const { return {area.right() - 12, area.top(), 13, 13}; }
        /// Where the pose's name is written.
        QRect caption() const;
    };
    struct Cell : AddressCell {
        QRect area;
        /// The button that switches between hold and cycle.
        QRect playback;
        std::vector<Chip> chips;
    };

    static constexpr int headingHeight = 20;
    static constexpr int rowHeight = 82;

    AddressGrid(Document& document, PoseThumbnails& art);

    const std::vector<Cell>& cells() const { return m_cells; }
    /// The selected address's cell, or the selected mode's full one, or the one last clicked; or null.
    const Cell* currentCell() const;

signals:
    /// The selection has moved to the cell at `area`.
    void reached(const QRect& area);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dragMoveEvent(QDragMoveEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    struct Weighing {
        Id address;
        Parameter parameter;
        double start = 0;
        int pressedY = 0;
    };

    bool takePictures(const QStringList& paths, QPoint at);
    void layOut();
    void showSelection();
    const Cell* cellAt(QPoint point) const;
    const Chip* chipAt(QPoint point) const;
    void drawCell(QPainter& painter, const Cell& cell);
    void hover(QPoint point);

    Document& m_document;
    PoseThumbnails& m_art;
    std::vector<Cell> m_cells;
    AddressCell m_clicked;
    QPoint m_hover{-1, -1};
    std::optional<Weighing> m_weighing;
};

} // namespace grandstand
