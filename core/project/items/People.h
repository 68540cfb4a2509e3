#pragma once

#include "core/project/schema/Schema.h"
#include "core/runtime/pack/CrowdDefaults.h"
#include "core/runtime/pack/SpriteCell.h"

namespace grandstand {

/// An image of the artist's own: one sprite, or a grid of them. Pictures of the same pose and side are its frames.
struct Picture : Item {
    std::string file;
    Pose pose = Pose::Watching;
    Side side = Side::Front;
    Density density = Density::Full;
    int columns = 1;
    int rows = 1;
    bool rowsArePoses = false;
    std::string mask;
    /// Outranks `rowsArePoses`.
    bool rowsArePeople = false;
};

/// Somebody who can sit in a seat: a built-in figure until they have pictures.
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

    /// How far the head line stands above the feet.
    double headLine() const { return pictures.empty() || waistUp ? builtInHeadLine : height; }
};

template <>
const Schema& schemaOf<Picture>();
template <>
const Schema& schemaOf<Person>();

} // namespace grandstand
