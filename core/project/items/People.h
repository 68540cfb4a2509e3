#pragma once

#include "core/project/items/BuiltInPose.h"
#include "core/project/items/CharacterItems.h"
#include "core/project/items/LocatedTexture.h"
#include "core/project/items/Pose.h"
#include "core/project/schema/Schema.h"
#include "core/runtime/pack/CrowdDefaults.h"
#include "core/runtime/pack/SpriteCell.h"

namespace grandstand {

/// The side of a person that a picture shows. `Angle` is any other, given in degrees.
enum class PictureSide { Front, Back, Left, Right, FrontLeft, FrontRight, BackLeft, BackRight, Angle };
inline constexpr std::array<std::string_view, 9> pictureSideNames{
    "front", "back", "left", "right", "front-left", "front-right", "back-left", "back-right", "angle"};

/// Where a picture is taken from, in degrees. A yaw of 0 is in front of the person, and 90 is on their left.
struct PictureView {
    double yaw = 0;
    double elevation = 0;

    /// With `degrees` more yaw, which is then over -180 and at most 180.
    PictureView turned(double degrees) const;
    /// The side that has this yaw.
    PictureSide side() const;
    bool operator==(const PictureView&) const = default;
};

/// `side` must not be `Angle`.
double yawOfSide(PictureSide side);

/// An image of the artist's own: one sprite, or a grid of them. Pictures of the same pose and view are its frames.
struct Picture : Item {
    std::string file;
    Id pose{builtInPoseNames.front()};
    PictureSide side = PictureSide::Front;
    Density density = Density::Full;
    int columns = 1;
    int rows = 1;
    bool rowsArePoses = false;
    std::string mask;
    /// Outranks `rowsArePoses`.
    bool rowsArePeople = false;
    /// Counts only where `side` is `Angle`.
    double yaw = 0;
    double elevation = 0;
    /// Both `rowsArePeople` and `rowsArePoses` outrank it.
    bool rowsAreViews = false;
    double yawPerRow = 45;
    /// With a pose a row, the pose of each row, of which `pose` is the first. A row whose pose was deleted has an empty
    /// id, and the list stops short where the project had too few poses. Such rows are left out.
    std::vector<Id> rowPoses;

    bool hasPoseARow() const { return rowsArePoses && !rowsArePeople; }
    bool hasViewARow() const { return rowsAreViews && !rowsArePoses && !rowsArePeople; }
    PictureView viewOfRow(int row) const;
    void setView(const PictureView& view);
    /// The index in `poses` of what `row` shows, or -1 where the row is left out.
    int poseOfRow(int row, const List<Pose>& poses) const;
    /// Brings `rowPoses` in line with the grid and with `pose`. New rows take the next of `poses` that no row has, and
    /// after a change of `pose` every row is new.
    void assignRowPoses(const List<Pose>& poses);
};

/// In metres over the tread: the top of the chair that characters are posed for.
inline constexpr float chairPanHeight = 0.42F;

/// Somebody who can sit in a seat: a rigged character, flat art, or with neither a built-in figure.
struct Person : Item {
    int figure = 1;
    double share = 1;
    double height = builtInHeadLine;
    double reach = 0;
    bool waistUp = false;
    int people = 1;
    double shirtTolerance = 0;
    Color shirt = rgb(0x3498db);
    double trimTolerance = 0;
    Color trim = rgb(0xffffff);
    List<Picture> pictures;
    /// The file of a rigged character. It outranks any pictures.
    std::string model;
    CharacterUp up = CharacterUp::Auto;
    /// In degrees, on top of the turn that is found to bring the character's front to +Z.
    double turn = 0;
    /// How many copies differ in what `recolorings` vary. With nothing to vary there is one.
    int looks = 6;
    List<ClipFile> clipFiles;
    List<PoseClip> clips;
    List<MappedBone> bones;
    List<HiddenPart> hiddenParts;
    List<Recoloring> recolorings;
    List<LocatedTexture> textures;

    bool hasModel() const { return !model.empty(); }
    bool isFlatArt() const { return !hasModel() && !pictures.empty(); }
    bool isBuiltIn() const { return !hasModel() && pictures.empty(); }
    /// How far the head line stands above the feet.
    double headLine() const { return isBuiltIn() || (isFlatArt() && waistUp) ? builtInHeadLine : height; }
};

template <>
const Schema& schemaOf<Picture>();
template <>
const Schema& schemaOf<Person>();

} // namespace grandstand
