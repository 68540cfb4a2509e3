#include "app/editor/paint/PaintSettings.h"

#include "core/project/schema/SchemaBuilder.h"

#include <QSettings>

namespace grandstand {
namespace {

constexpr std::array<std::string_view, 5> viewNames{"regions", "occupancy", "shade", "card display", "sightlines"};
constexpr std::array<std::string_view, 3> scopeNames{"row", "block", "stand"};
constexpr const char* opacitySetting = "paintOpacity";

} // namespace

template <>
const Schema& schemaOf<PaintSettings>() {
    using Settings = PaintSettings;
    static const Schema schema =
        SchemaBuilder<Settings>("paint")
            .choice("layer", "Layer", &Settings::view, viewNames,
                    "What the seats are coloured by, and what is painted.")
            .number("occupancyValue", "Occupancy", &Settings::occupancy, "%", {0, 100},
                    "How many of the painted seats are taken. It replaces their region's occupancy.")
            .number("shadeValue", "Shade", &Settings::shade, "%", {0, 100}, "How much light the painted seats lose.")
            .color("cardValue", "Card colour", &Settings::card, "Of the card that a spectator raises in a display.")
            .number("brushSize", "Brush size", &Settings::size, "m", {0.5, 100},
                    "The width of the brush and the eraser.")
            .number("scatter", "Scatter", &Settings::scatter, "%", {0, 99},
                    "How many seats a stroke, lasso or fill leaves out, at random. It mixes fans.")
            .choice("fill", "Fill a whole", &Settings::scope, scopeNames, "What one click of the fill tool paints.")
            .number("overlayOpacity", "Overlay opacity", &Settings::opacity, "%", {0, 100},
                    "How strongly the seats' colours cover the crowd in the preview. It does not change the paint.")
            .build();
    return schema;
}

ActivePaint::ActivePaint(const Document& document) {
    m_keptOpacity = settings.opacity = std::clamp(QSettings().value(opacitySetting, settings.opacity).toInt(), 0, 100);
    connect(this, &ActivePaint::changed, this, [this] {
        if (std::exchange(m_keptOpacity, settings.opacity) != settings.opacity) {
            QSettings().setValue(opacitySetting, settings.opacity);
            emit opacityChanged();
        }
    });
    connect(this, &ActivePaint::changed, this, [this] { m_painted = layer() != nullptr ? settings.view : m_painted; });
    connect(&document, &Document::historyChanged, this, [this, &document] {
        if (const List<Region>& regions = document.project().regions; regions.find(settings.region) == nullptr) {
            settings.region = regions.empty() ? Id() : regions[0].id;
            emit changed();
        }
    });
    connect(&document, &Document::selectionChanged, this, [this, &document] {
        if (document.selectedPath().back().as<Region>() != nullptr) {
            settings.region = document.selection();
            show(SeatView::Regions);
        }
    });
}

const Layer* ActivePaint::layer() const {
    constexpr std::array<const Layer*, viewNames.size()> layers{&regionLayer, &occupancyLayer, &shadeLayer,
                                                                &displayLayer};
    return layers[static_cast<std::size_t>(settings.view)];
}

std::string ActivePaint::value() const {
    const std::array<std::string, viewNames.size()> values{settings.region, std::to_string(settings.occupancy),
                                                           std::to_string(settings.shade), formatColor(settings.card)};
    return values[static_cast<std::size_t>(settings.view)];
}

void ActivePaint::choose(const std::string& value) {
    if (value.empty() || layer() == nullptr) {
        return;
    }
    if (settings.view == SeatView::Regions) {
        settings.region = value;
    } else if (const auto share = shareOf(value)) {
        (settings.view == SeatView::Shade ? settings.shade : settings.occupancy) =
            static_cast<int>(std::lround(*share * 100));
    } else {
        settings.card = parseColor(value).value_or(settings.card);
    }
    emit changed();
}

void ActivePaint::show(SeatView view) {
    settings.view = view;
    emit changed();
}

} // namespace grandstand
