#pragma once

#include "core/atlas/CharacterRasterizer.h"
#include "core/bake/crowd/CharacterLoader.h"
#include "core/characters/baking/SpritePlan.h"

#include <QImage>

// Pictures of one character, drawn without OpenGL. Any thread may draw them.

namespace grandstand {

/// A character in one of its looks.
struct DressedCharacter {
    /// Both are null where there is no character.
    Shared<LoadedCharacter> loaded;
    Shared<CharacterSkin> skin;

    bool operator==(const DressedCharacter&) const = default;
};

/// `loaded` may be null.
DressedCharacter dressedIn(Shared<LoadedCharacter> loaded, int look);

/// The finest mesh, standing as it does when the clip of the project's first pose begins.
QImage drawPortrait(const DressedCharacter& character, const Kit& kit, QSize size);

QImage drawMesh(const DressedCharacter& character, const ClipMoment& moment, const CharacterCamera& camera,
                const Kit& kit);

/// The sprite that a card shows in place of that mesh.
struct CardPicture {
    QImage cell;
    /// Where the cell lies in the mesh's picture.
    QRectF place;
    /// How far down that picture it shows, before the tread cuts it off.
    double bottom = 0;
    /// What it was baked from, in degrees.
    int yaw = 0;
    int elevation = 0;
    bool isMirrored = false;
};

CardPicture drawCard(const DressedCharacter& character, const SpritePlan& plan, const ClipMoment& moment,
                     const CharacterCamera& camera, const Kit& kit);

/// Where a point of the character's space lies in the camera's picture.
QPointF inPictureOf(const CharacterCamera& camera, glm::vec3 point);

/// A point of a character's surface, in the terms of its files.
struct MeshSurface {
    std::string part;
    std::string material;
    Color color{255};
};

/// What shows at `texel` of the mesh's picture, if anything.
std::optional<MeshSurface> surfaceSeenAt(const DressedCharacter& character, const ClipMoment& moment,
                                         const CharacterCamera& camera, glm::ivec2 texel);

} // namespace grandstand
