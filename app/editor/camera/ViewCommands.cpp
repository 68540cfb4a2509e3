#include "app/editor/camera/ViewCommands.h"

#include "app/editor/widgets/Controls.h"
#include "preview/cameras/OrbitPanZoom.h"

namespace grandstand {

void lookFrom(View& view, ViewSide side, float frontYaw) {
    const float yaw = frontYaw + (side == ViewSide::Side ? halfTurn / 2 : 0);
    view.eye = view.target + facing(yaw) * glm::distance(view.eye, view.target);
    // From dead level, the ground would be edge-on and vanish.
    constexpr float sidePitchDegrees = 3;
    orbit(view, 0, side == ViewSide::Top ? halfTurn / 2 : glm::radians(sidePitchDegrees));
}

ViewCommands::ViewCommands(QObject* parent)
    : QObject(parent), fullSize(makeAction(this, "full-size", "Full-size preview", {}, Qt::CTRL | Qt::Key_Space)),
      frameSelection(makeAction(this, "frame", "Frame selection", {}, Qt::Key_F)),
      frameAll(makeAction(this, {}, "Frame all", {}, Qt::Key_Home)) {
    fullSize->setCheckable(true);
    fullSize->setStatusTip("Puts the panels away to maximise the preview, or brings them back as they were.");
    const auto makeSide = [this](const QString& text, ViewSide side, Qt::Key key) {
        return makeAction(this, {}, text, [this, side] { emit sideWanted(side); }, key);
    };
    all = {fullSize,
           frameSelection,
           frameAll,
           makeSide("Top view", ViewSide::Top, Qt::Key_7),
           makeSide("Front view", ViewSide::Front, Qt::Key_1),
           makeSide("Side view", ViewSide::Side, Qt::Key_3)};
}

} // namespace grandstand
