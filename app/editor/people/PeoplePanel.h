#pragma once

#include "app/editor/document/Workspace.h"
#include "app/editor/people/SpriteThumbnails.h"

#include <QWidget>

class QListWidget;

namespace grandstand {

/// Everybody who can take a seat, and the place where the artist's own characters and sprites come in.
class PeoplePanel : public QWidget {
public:
    explicit PeoplePanel(Workspace& workspace);

private:
    bool takeFiles(const QStringList& paths, QPoint at);
    void refresh();
    void showSelection();
    QPixmap portrait(const Person& person);
    /// Where no built-in figure has a share, seating them gives each one.
    void seatBuiltIn(bool seated);

    Workspace& m_workspace;
    QListWidget* m_list;
    QAction* m_ownOnly;
    SpriteThumbnails m_thumbnails;
    /// Of all that the list shows.
    std::uint64_t m_shownKey = 0;
};

} // namespace grandstand
