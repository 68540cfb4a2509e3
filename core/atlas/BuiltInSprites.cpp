#include "core/art/spectators/SpectatorArt.h"
#include "core/atlas/PersonSprites.h"

#include <map>

namespace grandstand {

PersonSprites builtInSprites(int figure, const List<Pose>& poses) {
    struct Drawing {
        BuiltInPose pose;
        int frame;
        FigureSide side;
    };
    std::map<BuiltInPose, Pack::Clip> clips;
    for (const Pose& pose : poses) {
        clips.try_emplace(pose.figure);
    }
    std::vector<Drawing> drawings;
    for (auto& [pose, clip] : clips) {
        for (const FigureSide side : {FigureSide::Front, FigureSide::Back}) {
            clip.push_back({.first = static_cast<int>(drawings.size()),
                            .count = figureFrameCount(pose),
                            .yaw = side == FigureSide::Back ? yawOfSide(PictureSide::Back) : 0});
            for (int frame = 0; frame < clip.back().count; ++frame) {
                drawings.push_back({pose, frame, side});
            }
        }
    }
    Pack::Person person;
    for (const Pose& pose : poses) {
        person.clips.insert(person.clips.end(), densityNames.size(), clips.at(pose.figure));
    }
    return {{person}, static_cast<int>(drawings.size()), [drawings, figure](int sprite, int cellWidth) {
                const Drawing& drawing = drawings[sprite];
                return drawFigure((figure - 1) % figureCount(), drawing.pose, drawing.frame, drawing.side, cellWidth);
            }};
}

} // namespace grandstand
