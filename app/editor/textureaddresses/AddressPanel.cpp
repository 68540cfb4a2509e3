#include "app/editor/textureaddresses/AddressPanel.h"

#include "app/editor/tables/TablePanel.h"
#include "app/editor/textureaddresses/AddressGrid.h"
#include "app/editor/textureaddresses/PosePalette.h"
#include "app/editor/widgets/Controls.h"
#include "app/editor/widgets/Text.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QScrollArea>
#include <QScrollBar>
#include <QToolBar>
#include <QWheelEvent>

namespace grandstand {
namespace {

/// Turns the wheel into a sideways scroll, as the table is wide and low.
class WideScrollArea : public QScrollArea {
protected:
    void wheelEvent(QWheelEvent* event) override {
        horizontalScrollBar()->setValue(horizontalScrollBar()->value() - event->angleDelta().x() -
                                        event->angleDelta().y());
    }
};

QWidget* densityLabels() {
    auto* column = new QWidget;
    QBoxLayout* layout = stack(column, {}, nullptr);
    layout->addSpacing(AddressGrid::headingHeight);
    for (const std::string_view name : densityNames) {
        QLabel* label = plainLabel(qt(name), "hint");
        label->setFixedHeight(AddressGrid::rowHeight);
        label->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
        label->setToolTip("Sparse applies in a thin crowd. Where it is empty, full does.");
        layout->addWidget(label);
    }
    layout->addStretch();
    return column;
}

/// One for each authored person.
std::vector<SpectatorCatalog::Occupant> firstOccupantsOf(const SpectatorCatalog& catalog) {
    std::vector<SpectatorCatalog::Occupant> occupants;
    std::ranges::unique_copy(catalog.occupants, std::back_inserter(occupants), {}, &SpectatorCatalog::Occupant::person);
    return occupants;
}

} // namespace

AddressPanel::AddressPanel(Workspace& workspace)
    : m_workspace(workspace), m_person(steadyCombo()), m_grid(new AddressGrid(workspace.document, m_art)) {
    Document& document = workspace.document;
    m_person->setObjectName("posesOf");
    m_person->setToolTip("Whose pictures the thumbnails show. The table applies to everybody.");
    m_person->setMinimumContentsLength(10);
    auto* poses = new PosePalette(document, m_art);
    QToolBar* bar = panelBar();
    addLabelled(*bar, makeAction(this, "add", "Add pose…", [poses] { poses->askForNewPose(); }));
    bar->addWidget(plainLabel(" Poses of ", "hint"));
    bar->addWidget(m_person);
    addSpacer(*bar, "Drag poses or pictures into a cell. Drag a thumbnail up or down to weight it.");
    addCsvActions(*bar, workspace, addressTable);

    auto* scroll = new WideScrollArea;
    scroll->setWidget(m_grid);
    scroll->setWidgetResizable(true);
    scroll->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    auto* body = new QWidget;
    QBoxLayout* row = stack(body, {poses, densityLabels(), scroll}, scroll);
    row->setDirection(QBoxLayout::LeftToRight);
    row->setSpacing(6);
    stack(this, {bar, body}, body);

    connect(poses, &PosePalette::clicked, this, &AddressPanel::addToCurrentCell);
    connect(m_grid, &AddressGrid::reached, scroll,
            [scroll](const QRect& area) { scroll->ensureVisible(area.center().x(), 0, area.width() / 2, 0); });
    connect(m_person, &QComboBox::activated, this,
            [this](int index) { showPerson(firstOccupantsOf(m_workspace.baking.catalog())[index].person); });
    connect(&workspace.baking, &BackgroundBaker::baked, this, [this] { showPerson(m_wanted); });
    connect(&document, &Document::selectionChanged, this, [this, &document] {
        if (document.selectedPath().back().as<Person>() != nullptr) {
            showPerson(document.selection());
        }
    });
}

void AddressPanel::addToCurrentCell(const Id& pose) {
    if (const AddressCell* cell = m_grid->currentCell()) {
        addPose(m_workspace.document, AddressCell(*cell), pose);
    } else {
        emit m_workspace.document.refused("Click a cell first, or drag the pose into one.");
    }
}

void AddressPanel::showPerson(const Id& person) {
    m_wanted = person;
    m_art.use(m_workspace.baking, person);
    const SpectatorCatalog& catalog = m_workspace.baking.catalog();
    QStringList names;
    const std::vector<SpectatorCatalog::Occupant> occupants = firstOccupantsOf(catalog);
    for (const SpectatorCatalog::Occupant& occupant : occupants) {
        names += qt(catalog.persons[occupant.first].name);
    }
    const auto shown = std::ranges::find(occupants, m_art.person(), &SpectatorCatalog::Occupant::person);
    setChoices(*m_person, names, static_cast<int>(shown - occupants.begin()));
    update();
}

} // namespace grandstand
