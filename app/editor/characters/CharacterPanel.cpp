#include "app/editor/characters/CharacterPanel.h"

#include "app/editor/characters/BonesPage.h"
#include "app/editor/characters/CharacterImportDialog.h"
#include "app/editor/characters/CharacterStage.h"
#include "app/editor/characters/ClipsPage.h"
#include "app/editor/characters/ColorsPage.h"
#include "app/editor/characters/MemoryPage.h"
#include "app/editor/characters/PartsPage.h"
#include "app/editor/characters/SurfaceMenu.h"
#include "app/editor/document/SelectionEdits.h"
#include "app/editor/widgets/Controls.h"
#include "app/editor/widgets/FileDropTarget.h"
#include "app/editor/widgets/Text.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QScrollArea>
#include <QStackedWidget>
#include <QTabBar>
#include <QToolBar>

namespace grandstand {
namespace {

enum CharacterTab { ClipsTab, ColorsTab, BonesTab, PartsTab, MemoryTab };

/// The artist's own, and then the built-in people.
std::vector<const Person*> charactersAmong(const List<Person>& people) {
    std::vector<const Person*> characters;
    for (const Person& person : people) {
        if (!person.isFlatArt()) {
            characters.push_back(&person);
        }
    }
    std::ranges::stable_partition(characters, &Person::hasModel);
    return characters;
}

/// A low window scrolls the page, and is not pushed open by it.
QWidget* scrolling(QWidget* page) {
    auto* area = new QScrollArea;
    area->setWidget(page);
    area->setWidgetResizable(true);
    area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    return area;
}

} // namespace

CharacterPanel::CharacterPanel(Workspace& workspace, const ViewCommands& viewCommands)
    : open(makeAction(this, "character", "Characters", {})), m_workspace(workspace), m_viewCommands(viewCommands),
      m_shown(new ShownCharacter(workspace)) {
    Document& document = workspace.document;
    m_shown->setParent(this);
    open->setCheckable(true);
    open->setStatusTip("Opens or leaves the character workspace, with a person's clips, colours, bones and sprites.");
    disableForPacks(document, {open});
    new FileDropTarget(*this, [this](const QStringList& paths, QPoint) {
        return takeCharacterFiles(m_workspace, window(), paths,
                                  m_shown->person() != nullptr ? m_shown->person()->id : Id());
    });
    connect(open, &QAction::toggled, this, &CharacterPanel::setOpen);
    connect(&document, &Document::characterWorkspaceWanted, this, [this] { open->setChecked(true); });
    connect(&document, &Document::replaced, this, [this] { open->setChecked(false); });
    const auto keepToThePerson = [this, &document] {
        if (open->isChecked() && document.selectedPath().size() == 1) {
            selectShownPerson();
        }
    };
    connect(&document, &Document::historyChanged, this, keepToThePerson, Qt::QueuedConnection);
}

void CharacterPanel::setOpen(bool isOpen) {
    if (isOpen && layout() == nullptr) {
        makeContents();
    }
    m_shown->setOpen(isOpen);
    if (isOpen) {
        selectShownPerson();
    }
}

void CharacterPanel::selectShownPerson() {
    if (const Person* person = m_shown->person()) {
        m_workspace.document.select(person->id);
    }
}

void CharacterPanel::makeContents() {
    QAction* leave = makeAction(this, "close", "Back to the stadium", [this] { open->setChecked(false); });
    auto* stage = new CharacterStage(m_workspace, *m_shown, m_viewCommands, leave);
    auto* side = new QWidget;
    QWidget* pages = makePages(stage->turntable());
    stack(side, {makeChooser(), pages}, pages);
    side->setFixedWidth(330);
    connect(m_viewCommands.fullSize, &QAction::toggled, side, &QWidget::setHidden);
    stack(this, {side, stage}, stage)->setDirection(QBoxLayout::LeftToRight);
    side->setHidden(m_viewCommands.fullSize->isChecked());
}

QWidget* CharacterPanel::makeChooser() {
    Document& document = m_workspace.document;
    QToolBar* bar = panelBar();
    QComboBox* chooser = steadyCombo();
    chooser->setObjectName("characterChooser");
    chooser->setToolTip("The person on show");
    chooser->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    bar->addWidget(chooser);
    addLabelled(*bar, makeAction(this, "add", "Import…", [this] { askForCharacterFiles(m_workspace, window()); }));
    connect(chooser, &QComboBox::activated, this,
            [&document](int index) { document.select(charactersAmong(document.project().people)[index]->id); });
    connect(m_shown, &ShownCharacter::changed, chooser, [this, chooser, &document] {
        const std::vector<const Person*> characters = charactersAmong(document.project().people);
        QStringList names;
        for (const Person* each : characters) {
            names += qt(each->name) + (each->hasModel() ? "" : " (built in)");
        }
        setChoices(*chooser, names,
                   static_cast<int>(std::ranges::find(characters, m_shown->person()) - characters.begin()));
    });
    return bar;
}

QWidget* CharacterPanel::makePages(CharacterTurntable& turntable) {
    auto* tabs = new QTabBar;
    tabs->setObjectName("characterTabs");
    tabs->setExpanding(false);
    auto* pages = new QStackedWidget;
    auto* bones = new BonesPage(m_workspace, *m_shown);
    for (const auto& [title, page] :
         std::initializer_list<std::pair<const char*, QWidget*>>{{"Clips", new ClipsPage(m_workspace, *m_shown)},
                                                                 {"Colours", new ColorsPage(m_workspace, *m_shown)},
                                                                 {"Bones", bones},
                                                                 {"Parts", new PartsPage(m_workspace, *m_shown)},
                                                                 {"Memory", new MemoryPage(m_workspace, *m_shown)}}) {
        tabs->addTab(title);
        pages->addWidget(scrolling(page));
    }
    const auto showTab = [=, &turntable] {
        pages->setCurrentIndex(tabs->currentIndex());
        CharacterTurntable::Display display = turntable.display();
        display.bone = tabs->currentIndex() == BonesTab ? std::optional(bones->selectedBone()) : std::nullopt;
        turntable.setDisplay(display);
    };
    connect(tabs, &QTabBar::currentChanged, this, showTab);
    connect(bones, &BonesPage::boneSelected, this, showTab);
    connect(m_shown, &ShownCharacter::changed, tabs, [this, tabs] {
        const bool isOwn = m_shown->person() != nullptr && m_shown->person()->hasModel();
        if (tabs->isTabVisible(ColorsTab) != isOwn) {
            tabs->setCurrentIndex(tabs->currentIndex() == MemoryTab ? MemoryTab : ClipsTab);
            for (const CharacterTab tab : {ColorsTab, BonesTab, PartsTab}) {
                tabs->setTabVisible(tab, isOwn);
            }
        }
    });
    connect(&turntable, &CharacterTurntable::surfaceClicked, this, [this, tabs](const MeshSurface& point, QPoint at) {
        if (const Person* person = m_shown->person(); person != nullptr && person->hasModel()) {
            offerSurfaceEdits(m_workspace.document, person->id, point, *this, at,
                              [tabs] { tabs->setCurrentIndex(ColorsTab); });
        }
    });
    auto* both = new QWidget;
    stack(both, {tabs, pages}, pages);
    return both;
}

} // namespace grandstand
