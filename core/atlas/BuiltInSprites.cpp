#include "core/art/spectators/SpectatorArt.h"
#include "core/atlas/PersonSprites.h"

namespace grandstand {

PersonSprites builtInSprites(int figure) {
    struct Drawing {
        Pose pose;
        int frame;
        Side side;
    };
    std::vector<Drawing> drawings;
    Pack::Person person{.clips = std::vector<Pack::Clip>(Pack::clipsPerPerson)};
    for (int index = 0; index < poseCount; ++index) {
        const auto pose = static_cast<Pose>(index);
        for (const Side side : {Side::Front, Side::Back}) {
            const Pack::Clip clip{static_cast<int>(drawings.size()), figureFrameCount(pose)};
            person.clips[Pack::clipIndex(pose, side, Density::Full)] = clip;
            person.clips[Pack::clipIndex(pose, side, Density::Sparse)] = clip;
            for (int frame = 0; frame < clip.count; ++frame) {
                drawings.push_back({pose, frame, side});
            }
        }
    }
    return {{person}, static_cast<int>(drawings.size()), [drawings, figure](int sprite, int cellWidth) {
                const Drawing& drawing = drawings[sprite];
                return drawFigure((figure - 1) % figureCount(), drawing.pose, drawing.frame, drawing.side, cellWidth);
            }};
}

} // namespace grandstand
