#pragma once

#include "app/editor/document/Workspace.h"
#include "app/editor/people/SpriteThumbnails.h"

#include <QWidget>

namespace grandstand {

/// A front row that plays one mode through the runtime. It moves with the match, or while the mouse is over it.
class ModePreviewSpectators : public QWidget {
public:
    explicit ModePreviewSpectators(Workspace& workspace);

    void showMode(const Id& mode);
    /// Keeps it moving while the match is paused.
    void setLively(bool lively);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void seatCrowd();

    Workspace& m_workspace;
    Id m_mode;
    /// The pack's crowd, cut down to one row.
    Pack::Crowd m_crowd;
    SpriteThumbnails m_thumbnails;
    QTimer m_ticker;
    double m_ownTime = 0;
};

} // namespace grandstand
