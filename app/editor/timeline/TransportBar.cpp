#include "app/editor/timeline/TransportBar.h"

#include "app/editor/timeline/ScrubBar.h"
#include "app/editor/widgets/Controls.h"
#include "app/editor/widgets/Text.h"
#include "app/editor/widgets/Theme.h"
#include "core/formats/tables/ValueParsing.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QToolBar>

namespace grandstand {
namespace {

/// Below this width, the controls would leave the scrub bar too little to aim at.
constexpr int oneLineWidth = 760;

/// Typing replaces the time on show, and Space enters it as Return does, then plays.
class ClockField : public QLineEdit {
public:
    explicit ClockField(MatchClock& clock) : m_clock(clock) {}

protected:
    void focusInEvent(QFocusEvent* event) override {
        QLineEdit::focusInEvent(event);
        QMetaObject::invokeMethod(this, &QLineEdit::selectAll, Qt::QueuedConnection);
    }

    void keyPressEvent(QKeyEvent* event) override {
        if (event->key() != Qt::Key_Space) {
            QLineEdit::keyPressEvent(event);
            return;
        }
        emit returnPressed();
        m_clock.setPlaying(true);
    }

private:
    MatchClock& m_clock;
};

QAction* makeLoopAction(QObject* owner, MatchClock& clock) {
    const auto toggle = [&clock] {
        clock.setLoop(clock.loop() ? std::nullopt : std::optional(Range{clock.time(), clock.time() + 20}));
    };
    QAction* loop = makeAction(owner, "loop", "Loop", toggle, Qt::SHIFT | Qt::Key_Space);
    loop->setCheckable(true);
    loop->setStatusTip("Repeats the next 20 seconds. Drag the range's ends on the timeline, or Shift-drag another.");
    QObject::connect(&clock, &MatchClock::stateChanged, loop,
                     [loop, &clock] { loop->setChecked(clock.loop().has_value()); });
    return loop;
}

QComboBox* speedChooser(MatchClock& clock) {
    QComboBox* combo = steadyCombo();
    combo->setObjectName("speed");
    combo->setToolTip("Playing speed");
    combo->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    combo->setMinimumContentsLength(0);
    for (const double speed : {0.25, 0.5, 1.0, 2.0, 4.0, 8.0, 16.0}) {
        combo->addItem(QString::number(speed) + "×", speed);
    }
    combo->setCurrentIndex(2);
    QObject::connect(combo, &QComboBox::activated,
                     [combo, &clock] { clock.setSpeed(combo->currentData().toDouble()); });
    return combo;
}

} // namespace

TransportBar::TransportBar(Workspace& workspace)
    : m_workspace(workspace), m_progress(new QWidget), m_time(new ClockField(workspace.clock)),
      m_score(plainLabel({}, "score")), m_scenario(steadyCombo()) {
    MatchClock& clock = workspace.clock;
    auto* bar = new QToolBar;
    bar->setIconSize({18, 18});
    addCommands(*bar);
    m_time->setObjectName("clock");
    m_time->setFixedWidth(62);
    m_time->setAlignment(Qt::AlignCenter);
    m_time->setFocusPolicy(Qt::ClickFocus);
    m_time->setToolTip("The match clock. Type minutes:seconds to go there.");
    m_score->setObjectName("score");
    m_scenario->setToolTip("The scenario that plays");
    m_scenario->setMinimumContentsLength(11);
    auto* scrub = new ScrubBar(clock);
    stack(m_progress, {scrub, m_score}, scrub)->setDirection(QBoxLayout::LeftToRight);
    auto* gap = new QWidget;
    gap->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    m_between = stack(gap, {m_progress}, m_progress);
    for (QWidget* part : std::initializer_list<QWidget*>{m_time, gap, speedChooser(clock), m_scenario}) {
        bar->addWidget(part);
    }
    m_above = stack(this, {bar}, bar);
    connect(m_time, &QLineEdit::returnPressed, this, &TransportBar::goToTypedTime);
    connect(m_time, &QLineEdit::editingFinished, this, &TransportBar::showTime);
    connect(m_scenario, &QComboBox::textActivated, this,
            [&clock](const QString& name) { clock.chooseScenario(name.toStdString()); });
    connect(&clock, &MatchClock::moved, this, &TransportBar::showTime);
    connect(&clock, &MatchClock::stateChanged, this, &TransportBar::showState);
}

void TransportBar::resizeEvent(QResizeEvent* /*event*/) {
    if (QBoxLayout* place = width() < oneLineWidth ? m_above : m_between; place->indexOf(m_progress) < 0) {
        place->insertWidget(0, m_progress);
    }
}

void TransportBar::addCommands(QToolBar& bar) {
    MatchClock& clock = m_workspace.clock;
    m_play =
        makeAction(this, "play", "Play or pause", [&clock] { clock.setPlaying(!clock.isPlaying()); }, Qt::Key_Space);
    m_commands = {makeAction(
                      this, "restart", "Back to the kick-off", [&clock] { clock.jumpTo(0); }, Qt::CTRL | Qt::Key_Home),
                  makeAction(
                      this, "previous", "Previous goal or wave", [&clock] { clock.seekHighlight(false); }, Qt::Key_J),
                  m_play,
                  makeAction(
                      this, "next", "Next goal or wave", [&clock] { clock.seekHighlight(true); }, Qt::Key_L),
                  makeLoopAction(this, clock)};
    bar.addActions(m_commands);
    m_commands += makeAction(this, {}, "Back one second", [&clock] { clock.seek(clock.time() - 1); }, Qt::Key_Comma);
    m_commands += makeAction(this, {}, "On one second", [&clock] { clock.seek(clock.time() + 1); }, Qt::Key_Period);
}

void TransportBar::goToTypedTime() {
    const auto time = parseValue({}, *schemaOf<ScriptedEvent>().parameter("time"), m_time->text().toStdString());
    m_time->clearFocus();
    if (time) {
        m_workspace.clock.jumpTo(std::get<double>(*time));
    } else {
        emit m_workspace.document.refused(qt(time.error().message) +
                                          ". Type a time as minutes:seconds, such as 45:30.");
        showTime();
    }
}

void TransportBar::showState() {
    const MatchClock& clock = m_workspace.clock;
    m_play->setIcon(icon(clock.isPlaying() ? "pause" : "play"));
    QStringList names;

    if (const Shared<Pack>& pack = m_workspace.baking.pack()) {
        for (const Pack::Scenario& scenario : pack->scenarios) {
            names += qt(scenario.name);
        }
    }
    setChoices(*m_scenario, names, static_cast<int>(clock.scenarioIndex()));
    showTime();
}

void TransportBar::showTime() {
    const MatchClock& clock = m_workspace.clock;
    if (!m_time->hasFocus()) {
        m_time->setText(clockText(clock.time(), true));
    }
    if (const Pack::Scenario* scenario = clock.scenario()) {
        const auto nameOf = [&](int team, const char* fallback) {
            const QString name = team < 0 ? fallback : qt(m_workspace.baking.pack()->teams[team]);
            return fontMetrics().elidedText(name, Qt::ElideRight, 70);
        };
        m_score->setVisible(m_workspace.baking.pack()->venue.sport != Sport::Stage);
        const auto [home, away] = scenario->match.scoreAt(clock.time());
        m_score->setText(nameOf(scenario->conditions.homeTeam, "home") + QString::asprintf("  %d – %d  ", home, away) +
                         nameOf(scenario->conditions.awayTeam, "away"));
    }
}

} // namespace grandstand
