#pragma once

#include <array>
#include <string_view>

namespace grandstand {

/// Where one side of a character stands in for the other. `WhereAlike` is for clips that look the same in a mirror.
enum class ViewMirroring { Never, WhereAlike, Always };
inline constexpr std::array<std::string_view, 3> viewMirroringNames{"never", "where-alike", "always"};

/// How many sprites are baked of each character, and how large.
struct CharacterDetail {
    int texelsPerMetre = 48;
    /// Evenly spaced round the character, from the front.
    int yaws = 8;
    /// From 1 to 4. The first is level.
    int elevations = 3;
    /// The most of one clip: in the level views, and in the others.
    int frames = 2;
    int raisedFrames = 1;
    /// At how many heights each clip is baked, from 1 to 4: standing, seated, half risen and slumped. With 2, only the
    /// poses that people hold in their seats are baked seated.
    int stances = 2;
    ViewMirroring mirroring = ViewMirroring::WhereAlike;

    bool operator==(const CharacterDetail&) const = default;
};

} // namespace grandstand
