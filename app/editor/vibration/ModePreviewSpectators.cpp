#include "app/editor/vibration/ModePreviewSpectators.h"

#include "app/editor/widgets/Theme.h"
#include "core/base/Hash.h"
#include "core/runtime/crowd/Spectator.h"
#include "core/runtime/crowd/VibrationHeights.h"

#include <QPainter>

namespace grandstand {
namespace {

constexpr int mostSeats = 40;
constexpr double seatMetres = 0.7;
constexpr double shownMetres = 2.6;
constexpr int tickMilliseconds = 33;

/// From the last, so that the artist's own are in view. Strips would fill the row, so they follow, left to right.
std::vector<int> lineUp(const Pack::Crowd& crowd) {
    std::vector<int> order;
    for (int index = 0; const Pack::Person& person : crowd.persons) {
        order.insert(person.painted ? order.end() : order.begin(), index++);
    }
    return order;
}

} // namespace

ModePreviewSpectators::ModePreviewSpectators(Workspace& workspace) : m_workspace(workspace) {
    setMinimumHeight(60);
    setAttribute(Qt::WA_OpaquePaintEvent);
    connect(&workspace.baking, &BackgroundBaker::baked, this, &ModePreviewSpectators::seatCrowd);
    connect(&workspace.clock, &MatchClock::moved, this, qOverload<>(&QWidget::update));
    connect(&m_ticker, &QTimer::timeout, this, [this] {
        m_ownTime += m_workspace.clock.isPlaying() ? 0 : tickMilliseconds / 1000.0;
        update();
    });
}

void ModePreviewSpectators::showMode(const Id& mode) {
    m_mode = mode;
    update();
}

void ModePreviewSpectators::setLively(bool lively) {
    lively ? m_ticker.start(tickMilliseconds) : m_ticker.stop();
}

void ModePreviewSpectators::seatCrowd() {
    const BackgroundBaker& baking = m_workspace.baking;
    m_crowd = baking.pack() ? baking.pack()->crowd : Pack::Crowd();
    if (baking.catalog().atlas) {
        m_crowd.persons = baking.catalog().persons;
        m_crowd.characters = baking.catalog().characters;
        m_crowd.atlas = baking.catalog().atlas;
    }
    m_crowd.regions = {{{.passion = 1, .occupancy = 1}}};
    m_crowd.blocks = {{.rows = {mostSeats}}};
    // A short lap, so that the wave comes round often.
    m_crowd.waveLap = std::max(mostSeats * seatMetres, 3 * m_crowd.waveWidth);
    std::vector<SeatRecord> seats(m_crowd.persons.empty() ? 0 : mostSeats);
    const std::vector<int> persons = lineUp(m_crowd);
    for (int index = 0; SeatRecord & seat : seats) {
        seat.setLook(persons[index % persons.size()],
                     tableSlot(0, index, baking.project().crowd->stride, m_crowd.tableSize));
        seat.wave = packTurns(index * seatMetres / m_crowd.waveLap);
        seat.seed = static_cast<std::uint8_t>(hashOf(index++));
    }
    m_crowd.seats = Records(std::move(seats));
    m_thumbnails.use(m_crowd.atlas, displayKit(baking.project()));
    update();
}

void ModePreviewSpectators::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), theme::raised);
    const int mode = m_workspace.baking.project().modes.indexOf(m_mode);
    if (mode < 0 || !m_crowd.atlas || m_crowd.seats.size() == 0) {
        return;
    }
    CrowdPlayer player(m_crowd);
    const Conditions conditions;
    const CrowdFrame& frame =
        player.evaluate({.conditions = conditions, .time = m_workspace.clock.time() + m_ownTime, .heldMode = mode});
    const double metre = height() / shownMetres;
    const int count = std::clamp(static_cast<int>(width() / (seatMetres * metre) - 0.4), 1, mostSeats);
    for (int index = 0; index < count; ++index) {
        const Spectator spectator = spectatorAt(m_crowd, frame, 0, index, {});
        const Pack::Person& person = m_crowd.persons[m_crowd.seats[index].person()];
        const double middle = width() / 2.0 + (index - (count - 1) / 2.0) * seatMetres * metre;
        const double feet =
            height() - (spectator.height - headInSprite(person, m_crowd.characters, spectator.sprite)) * metre;
        m_thumbnails.draw(painter, spectator.sprite, cellAround(person, m_crowd.characters, {middle, feet}, metre));
    }
}

} // namespace grandstand
