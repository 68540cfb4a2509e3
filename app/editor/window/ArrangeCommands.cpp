#include "app/editor/window/ArrangeCommands.h"

#include "app/editor/document/SelectionEdits.h"
#include "app/editor/widgets/Controls.h"
#include "app/editor/widgets/Text.h"
#include "core/base/Text.h"
#include "core/edit/files/ProjectOpening.h"
#include "core/edit/items/Clipboard.h"
#include "core/edit/items/DuplicateAndMirror.h"
#include "core/edit/items/ItemRules.h"
#include "core/edit/stands/SelectedBlocks.h"
#include "core/edit/stands/TierAbove.h"
#include "core/formats/project/ProjectFile.h"
#include "core/project/ItemLookup.h"

#include <QClipboard>
#include <QDir>
#include <QGuiApplication>
#include <QMimeData>

namespace grandstand {
namespace {

constexpr const char* clipboardMimeType = "application/x-grandstand-clipping";

/// Such as `species "oak 2"`, for each species, region, team and mode that a paste has brought along.
QStringList broughtAlong(const Project& before, const Project& after) {
    QStringList added;
    for (const char* key : {"species", "regions", "teams", "modes"}) {
        const ChildList& list = *schemaOf<Project>().list(key);
        for (const Shared<Item>& item : std::span(list.in(after).items()).subspan(list.in(before).size())) {
            added += qt(list.schema->noun) + " " + qt(inQuotes(item->name));
        }
    }
    return added;
}

/// Sets the flag `key` of those items at `paths` that have one.
void setFlag(Project& project, std::vector<Path> paths, std::string_view key, bool value) {
    std::erase_if(paths, [&](const Path& path) { return path.back().schema->parameter(key) == nullptr; });
    for (std::size_t index = 0; Item * item : editItems(project, paths)) {
        paths[index++].back().schema->parameter(key)->set(*item, value);
    }
}

} // namespace

ArrangeCommands::ArrangeCommands(Document& document, QObject* owner) : QObject(owner), m_document(document) {
    connect(&document, &Document::replaced, this, [this] { m_opening = newId(); });
    const auto cut = [this] {
        // Only these are copied.
        std::vector<Id> placed;
        for (const Path& path : pathsTo(m_document.project(), m_document.selected())) {
            if (const Node& node = path.back(); rulesOf(*node.schema).standsOnGround()) {
                placed.push_back(node.item->id);
            }
        }
        m_document.selectAll(placed);
        copy();
        removeSelection(m_document);
    };
    const auto addTier = [&document] {
        document.add("Add a tier above " + selectionTitle(document),
                     [&](Project& project) { return addTierAbove(project, document.selected()); });
    };
    cutAction = makeAction(this, {}, "Cu&t", cut, QKeySequence::Cut);
    copyAction = makeAction(this, {}, "&Copy", [this] { copy(); }, QKeySequence::Copy);
    pasteAction = makeAction(this, {}, "&Paste", [this] { paste(); }, QKeySequence::Paste);
    selectAllAction =
        makeAction(this, {}, "Select &all blocks", [this] { selectEverything(); }, QKeySequence::SelectAll);
    mirrorActions = {makeAction(
                         this, "mirror-sides", "&Mirror to the other side", [this] { addMirrored(Mirror::Z); },
                         Qt::CTRL | Qt::Key_M),
                     makeAction(
                         this, "mirror-ends", "Mirror to the other &end", [this] { addMirrored(Mirror::X); },
                         Qt::CTRL | Qt::SHIFT | Qt::Key_M)};
    tierAction = makeAction(this, "tier", "Add a t&ier above", addTier, Qt::CTRL | Qt::Key_T);
    hideAction = makeAction(this, "hidden", "&Hide", [this] { putAway("Hide", "hidden"); }, Qt::Key_H);
    showAllAction =
        makeAction(this, {}, "&Show all", [this] { bringBack("Show all", "hidden"); }, Qt::SHIFT | Qt::Key_H);
    lockAction = makeAction(this, "locked", "&Lock", [this] { putAway("Lock", "locked"); }, Qt::CTRL | Qt::Key_L);
    unlockAllAction = makeAction(
        this, {}, "Unloc&k all", [this] { bringBack("Unlock all", "locked"); }, Qt::CTRL | Qt::SHIFT | Qt::Key_L);
    clipboard = {cutAction, copyAction, pasteAction, selectAllAction};
    arranging = mirrorActions + QList{tierAction, hideAction, showAllAction, lockAction, unlockAllAction};
    connect(&document, &Document::selectionChanged, this, [this, &document] {
        const bool blocks = !blocksAmong(document.project(), document.selected()).empty();
        for (QAction* action : {tierAction, hideAction, lockAction}) {
            action->setEnabled(blocks);
        }
        for (QAction* action : mirrorActions + QList{cutAction, copyAction}) {
            action->setEnabled(blocks || rulesOf(*document.selectedPath().back().schema).standsOnGround());
        }
    });
}

void ArrangeCommands::copy() const {
    auto* data = new QMimeData;
    Project copied = clipboardProjectOf(m_document.project(), m_document.selected(), m_document.modelRays());
    copied.name = m_opening;
    data->setData(clipboardMimeType, QByteArray::fromStdString(encodeProject(copied, QDir::rootPath().toStdString())));
    QGuiApplication::clipboard()->setMimeData(data);
}

void ArrangeCommands::paste() {
    const QMimeData* data = QGuiApplication::clipboard()->mimeData();
    if (data == nullptr || !data->hasFormat(clipboardMimeType)) {
        emit m_document.refused("There are no stands, blocks or trees on the clipboard.");
        return;
    }
    const auto copied = decodeProject(data->data(clipboardMimeType).toStdString(), QDir::rootPath().toStdString());
    const Project before = m_document.history().committed();
    addSeveral(m_document, "Paste", [&](Project& project) {
        return copied.and_then([&](const Project& read) {
            return pasteClipboardProject(project, read, m_document.modelRays(),
                                         read.name == m_opening ? PasteSource::ThisProject : PasteSource::AnyProject);
        });
    });
    if (const QStringList added = broughtAlong(before, m_document.history().committed()); !added.isEmpty()) {
        emit m_document.told("The paste also added " + added.join(", ") + ".");
    }
}

void ArrangeCommands::selectEverything() {
    std::vector<Id> ids;
    for (const Stand& stand : m_document.project().stands) {
        for (const Block& block : stand.blocks) {
            if (!isOutOfReach(stand, block)) {
                ids.push_back(block.id);
            }
        }
    }
    m_document.selectAll(ids);
}

void ArrangeCommands::addMirrored(Mirror axis) {
    addSeveral(m_document, "Mirror " + selectionTitle(m_document), [&](Project& project) {
        return grandstand::addMirrored(project, m_document.selected(), axis, m_document.modelRays());
    });
}

void ArrangeCommands::putAway(const QString& verb, std::string_view key) {
    m_document.change(verb + " " + selectionTitle(m_document), [&](Project& project) {
        const Project before = project;
        setFlag(project, pathsTo(before, m_document.selected()), key, true);
        return Result<>();
    });
    m_document.select({});
}

void ArrangeCommands::bringBack(const QString& label, std::string_view key) {
    m_document.change(label, [&](Project& project) {
        const Project before = project;
        std::vector<Path> flagged;
        forEachItem(before, [&](const Path& path) {
            if (path.back().hasFlagSet(key)) {
                flagged.push_back(path);
            }
        });
        setFlag(project, flagged, key, false);
        return Result<>();
    });
}

} // namespace grandstand
