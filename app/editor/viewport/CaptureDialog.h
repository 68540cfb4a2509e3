#pragma once

#include "app/editor/camera/Viewpoint.h"

namespace grandstand {

struct CaptureSettings : Item {
    enum class Kind { Still, Video, Sequence };

    Kind kind = Kind::Still;
    int width = 1920;
    int height = 1080;
    Quality quality = Quality::Best;
    double start = 0;
    double seconds = 10;
    int framesPerSecond = 30;
};

/// Writes what the preview shows as a still, an MP4 or a PNG sequence. It keeps its settings between captures.
class CaptureDialog : public QObject {
public:
    CaptureDialog(Workspace& workspace, const Viewpoint& viewpoint, QWidget* window);

    /// Asks how and where, and then draws, with progress and a way to cancel.
    void run();

private:
    bool askHow();
    Result<> write(const QString& path) const;

    Workspace& m_workspace;
    const Viewpoint& m_viewpoint;
    QWidget* m_window;
    CaptureSettings m_settings;
};

} // namespace grandstand
