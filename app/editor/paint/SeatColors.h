#pragma once

#include "app/editor/paint/PaintSettings.h"

#include <QColor>

#include <map>

namespace grandstand {

/// The colour of a seat that has no value.
inline constexpr QColor unpainted(0x70, 0x76, 0x80);

/// A line of the legend.
struct Swatch {
    /// As the layer stores it. Empty for seats without paint.
    std::string value;
    QString label;
    QColor color;
    std::size_t seats = 0;
};

/// Every seat's colour in the active paint's view, for the plan, the preview and the legend. An edit redoes only the
/// blocks that it changed.
class SeatColors : public QObject {
    Q_OBJECT

public:
    struct Entry {
        Shared<Block> block;
        /// Placed seats first, and then those that are removed or left bare.
        std::vector<Seat> seats;
        /// One for each placed seat.
        std::vector<QRgb> colors;
        QRgb commonest = 0;
        std::vector<glm::vec3> rim;
        std::map<std::string, std::size_t> counts;
    };

    /// A block that is not hidden.
    struct Shown {
        Shared<Entry> entry;
        bool locked = false;
    };

    SeatColors(const Document& document, const ActivePaint& activePaint);

    /// Upper tiers come after the blocks that they overhang.
    const std::vector<Shown>& shown() const { return m_shown; }
    /// Its counts take in hidden blocks too.
    std::vector<Swatch> legend() const;
    Swatch swatchOf(const std::string& value) const;

signals:
    void changed();

private:
    void refresh();
    Entry colorBlock(Shared<Block> block) const;

    const Document& m_document;
    const ActivePaint& m_activePaint;
    /// What all entries were made with.
    SeatView m_view = SeatView::Regions;
    Project m_project;
    std::map<const Item*, Shared<Entry>> m_entries;
    std::vector<Shown> m_shown;
};

} // namespace grandstand
