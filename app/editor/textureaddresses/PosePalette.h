#pragma once

#include "app/editor/document/Document.h"
#include "app/editor/textureaddresses/PoseThumbnails.h"

#include <QScrollArea>

namespace grandstand {

/// A button for each of the project's poses, to drag into a cell. Its menu edits, moves and deletes the pose.
class PosePalette : public QScrollArea {
    Q_OBJECT

public:
    PosePalette(Document& document, PoseThumbnails& art);

    /// Asks for its name and its built-in figure.
    void askForNewPose();

signals:
    void clicked(const Id& pose);

private:
    void layOut();
    void showSelection();
    void offerEdits(const Id& pose, QPoint at);
    void movePoseBy(const Id& pose, int steps);

    Document& m_document;
    PoseThumbnails& m_art;
    List<Pose> m_shown;
};

} // namespace grandstand
