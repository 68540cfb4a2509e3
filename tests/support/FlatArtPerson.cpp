#include "tests/support/FlatArtPerson.h"

#include "tests/support/TestImages.h"

namespace grandstand {
namespace {

/// In centimetres, which are pixels.
constexpr int frameWidth = 96;
constexpr int frameHeight = 210;
constexpr Color flatShirt = rgb(0x3498db);

Image flatArtSheet(int frames, bool isBack) {
    const Color skin = rgb(0xe0b293);
    Image sheet(frames * frameWidth, frameHeight);
    for (int frame = 0; frame < frames; ++frame) {
        const auto fill = [&](int left, int right, int bottom, int top, Color color) {
            fillRectangle(sheet,
                          {frame * frameWidth + frameWidth / 2 + left, frameHeight - top, right - left, top - bottom},
                          color);
        };
        fill(-16, 16, 0, 90, rgb(0x404040));
        fill(-22, 22, 90, 150, flatShirt);
        fill(-9, 9, 150, 175, isBack ? rgb(0x3f2c21) : skin);
        for (const int left : {-30, 22}) {
            fill(left, left + 8, frames == 1 ? 85 : 140, frames == 1 ? 148 : 205 - 15 * frame, skin);
        }
    }
    return sheet;
}

} // namespace

Person flatArtPerson() {
    static const QTemporaryDir folder;
    static const Person person = [] {
        Person made{{"flat", "flat"}};
        made.shirt = flatShirt;
        made.shirtTolerance = 0.2;
        for (const std::string_view pose : builtInPoseNames) {
            const int frames = pose == "watching" || pose == "praying" || pose == "head-in-hands" ? 1 : 2;
            for (const PictureSide side : {PictureSide::Front, PictureSide::Back}) {
                const std::string name = std::string(pose) + (side == PictureSide::Back ? "-back" : "-front");
                Picture& picture = made.pictures.add({{name}});
                picture.file = savePng(folder, QString::fromStdString(name + ".png"),
                                       flatArtSheet(frames, side == PictureSide::Back));
                picture.pose = Id(pose);
                picture.side = side;
                picture.columns = frames;
            }
        }
        return made;
    }();
    return person;
}

Project withFlatArt(Project project) {
    project.people = {};
    project.people.add(flatArtPerson());
    return project;
}

} // namespace grandstand
