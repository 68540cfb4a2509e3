#include "app/editor/people/PeoplePanel.h"

#include "app/editor/characters/CharacterImportDialog.h"
#include "app/editor/document/SelectionEdits.h"
#include "app/editor/people/SpriteImportPrompts.h"
#include "app/editor/widgets/Controls.h"
#include "app/editor/widgets/FileDialogs.h"
#include "app/editor/widgets/FileDropTarget.h"
#include "app/editor/widgets/Text.h"
#include "app/editor/widgets/Theme.h"
#include "core/performance/CacheKey.h"
#include "core/runtime/pack/SpriteCell.h"

#include <QListWidget>
#include <QPainter>
#include <QToolBar>

namespace grandstand {
namespace {

constexpr QSize portraitSize(64, 84);
constexpr int widestName = 240;

Id idOf(const QListWidgetItem* item) {
    return item == nullptr ? Id() : item->data(Qt::UserRole).toString().toStdString();
}

} // namespace

PeoplePanel::PeoplePanel(Workspace& workspace) : m_workspace(workspace), m_list(new QListWidget) {
    Document& document = workspace.document;
    QToolBar* bar = panelBar();
    addLabelled(
        *bar, makeAction(this, "character", "New character…", [this] { askForCharacterFiles(m_workspace, window()); }));
    addLabelled(*bar, makeAction(this, "picture", "New from pictures…", [this, &document] {
        importPictures(document, askForFiles(this, "Add a person from pictures", imageFiles()));
    }));
    addLabelled(*bar, makeAction(this, "texture", "New from a sheet…", [this, &document] {
        importSheet(document, askForFile(this, "Add people from a sprite sheet", imageFiles()));
    }));
    addLabelled(*bar, makeAction(this, "open", "New from a folder…", [this, &document] {
        importPictures(document, {askForFolder(this, "Add a person from a folder of frames")});
    }));
    m_ownOnly = makeAction(this, "person", "Hide built-in people", [this] { seatBuiltIn(!m_ownOnly->isChecked()); });
    m_ownOnly->setCheckable(true);
    m_ownOnly->setToolTip("Unseats the built-in figures, and keeps their shares for when you turn it off");
    addLabelled(*bar, m_ownOnly);
    QAction* openCharacter =
        makeAction(this, "spin", "Turntable", [&document] { emit document.characterWorkspaceWanted(); });
    openCharacter->setToolTip("Opens the selected person in the character workspace, as a double click does");
    addLabelled(*bar, openCharacter);
    addSpacer(*bar, "Or drop files here.");

    m_list->setViewMode(QListView::IconMode);
    m_list->setMovement(QListView::Static);
    m_list->setResizeMode(QListView::Adjust);
    m_list->setIconSize(portraitSize);
    m_list->setTextElideMode(Qt::ElideMiddle);
    stack(this, {bar, m_list}, m_list);
    new FileDropTarget(*this, std::bind_front(&PeoplePanel::takeFiles, this));

    connect(m_list, &QListWidget::itemSelectionChanged, this, [this, &document] {
        if (const QListWidgetItem* item = m_list->selectedItems().value(0)) {
            document.select(idOf(item));
        }
    });
    connect(m_list, &QListWidget::itemActivated, this, [&document](const QListWidgetItem* item) {
        if (const Person* person = document.project().people.find(idOf(item))) {
            document.select(person->id);
            person->isFlatArt() ? emit document.inspectorWanted() : emit document.characterWorkspaceWanted();
        }
    });
    connect(&workspace.baking, &BackgroundBaker::baked, this, &PeoplePanel::refresh);
    connect(&document, &Document::selectionChanged, this, &PeoplePanel::showSelection);
}

void PeoplePanel::seatBuiltIn(bool seated) {
    m_workspace.document.change(
        seated ? "Seat the built-in figures" : "Unseat the built-in figures", [&](Project& project) {
            project.crowd.edit().onlyOwnPeople = !seated;
            bool hasShares = false;
            for (const Person& person : project.people) {
                hasShares = hasShares || (person.isBuiltIn() && person.share > 0);
            }
            for (std::size_t index = 0; seated && !hasShares && index < project.people.size(); ++index) {
                if (project.people[index].isBuiltIn()) {
                    project.people.edit(index).share = 1;
                }
            }
            return Result<>();
        });
}

QPixmap PeoplePanel::portrait(const Person& person) {
    QPixmap pixmap(portraitSize * devicePixelRatio());
    pixmap.setDevicePixelRatio(devicePixelRatio());
    pixmap.fill(theme::raised);
    QPainter painter(&pixmap);
    const SpectatorCatalog& catalog = m_workspace.baking.catalog();
    const auto occupant = std::ranges::find(catalog.occupants, person.id, &SpectatorCatalog::Occupant::person);
    if (occupant == catalog.occupants.end()) {
        painter.setPen(theme::dim);
        painter.drawText(QRect({}, portraitSize), Qt::AlignCenter, "No\nshare");
        return pixmap;
    }
    const Pack::Person* baked = &catalog.persons[occupant->first];
    if (baked->isCharacter()) {
        const double metre = (portraitSize.height() - 9) / baked->headLine;
        const QPointF feet(portraitSize.width() / 2.0, portraitSize.height() - 2);
        m_thumbnails.draw(painter, frontSpriteOf(*baked, catalog.characters, 0, Density::Full),
                          cellAround(*baked, catalog.characters, feet, metre));
        return pixmap;
    }
    // A strip, or a sheet whose rows are people, shows its first few.
    const auto occupants =
        static_cast<int>(std::ranges::count(catalog.occupants, person.id, &SpectatorCatalog::Occupant::person));
    const int count = std::min(occupant->seats * occupants, 3);
    // A wide person has larger cells, and is shown as near to scale as fits.
    const double width = std::min<double>(44 * (count == 1 ? baked->scale : 1), portraitSize.width());
    for (int index = 0; index < count; ++index) {
        const double middle = portraitSize.width() / 2.0 + (index - (count - 1) / 2.0) * 22;
        const QRectF cell(middle - width / 2, portraitSize.height() + 2 - width * cellHeightMetres, width,
                          width * cellHeightMetres);
        m_thumbnails.draw(painter, frontSpriteOf(baked[index], catalog.characters, 0, Density::Full), cell);
    }
    return pixmap;
}

void PeoplePanel::refresh() {
    const BackgroundBaker& baking = m_workspace.baking;
    if (!baking.pack()) {
        return;
    }
    const Kit kit = displayKit(baking.project());
    const List<Person>& people = baking.project().people;
    CacheKey key = CacheKey().add(baking.catalog().atlas.get()).add(kit.primary).add(kit.secondary);
    bool anyOwn = false;
    bool anyBuiltIn = false;
    for (const Person& person : people) {
        key.add(person.id).add(person.name).add(baking.project().isSeated(person));
        (person.isBuiltIn() ? anyBuiltIn : anyOwn) |= baking.project().isSeated(person);
    }
    m_ownOnly->setEnabled(anyOwn || !anyBuiltIn);
    m_ownOnly->setChecked(!anyBuiltIn);
    if (std::exchange(m_shownKey, key.value()) == key.value()) {
        return;
    }
    m_thumbnails.use(baking.catalog().atlas, kit);
    const QSignalBlocker quiet(m_list);
    m_list->clear();
    for (const bool builtIn : {false, true}) {
        for (const Person& person : people) {
            if (person.isBuiltIn() == builtIn) {
                auto* item = new QListWidgetItem(portrait(person), qt(person.name), m_list);
                item->setData(Qt::UserRole, qt(person.id));
                const int wide =
                    std::clamp(fontMetrics().horizontalAdvance(item->text()), portraitSize.width(), widestName);
                item->setSizeHint({wide + 10, portraitSize.height() + 20});
                item->setToolTip(plainTip(qt(person.name)));
            }
        }
    }
    showSelection();
}

void PeoplePanel::showSelection() {
    const Path path = m_workspace.document.selectedPath();
    const QSignalBlocker quiet(m_list);
    m_list->setCurrentRow(-1);
    for (int row = 0; row < m_list->count() && path.size() > 1; ++row) {
        if (idOf(m_list->item(row)) == path[1].item->id) {
            m_list->setCurrentRow(row);
        }
    }
}

bool PeoplePanel::takeFiles(const QStringList& paths, QPoint at) {
    const Id target = idOf(m_list->itemAt(m_list->viewport()->mapFrom(this, at)));
    if (!arePictures(paths)) {
        return takeCharacterFiles(m_workspace, window(), paths,
                                  target.empty() ? m_workspace.document.selection() : target);
    }
    // A model would outrank the pictures, so they make a person of their own.
    const Person* person = m_workspace.document.project().people.find(target);
    importPictures(m_workspace.document, paths, person != nullptr && !person->hasModel() ? target : Id());
    return true;
}

} // namespace grandstand
