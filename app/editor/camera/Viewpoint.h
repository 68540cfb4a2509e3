#pragma once

#include "app/editor/document/Workspace.h"
#include "core/stands/seats/SeatLayout.h"
#include "preview/FrameSettings.h"

namespace grandstand {

/// Where the preview looks from, one of the project's cameras or a free view, and with which overlay.
/// The user's settings keep the last one for each file.
class Viewpoint : public QObject {
    Q_OBJECT

public:
    explicit Viewpoint(Workspace& workspace);
    ~Viewpoint() override;

    View view() const;
    View viewAt(double time) const;
    /// What the preview shows now, apart from its size and quality.
    Frame frame() const;
    void inspect(Inspection inspection);
    /// Which of the pack's cameras it looks through, or -1.
    int cameraIndex() const;
    void lookThrough(const std::string& camera);
    /// Leaves the camera, and moves on from where that looked.
    void move(const std::function<void(View&)>& motion);
    /// Orbits, or looks round from a seat, by a share of the picture's height.
    void turn(glm::vec2 share);
    /// Turns about the eye, likewise.
    void lookRound(glm::vec2 share);
    void frameSelection();
    /// Shows the whole ground.
    void frameAll();
    void sitIn(const Seat& seat, const QString& description);
    /// Describes the seat that it sits in, if any.
    const QString& seat() const { return m_seat; }
    /// Adds the view to the project.
    void saveAsCamera();

signals:
    void changed();

private:
    void remember() const;
    void recall();

    Workspace& m_workspace;
    /// Where the settings keep the open file's view. Empty until there is a file.
    QString m_setting;
    /// The one that plays, which is remembered with the camera. Empty for the default.
    std::string m_scenario;
    std::string m_camera;
    std::optional<View> m_free;
    QString m_seat;
    Inspection m_inspection = Inspection::None;
};

} // namespace grandstand
