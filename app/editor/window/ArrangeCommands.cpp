#include "app/editor/window/ArrangeCommands.h"

#include "app/editor/state/Operations.h"
#include "app/editor/widgets/Controls.h"
#include "core/edit/Copying.h"
#include "core/edit/Tiers.h"
#include "core/formats/ProjectFile.h"

#include <QClipboard>
#include <QDir>
#include <QGuiApplication>
#include <QMimeData>

namespace grandstand {
namespace {

constexpr const char* clippingType = "application/x-grandstand-clipping";

} // namespace

ArrangeCommands::ArrangeCommands(Document& document, QObject* owner) : QObject(owner), m_document(document) {
    const auto cut = [this] {
        // Only these are copied.
        std::vector<Id> placed = m_document.selected();
        std::erase_if(placed, [this](const Id& id) {
            const Node node = pathTo(m_document.project(), id).back();
            return node.as<Stand>() == nullptr && node.as<Block>() == nullptr && node.as<Tree>() == nullptr;
        });
        m_document.selectAll(placed);
        copy();
        removeSelection(m_document);
    };
    const QList<QAction*> forAnyPlaced{makeAction(this, {}, "Cu&t", cut, QKeySequence::Cut),
                                       makeAction(
                                           this, {}, "&Copy", [this] { copy(); }, QKeySequence::Copy),
                                       makeAction(
                                           this, "mirror-sides", "&Mirror to the other side",
                                           [this] { addMirrored(Mirror::Z); }, Qt::CTRL | Qt::Key_M),
                                       makeAction(
                                           this, "mirror-ends", "Mirror to the other &end",
                                           [this] { addMirrored(Mirror::X); }, Qt::CTRL | Qt::SHIFT | Qt::Key_M)};
    QAction* hide = makeAction(this, "hidden", "&Hide", [this] { putAway("Hide", "hidden"); }, Qt::Key_H);
    QAction* lock = makeAction(this, "locked", "&Lock", [this] { putAway("Lock", "locked"); }, Qt::CTRL | Qt::Key_L);
    const auto addTier = [&document] {
        document.add("Add a tier above " + selectionTitle(document),
                     [&](Project& project) { return addTierAbove(project, document.selected()); });
    };
    QAction* tier = makeAction(this, "tier", "Add a t&ier above", addTier, Qt::CTRL | Qt::Key_T);
    clipboard = {forAnyPlaced[0], forAnyPlaced[1],
                 makeAction(
                     this, {}, "&Paste", [this] { paste(); }, QKeySequence::Paste),
                 makeAction(this, {}, "Select &all blocks", [this] { selectEverything(); }, QKeySequence::SelectAll)};
    arranging = {
        forAnyPlaced[2],
        forAnyPlaced[3],
        tier,
        hide,
        makeAction(
            this, {}, "&Show all", [this] { bringBack("Show all", "hidden"); }, Qt::SHIFT | Qt::Key_H),
        lock,
        makeAction(
            this, {}, "Unloc&k all", [this] { bringBack("Unlock all", "locked"); }, Qt::CTRL | Qt::SHIFT | Qt::Key_L)};
    connect(&document, &Document::selectionChanged, this, [&document, forAnyPlaced, tier, hide, lock] {
        const bool blocks = !blocksAmong(document.project(), document.selected()).empty();
        tier->setEnabled(blocks);
        hide->setEnabled(blocks);
        lock->setEnabled(blocks);
        for (QAction* action : forAnyPlaced) {
            action->setEnabled(blocks || document.selectedPath().back().as<Tree>() != nullptr);
        }
    });
}

void ArrangeCommands::copy() const {
    auto* data = new QMimeData;
    const Project clipping = clippingOf(m_document.project(), m_document.selected());
    data->setData(clippingType, QByteArray::fromStdString(encodeProject(clipping, QDir::rootPath().toStdString())));
    QGuiApplication::clipboard()->setMimeData(data);
}

void ArrangeCommands::paste() {
    const QMimeData* data = QGuiApplication::clipboard()->mimeData();
    if (data == nullptr || !data->hasFormat(clippingType)) {
        emit m_document.refused("There are no stands, blocks or trees on the clipboard.");
        return;
    }
    const auto clipping = decodeProject(data->data(clippingType).toStdString(), QDir::rootPath().toStdString());
    addSeveral(m_document, "Paste", [&](Project& project) {
        return clipping.and_then([&](const Project& read) { return pasteClipping(project, read); });
    });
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
    addSeveral(m_document, "Mirror " + selectionTitle(m_document),
               [&](Project& project) { return grandstand::addMirrored(project, m_document.selected(), axis); });
}

void ArrangeCommands::putAway(const QString& verb, std::string_view key) {
    m_document.change(verb + " " + selectionTitle(m_document), [&](Project& project) {
        for (const Id& id : m_document.selected()) {
            if (const Parameter* flag = pathTo(project, id).back().schema->parameter(key)) {
                flag->set(editItem(project, id), true);
            }
        }
        return Result<>();
    });
    m_document.select({});
}

void ArrangeCommands::bringBack(const QString& label, std::string_view key) {
    m_document.change(label, [&](Project& project) {
        forEachItem(m_document.project(), [&](const Path& path) {
            const Parameter* flag = path.back().schema->parameter(key);
            if (flag != nullptr && flag->get(*path.back().item) == Value(true)) {
                flag->set(editItem(project, path.back().item->id), false);
            }
        });
        return Result<>();
    });
}

} // namespace grandstand
