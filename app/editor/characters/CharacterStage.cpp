#include "app/editor/characters/CharacterStage.h"

#include "app/editor/widgets/Controls.h"
#include "app/editor/widgets/Text.h"
#include "core/base/Text.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QSlider>
#include <QToolBar>

namespace grandstand {
namespace {

constexpr float centimetresInMetre = 100;

QComboBox* addStageChoice(QToolBar& bar, const char* name, const QString& tip, int letters) {
    QComboBox* combo = steadyCombo();
    combo->setObjectName(name);
    combo->setToolTip(tip);
    combo->setMinimumContentsLength(letters);
    bar.addWidget(combo);
    return combo;
}

} // namespace

CharacterStage::CharacterStage(Workspace& workspace, ShownCharacter& shown, const ViewCommands& viewCommands,
                               QAction* leave)
    : m_document(workspace.document), m_shown(shown), m_turntable(new CharacterTurntable(workspace, shown)),
      m_head(new QSlider(Qt::Horizontal)), m_headText(plainLabel()), m_notes(plainLabel({}, "hint")) {
    m_notes->setObjectName("characterNotes");
    m_notes->setWordWrap(true);
    m_notes->setContentsMargins(9, 2, 9, 6);
    m_notes->setAlignment(Qt::AlignTop);
    m_notes->setMaximumHeight(4 * fontMetrics().lineSpacing() + 8);
    stack(this, {makePlayBar(viewCommands, leave), m_turntable, makeHeadBar(), m_notes}, m_turntable);
    for (const QAction* frame : {viewCommands.frameSelection, viewCommands.frameAll}) {
        connect(frame, &QAction::triggered, m_turntable, &CharacterTurntable::resetView);
    }
    connect(&viewCommands, &ViewCommands::sideWanted, m_turntable, &CharacterTurntable::turnTo);
    connect(&shown, &ShownCharacter::changed, this, &CharacterStage::refresh);
}

void CharacterStage::changeDisplay(const std::function<void(CharacterTurntable::Display&)>& change) {
    CharacterTurntable::Display display = m_turntable->display();
    change(display);
    m_turntable->setDisplay(display);
    showHead();
}

QToolBar* CharacterStage::makePlayBar(const ViewCommands& viewCommands, QAction* leave) {
    using Display = CharacterTurntable::Display;
    QToolBar* bar = panelBar();
    const auto addToggle = [&](const char* iconName, const char* text, bool Display::* setting) {
        QAction* action = makeAction(this, iconName, text, [this, setting] {
            changeDisplay([&](Display& display) { display.*setting = !(display.*setting); });
        });
        action->setCheckable(true);
        action->setChecked(m_turntable->display().*setting);
        addLabelled(*bar, action);
    };
    m_poses = addStageChoice(*bar, "shownPose", "The pose whose clip plays", 10);
    addToggle("play", "Animate", &Display::isPlaying);
    addToggle("spin", "Spin", &Display::isSpinning);
    bar->addAction(viewCommands.frameSelection);
    bar->addSeparator();
    m_teams = addStageChoice(*bar, "shownTeam", "The team whose colours are worn", 7);
    m_looks = addStageChoice(*bar, "shownLook", "Which of the character's looks is on show", 5);
    addSpacer(*bar);
    addLabelled(*bar, leave);
    connect(m_poses, &QComboBox::activated, this,
            [this](int index) { m_shown.showPose(m_document.project().poses[index].id); });
    connect(m_teams, &QComboBox::activated, this, [this](int index) {
        changeDisplay([&](Display& display) { display.team = m_document.project().teams[index].id; });
    });
    connect(m_looks, &QComboBox::activated, &m_shown, &ShownCharacter::showLook);
    return bar;
}

QToolBar* CharacterStage::makeHeadBar() {
    QToolBar* bar = panelBar();
    const auto setHead = [this](std::optional<float> head) {
        changeDisplay([&](CharacterTurntable::Display& display) { display.head = head; });
    };
    const auto sit = [this, setHead] {
        if (const LoadedCharacter* character = m_shown.character()) {
            const std::vector<StanceMeasures>& stances = character->measures[m_turntable->moment().clip].stances;
            // One who is not a humanoid is lowered whole.
            constexpr double seatedShare = 0.75;
            setHead(static_cast<float>(stances.size() > 1 ? stances[1].head : seatedShare * stances[0].head));
        }
    };
    addLabelled(*bar, makeAction(this, {}, "Seated", sit));
    addLabelled(*bar, makeAction(this, {}, "Standing", [setHead] { setHead(std::nullopt); }));
    m_head->setObjectName("shownHead");
    m_head->setFocusPolicy(Qt::TabFocus);
    m_head->setToolTip("The height of the top of the head, which the vibration table sets in a crowd");
    m_head->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    m_headText->setContentsMargins(8, 0, 6, 0);
    m_headText->setMinimumWidth(fontMetrics().horizontalAdvance("Head at 8.88 m") + 16);
    bar->addWidget(m_head);
    bar->addWidget(m_headText);
    connect(m_head, &QSlider::valueChanged, this,
            [setHead](int centimetres) { setHead(static_cast<float>(centimetres) / centimetresInMetre); });
    return bar;
}

void CharacterStage::refresh() {
    const Project& project = m_document.project();
    const LoadedCharacter* character = m_shown.character();
    setChoices(*m_poses, namesOf(project.poses), project.poses.indexOf(m_shown.pose()));
    setChoices(*m_teams, namesOf(project.teams), std::max(project.teams.indexOf(m_turntable->display().team), 0));
    const int lookCount = character != nullptr ? character->character.lookCount : 1;
    QStringList looks;
    for (int look = 1; look <= lookCount; ++look) {
        looks += "look " + QString::number(look);
    }
    setChoices(*m_looks, looks, std::min(m_shown.look(), lookCount - 1));
    m_looks->setEnabled(lookCount > 1);
    showHead();

    QStringList notes;
    if (const ShownCharacter::Loaded& loaded = m_shown.loaded();
        m_shown.person() != nullptr && loaded.person == m_shown.person()->id) {
        for (const Problem& problem : loaded.problems) {
            notes += qt(problem.message);
        }
    }
    for (const std::string& note : character != nullptr ? character->contents.notes : std::vector<std::string>()) {
        notes += qt(note);
    }
    m_notes->setText(notes.join(' '));
    m_notes->setToolTip(plainTip(notes.join('\n')));
    m_notes->setVisible(!notes.empty());
}

void CharacterStage::showHead() {
    const LoadedCharacter* character = m_shown.character();
    m_head->setEnabled(character != nullptr);
    if (character != nullptr) {
        const auto standing = static_cast<float>(character->skinned.rig.standingHead);
        const float head = m_turntable->moment().head;
        const QSignalBlocker quiet(m_head);
        m_head->setRange(qRound(std::min(lowestStanceHead, standing / 2) * centimetresInMetre),
                         qRound((standing + highestJumpMetres) * centimetresInMetre));
        m_head->setValue(qRound(head * centimetresInMetre));
        m_headText->setText("Head at " + qt(formatFixed(head, 2)) + " m");
    }
}

} // namespace grandstand
