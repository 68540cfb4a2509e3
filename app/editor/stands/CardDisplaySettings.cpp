#include "app/editor/stands/CardDisplaySettings.h"

#include "app/editor/widgets/Text.h"
#include "core/atlas/QtImage.h"
#include "core/project/schema/SchemaBuilder.h"

#include <QFont>
#include <QPainter>
#include <QPainterPath>

namespace grandstand {
namespace {

constexpr std::array<std::string_view, 4> cueNames{"each kick-off", "their goals", "end of each half",
                                                   "as the rules say"};
constexpr std::array cueEvents{EventKind::KickOff, EventKind::Goal, EventKind::PeriodEnd};

} // namespace

DisplayPlacement CardDisplaySettings::placement() const {
    return {fit, size / 100, glm::dvec2(right, up) / 100.0,
            filled && source != DisplaySource::Nothing ? std::optional(background) : std::nullopt};
}

template <>
const Schema& schemaOf<CardDisplaySettings>() {
    using Settings = CardDisplaySettings;
    static const Schema schema = [] {
        SchemaBuilder<Settings> builder("card display");
        for (const Parameter& parameter : schemaOf<CardDisplay>().parameters) {
            builder.add(parameter);
        }
        return builder.section("In the match")
            .choice("cue", "Raised at", &Settings::cue, cueNames,
                    "Sets the display mode's row of the rules table. It holds for every card in the ground.")
            .number("duration", "Held for", &Settings::duration, "s", {0, 600}, "The display mode's duration.")
            .build();
    }();
    return schema;
}

std::optional<EventKind> eventOf(Cue cue) {
    return cue == Cue::Rules ? std::nullopt : std::optional(cueEvents[static_cast<std::size_t>(cue)]);
}

Cue cueFor(std::optional<EventKind> event) {
    return static_cast<Cue>(std::find(cueEvents.begin(), cueEvents.end(), event) - cueEvents.begin());
}

Image lettering(const std::string& text, Color color) {
    constexpr int pixelSize = 160;
    constexpr double widest = 8192;
    QFont font;
    font.setPixelSize(pixelSize);
    font.setWeight(QFont::Black);
    font.setLetterSpacing(QFont::PercentageSpacing, 108);
    QPainterPath letters;
    letters.addText(0, 0, font, qt(text));
    const QRectF ink = letters.boundingRect();
    if (ink.isEmpty()) {
        return {};
    }
    const double scale = std::min(1.0, widest / ink.width());
    QImage picture((ink.size() * scale).toSize().expandedTo({1, 1}), QImage::Format_ARGB32);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    painter.scale(scale, scale);
    painter.translate(-ink.topLeft());
    painter.fillPath(letters, qt(color));
    painter.end();
    return fromQImage(picture);
}

} // namespace grandstand
