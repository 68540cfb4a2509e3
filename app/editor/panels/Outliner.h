#pragma once

#include "app/editor/document/Document.h"

#include <QTreeWidget>

namespace grandstand {

/// Every item of the project as a tree. A branch of it is filled only once it is opened.
class Outliner : public QTreeWidget {
public:
    explicit Outliner(Document& document);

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
};

} // namespace grandstand
