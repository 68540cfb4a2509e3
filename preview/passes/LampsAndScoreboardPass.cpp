#include "preview/passes/LampsAndScoreboardPass.h"
#include "core/runtime/drawing/FrustumCulling.h"

#include <QImage>
#include <QPainter>

namespace grandstand {
namespace {

void drawEach(Program& program, std::span<const Pack::Panel> panels, const FrameContext& context, Quads& quads) {
    constexpr float tallestSingleRow = 1.5F;
    constexpr float rowsOnMast = 4;
    for (const Pack::Panel& panel : panels) {
        if (isInView(context.viewProjection, {panel.center - 3 * panel.size.x, panel.center + 3 * panel.size.x})) {
            const float rows = panel.size.y > tallestSingleRow ? rowsOnMast : 1;
            program.set("center", panel.center);
            program.set("front", facing(static_cast<float>(glm::radians(panel.yaw))));
            program.set("size", panel.size);
            program.set("lamps", glm::ivec2(std::round(rows * panel.size.x / panel.size.y), rows));
            quads.draw(1);
        }
    }
}

/// A hall's panels hang from its ceiling, and go with it.
bool hasPanelsInSight(const Pack& pack, const FrameContext& context) {
    return std::ranges::all_of(pack.venue.hall, [&](const Piece& piece) {
        return piece.model->bounds().distanceTo(glm::inverse(piece.transform) * glm::vec4(context.frame.view.eye, 1)) ==
               0;
    });
}

/// `shown` is the clock and the score, then a name and a colour for each side.
Image paintScoreboard(const QStringList& shown) {
    Image image(640, 256);
    QImage canvas(&image.texels.front().x, image.width, image.height, QImage::Format_RGBA8888);
    canvas.fill(QColor(8, 11, 22));
    QPainter painter(&canvas);
    const auto write = [&](const QString& text, const QRect& box, int size, const QColor& color) {
        QFont font;
        font.setBold(true);
        font.setPixelSize(size);
        font.setPixelSize(
            std::clamp(size * box.width() / (QFontMetrics(font).horizontalAdvance(text) + 1), size / 2, size));
        painter.setFont(font);
        painter.setPen(color);
        painter.drawText(box, Qt::AlignCenter | Qt::TextSingleLine,
                         QFontMetrics(font).elidedText(text, Qt::ElideRight, box.width()));
    };
    write(shown[0], {0, 192, 640, 56}, 46, {255, 200, 60});
    write(shown[1], {20, 70, 600, 130}, 124, Qt::white);
    for (const int side : {0, 1}) {
        const QRect band(8 + 316 * side, 8, 308, 62);
        const QColor color(shown[3 + 2 * side]);
        painter.fillRect(band, color);
        constexpr int lightKitGrey = 150;
        write(shown[2 + 2 * side], band.adjusted(10, 0, -10, 0), 44,
              qGray(color.rgb()) > lightKitGrey ? Qt::black : Qt::white);
    }
    return image;
}

} // namespace

void LampsAndScoreboardPass::updateScreen(const Pack& pack, const FrameContext& context) {
    const Conditions& conditions = context.scenario.conditions;
    const auto [home, away] = context.scenario.match.scoreAt(context.frame.time);
    const auto seconds = static_cast<int>(context.frame.time);
    QStringList shown{QString::asprintf("%d:%02d", seconds / 60, seconds % 60),
                      pack.venue.sport == Sport::Stage ? "LIVE" : QString::asprintf("%d - %d", home, away)};
    for (const TeamSide side : {TeamSide::Home, TeamSide::Away}) {
        const int team = side == TeamSide::Home ? conditions.homeTeam : conditions.awayTeam;
        shown << QString::fromStdString(team >= 0 ? pack.teams[team]
                                                  : std::string(teamSideNames[static_cast<std::size_t>(side)]))
                     .toUpper()
              << QString::fromStdString(formatColor(conditions.kitOf(side).primary));
    }
    if (shown != m_shown) {
        m_screen.setImage(paintScoreboard(shown));
        m_shown = shown;
    }
}

void LampsAndScoreboardPass::drawPanels(const Pack& pack, const FrameContext& context, Programs& programs,
                                        Quads& quads) {
    if (!pack.venue.lamps.empty() && hasPanelsInSight(pack, context)) {
        drawEach(programs.use("panel", "", context), pack.venue.lamps, context, quads);
    }
    if (!pack.venue.scoreboards.empty() && hasPanelsInSight(pack, context)) {
        updateScreen(pack, context);
        Program& program = programs.use("panel", "SCREEN", context);
        program.set("picture", m_screen);
        drawEach(program, pack.venue.scoreboards, context, quads);
    }
}

void LampsAndScoreboardPass::drawGlare(const Pack& pack, const FrameContext& context, Programs& programs,
                                       Quads& quads) {
    if (context.light.floodlit > 0 && !pack.venue.lamps.empty() && hasPanelsInSight(pack, context)) {
        drawEach(programs.use("panel", "GLARE", context), pack.venue.lamps, context, quads);
    }
}

} // namespace grandstand
