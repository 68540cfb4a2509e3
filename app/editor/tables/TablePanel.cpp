#include "app/editor/tables/TablePanel.h"

#include "app/editor/tables/CustomEventMenu.h"
#include "app/editor/tables/TableImportDialog.h"
#include "app/editor/widgets/Controls.h"
#include "app/editor/widgets/FileDialogs.h"
#include "app/editor/widgets/Text.h"
#include "core/formats/files/ReadAndWrite.h"

#include <QComboBox>
#include <QToolBar>

namespace grandstand {
namespace {

void exportCsv(Workspace& workspace, const Table& table, const QString& path) {
    if (path.isEmpty()) {
        return;
    }
    Document& document = workspace.document;
    const std::string file = path.toStdString();
    const auto written = workspace.baking.outputGuard().check(file).and_then([&] {
        // The byte order mark makes Excel read the file as UTF-8.
        return writeFile(file, "\xef\xbb\xbf" + tableAsCsv(document.project(), table)).map_error(errorIn(file));
    });
    if (written) {
        emit document.told("Exported the " + qt(table.name) + " table to " + path);
    } else {
        emit document.refused(qt(written.error().message));
    }
}

} // namespace

void addCsvActions(QToolBar& bar, Workspace& workspace, const Table& table) {
    const QString name = qt(table.name);
    addLabelled(bar, makeAction(&bar, "import", "Import CSV…", [&, name] {
                    importCsv(workspace.document, table, askForFile(&bar, "Import " + name, tableFiles));
                }));
    addLabelled(bar, makeAction(&bar, "export", "Export CSV…", [&, name] {
                    exportCsv(workspace, table, askForNewFile(&bar, "Export " + name, tableFiles, name + ".csv"));
                }));
}

TablePanel::TablePanel(Workspace& workspace, const Table& table, const QString& hint)
    : m_document(workspace.document), m_table(new ItemTable(m_document, table.list(), &table)) {
    QToolBar* bar = makeBar(nullptr, hint);
    if (table.name == ruleTable.name) {
        addCustomEventMenu(*bar, m_document);
    }
    addCsvActions(*bar, workspace, table);
    stack(this, {bar, m_table}, m_table);
}

TablePanel::TablePanel(Document& document, const TableOwners& owners, const QString& hint)
    : m_document(document), m_table(new ItemTable(document, *owners.schema->list(owners.list), nullptr)) {
    QComboBox* chooser = steadyCombo();
    chooser->setMinimumContentsLength(12);
    chooser->setToolTip("Which " + qt(owners.schema->noun));
    stack(this, {makeBar(chooser, hint), m_table}, m_table);
    connect(chooser, &QComboBox::activated, this, [this](int index) { m_document.select(m_owners[index]); });
    for (const auto signal : {&Document::historyChanged, &Document::selectionChanged}) {
        connect(&document, signal, this, [this, chooser, owners] { showOwners(*chooser, owners); });
    }
}

QToolBar* TablePanel::makeBar(QComboBox* chooser, const QString& hint) {
    QToolBar* bar = panelBar();
    if (chooser != nullptr) {
        bar->addWidget(chooser);
    }
    const QString noun = qt(m_table->items().list().schema->noun);
    addLabelled(*bar, makeAction(this, "add", "Add " + noun, [this] { m_table->addRow(); }));
    bar->addAction(makeAction(this, "duplicate", "Duplicate row", [this] { m_table->duplicateRow(); }));
    bar->addAction(makeAction(this, "delete", "Delete rows", [this] { m_table->removeRows(); }));
    addSpacer(*bar, hint);
    return bar;
}

void TablePanel::showOwners(QComboBox& chooser, const TableOwners& owners) {
    QStringList names;
    m_owners.clear();
    forEachItem(m_document.project(), [&](const Path& path) {
        if (path.back().schema == owners.schema && owners.hasTable(path.back())) {
            m_owners.push_back(path.back().item->id);
            names += qt((path.size() > 2 ? path[1].item->name + ": " : "") + path.back().item->name);
        }
    });
    auto shown = std::ranges::find(m_owners, m_table->items().owner());
    for (const Node& node : m_document.selectedPath()) {
        const auto found = std::ranges::find(m_owners, owners.ownerFor(node));
        shown = found != m_owners.end() ? found : shown;
    }
    const auto index = static_cast<int>(shown != m_owners.end() ? shown - m_owners.begin() : 0);
    setChoices(chooser, names, index);
    m_table->items().showOwner(m_owners.empty() ? Id() : m_owners[index]);
}

} // namespace grandstand
