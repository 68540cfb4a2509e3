#pragma once

#include "app/editor/document/BackgroundBaker.h"
#include "app/editor/people/SpriteThumbnails.h"

#include <QFont>

namespace grandstand {

/// What a drag of a pose carries: its number, as text.
inline constexpr const char* poseMimeType = "application/x-grandstand-pose";

/// For the name under a pose's picture.
inline QFont poseCaptionFont(QFont font) {
    font.setPixelSize(11);
    return font;
}

/// Pictures of the poses, as one chosen person strikes them.
class PoseThumbnails {
public:
    /// Falls back to the first person who has a share of the seats.
    void use(const BackgroundBaker& baking, const Id& person);
    /// The one who is shown.
    const Id& person() const { return m_id; }
    /// From the hips up, filling the width of `target`. A pose that is not baked yet has no picture.
    void draw(QPainter& painter, const Id& pose, Density density, const QRectF& target);

private:
    Id m_id;
    std::optional<Pack::Person> m_person;
    /// As they were baked.
    PackCharacters m_characters;
    List<Pose> m_poses;
    SpriteThumbnails m_thumbnails;
};

} // namespace grandstand
