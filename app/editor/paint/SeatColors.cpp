#include "app/editor/paint/SeatColors.h"

#include "app/editor/paint/SightlineColors.h"
#include "app/editor/widgets/Text.h"

namespace grandstand {
namespace {

/// The label of a C-value's grade, or nothing where nobody sits in front.
std::string gradeOf(float value) {
    const SightlineGrade* grade = sightlineGradeOf(value);
    return grade != nullptr ? grade->label : "";
}

QColor blend(Color from, Color to, double part) {
    return qt(Color(glm::mix(glm::dvec3(from), glm::dvec3(to), part)));
}

} // namespace

SeatColors::SeatColors(const Document& document, const ActivePaint& activePaint)
    : m_document(document), m_activePaint(activePaint) {
    connect(&document, &Document::changed, this, &SeatColors::refresh);
    connect(&activePaint, &ActivePaint::changed, this, [this] {
        if (m_activePaint.settings.view != m_view) {
            refresh();
        }
    });
}

Swatch SeatColors::swatchOf(const std::string& value) const {
    if (value.empty()) {
        constexpr std::array labels{"Unpainted", "As the region says", "Baked shade only", "No card",
                                    "Nobody in front"};
        return {value, labels[static_cast<std::size_t>(m_view)], unpainted};
    }
    const double share = shareOf(value).value_or(0);
    switch (m_view) {
    case SeatView::Regions:
        if (const Region* region = m_project.regions.find(value)) {
            return {value, qt(region->name), qt(region->color)};
        }
        return swatchOf({});
    case SeatView::Occupancy:
        return {value, qt(value) + "% taken", blend(rgb(0x2fd0ff), rgb(0xffe86b), share)};
    case SeatView::Shade:
        return {value, qt(value) + "% darker", blend(rgb(0x8f86c8), rgb(0x1c1040), share)};
    case SeatView::Cards:
        return {value, qt(value), qt(parseColor(value).value_or(Color()))};
    case SeatView::Sightlines:
        break;
    }
    return {value, qt(value), std::ranges::find(sightlineGrades, value, &SightlineGrade::label)->color};
}

SeatColors::Entry SeatColors::colorBlock(Shared<Block> block) const {
    Entry entry{.block = std::move(block)};
    const Seating placed = layOutSeats(*entry.block);
    const Layer* layer = m_activePaint.layer();
    const std::vector<float> sightlines =
        layer == nullptr ? sightlinesOf(placed, *m_project.field) : std::vector<float>();
    auto count = entry.counts.end();
    QRgb color = 0;
    for (std::size_t index = 0; const Seat& seat : placed.seats) {
        const std::string value =
            layer != nullptr ? valueAt(*entry.block, *layer, seat.row, seat.column) : gradeOf(sightlines[index++]);
        if (count == entry.counts.end() || count->first != value) {
            count = entry.counts.try_emplace(value).first;
            color = swatchOf(value).color.rgb();
        }
        ++count->second;
        entry.colors.push_back(color);
    }
    const auto most = std::ranges::max_element(entry.counts, {}, [](const auto& each) { return each.second; });
    entry.commonest = swatchOf(most == entry.counts.end() ? "" : most->first).color.rgb();
    entry.seats = placed.seats;
    if (!entry.block->removed.empty() || entry.block->spacing > 1) {
        std::ranges::set_difference(layOutSeats(*entry.block, SeatSet::All).seats, placed.seats,
                                    std::back_inserter(entry.seats), {}, &Seat::rowAndColumn, &Seat::rowAndColumn);
    }
    entry.rim = rimOf(*entry.block);
    return entry;
}

void SeatColors::refresh() {
    const Project before = std::exchange(m_project, m_document.project());
    if (std::exchange(m_view, m_activePaint.settings.view) != m_activePaint.settings.view ||
        !before.regions.isSameAs(m_project.regions) || !before.field.isSameAs(m_project.field)) {
        m_entries.clear();
    } else if (before.stands.isSameAs(m_project.stands)) {
        return;
    }
    const auto known = std::exchange(m_entries, {});
    m_shown.clear();
    for (const Stand& stand : m_project.stands) {
        for (const Shared<Item>& item : stand.blocks.items()) {
            const auto found = known.find(item.get());
            const Shared<Entry>& entry = m_entries[item.get()] =
                found != known.end() ? found->second : share(colorBlock(std::static_pointer_cast<const Block>(item)));
            if (!isHidden(stand, *entry->block)) {
                m_shown.push_back({entry, isOutOfReach(stand, *entry->block)});
            }
        }
    }
    std::ranges::stable_sort(m_shown, {}, [](const Shown& each) { return each.entry->block->position.y; });
    emit changed();
}

std::vector<Swatch> SeatColors::legend() const {
    std::map<std::string, std::size_t> counts;
    for (const auto& [block, entry] : m_entries) {
        for (const auto& [value, seats] : entry->counts) {
            counts[value] += seats;
        }
    }
    // These are offered even where no seat has them yet.
    std::vector<std::string> values;
    if (m_view == SeatView::Regions) {
        std::ranges::transform(m_project.regions.items(), std::back_inserter(values), &Item::id);
    } else if (m_view == SeatView::Sightlines) {
        std::ranges::transform(sightlineGrades, std::back_inserter(values), &SightlineGrade::label);
    } else if (m_view != SeatView::Cards) {
        values = {"0", "25", "50", "75", "100"};
    }
    const auto offered = std::ssize(values);
    for (const auto& [value, seats] : counts) {
        if (!value.empty() && std::count(values.begin(), values.begin() + offered, value) == 0) {
            values.push_back(value);
        }
    }
    if (m_view == SeatView::Cards) {
        constexpr std::size_t mostColors = 40;
        std::ranges::stable_sort(values, std::greater(), [&](const std::string& value) { return counts[value]; });
        values.resize(std::min(values.size(), mostColors));
    } else if (m_view == SeatView::Occupancy || m_view == SeatView::Shade) {
        std::ranges::sort(values, {}, shareOf);
    }
    values.emplace_back();
    std::vector<Swatch> legend;
    for (const std::string& value : values) {
        legend.push_back(swatchOf(value));
        legend.back().seats = counts[value];
    }
    return legend;
}

} // namespace grandstand
