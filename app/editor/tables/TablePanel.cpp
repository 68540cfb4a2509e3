#include "app/editor/tables/TablePanel.h"

#include "app/editor/state/ReportedEdits.h"
#include "app/editor/widgets/Controls.h"
#include "app/editor/widgets/Dialogs.h"
#include "app/editor/widgets/Text.h"
#include "core/formats/Files.h"

#include <QComboBox>
#include <QToolBar>

namespace grandstand {

namespace {

void exportCsv(Document& document, const Table& table, const QString& path) {
    if (path.isEmpty()) {
        return;
    }
    // The byte order mark makes Excel read the file as UTF-8.
    if (const auto written = writeFile(path.toStdString(), "\xef\xbb\xbf" + tableAsCsv(document.project(), table))) {
        emit document.told("Exported the " + qt(table.name) + " table to " + path);
    } else {
        emit document.refused(path + ": " + qt(written.error().message));
    }
}

} // namespace

void addCsvActions(QToolBar& bar, Document& document, const Table& table) {
    const QString name = qt(table.name);
    addLabelled(bar, makeAction(&bar, "import", "Import CSV…", [&, name] {
                    importCsv(document, table, askForFile(&bar, "Import " + name, tableFiles));
                }));
    addLabelled(bar, makeAction(&bar, "export", "Export CSV…", [&, name] {
                    exportCsv(document, table, askForNewFile(&bar, "Export " + name, tableFiles, name + ".csv"));
                }));
}

TablePanel::TablePanel(Document& document, const Table& table, const QString& hint)
    : m_document(document), m_table(new ItemTable(document, table.list(), &table)) {
    QToolBar* bar = makeBar(nullptr, hint);
    addCsvActions(*bar, document, table);
    stack(this, {bar, m_table}, m_table);
}

TablePanel::TablePanel(Document& document, std::string_view owners, std::string_view key, const QString& hint)
    : m_document(document) {
    const ChildList& list = *schemaOf<Project>().list(owners);
    m_table = new ItemTable(document, *list.schema->list(key), nullptr);
    QComboBox* chooser = steadyCombo();
    chooser->setMinimumContentsLength(12);
    chooser->setToolTip("Which " + qt(list.schema->noun));
    stack(this, {makeBar(chooser, hint), m_table}, m_table);
    connect(chooser, &QComboBox::activated, this,
            [&](int index) { document.select(list.in(document.project()).items()[index]->id); });
    for (const auto signal : {&Document::historyChanged, &Document::selectionChanged}) {
        connect(&document, signal, this, [this, chooser, &list] { showOwners(*chooser, list); });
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

void TablePanel::showOwners(QComboBox& chooser, const ChildList& owners) {
    const ItemList& all = owners.in(m_document.project());
    const Path path = m_document.selectedPath();
    Id wanted = path.size() > 1 ? path[1].item->id : Id();
    if (const auto* tree = path.back().as<Tree>()) {
        wanted = tree->species;
    }
    int index = all.indexOf(wanted);
    index = index >= 0 ? index : std::max(0, all.indexOf(m_table->items().owner()));
    setChoices(chooser, namesOf(all), index);
    m_table->items().showOwner(all.empty() ? Id() : all.items()[index]->id);
}

} // namespace grandstand
