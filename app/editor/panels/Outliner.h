#pragma once

#include "app/editor/document/Document.h"

#include <QSet>
#include <QTreeWidget>

#include <span>

namespace grandstand {

/// Every item of the project as a tree. A branch of it is filled only once it is opened.
class Outliner : public QTreeWidget {
public:
    explicit Outliner(Document& document);

    /// Lists only these items, which are in the outliner's order, under their parents. Until `showEverything`, it does
    /// not follow edits by itself.
    void showOnly(std::span<const Path> paths);
    /// Opens again the rows that were open before `showOnly`.
    void showEverything();

protected:
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    void refresh();
    /// Makes the rows under `parent` those of the item at `path`.
    void showLists(QTreeWidgetItem& parent, Path& path);
    void showItems(QTreeWidgetItem& parent, Path& path, const ChildList& list);
    void showItem(QTreeWidgetItem& row, Path& path);
    void revealSelection();
    void markSelection();
    void passSelection();

    Document& m_document;
    /// Whether the selection is changing at this list's own request.
    bool m_passing = false;
    bool m_filtered = false;
    /// The rows that the artist had opened when the filter began.
    QSet<QString> m_opened;
};

} // namespace grandstand
