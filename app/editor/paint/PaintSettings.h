#pragma once

#include "app/editor/document/Document.h"
#include "core/edit/stands/SeatPainting.h"

namespace grandstand {

/// What the seats are coloured by. All but sightlines can be painted.
enum class SeatView { Regions, Occupancy, Shade, Cards, Sightlines };

struct PaintSettings : Item {
    SeatView view = SeatView::Regions;
    Id region;
    int occupancy = 50;
    int shade = 50;
    Color card{255};
    double size = 8;
    int scatter = 0;
    FillScope scope = FillScope::Block;
    /// Of the colours over the preview, in percent. The user's settings keep it.
    int opacity = 45;
};

template <>
const Schema& schemaOf<PaintSettings>();

/// What the painting tools paint with. It is no part of the project.
class ActivePaint : public QObject {
    Q_OBJECT

public:
    explicit ActivePaint(const Document& document);

    /// Null for sightlines.
    const Layer* layer() const;
    /// As that layer stores it.
    std::string value() const;
    /// Paints with `value` from now on, if the layer can hold it.
    void choose(const std::string& value);
    void show(SeatView view);
    /// Leaves sightlines for the layer that was shown before them.
    void showPaint() { show(m_painted); }

    /// Whoever changes these emits `changed`.
    PaintSettings settings;

signals:
    void changed();
    void opacityChanged();

private:
    SeatView m_painted = SeatView::Regions;
    int m_keptOpacity = 0;
};

} // namespace grandstand
