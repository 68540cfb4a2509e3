#pragma once

#include "core/base/Math.h"

#include <glm/ext/vector_uint4_sized.hpp>

#include <span>
#include <vector>

namespace grandstand::figures {

/// The joints that a point follows, with the greatest weight first.
struct Binding {
    glm::u16vec4 joints{0};
    glm::vec4 weights{1, 0, 0, 0};
};

inline Binding boundTo(int joint) {
    return {glm::u16vec4(joint, 0, 0, 0)};
}

/// Keeps the four greatest weights.
Binding mix(const Binding& from, const Binding& to, float share);

/// A point of a surface, in body space.
struct Knot {
    glm::vec3 position;
    Binding binding;
};

/// A grid of knots. Seen from outside, its columns run to the right and its rows upwards. One that closes round a limb
/// repeats its first column.
struct Sheet {
    int columns = 0;
    std::vector<Knot> knots;

    int rows() const { return static_cast<int>(knots.size()) / columns; }
    Knot& at(int column, int row) { return knots[row * columns + column]; }
    const Knot& at(int column, int row) const { return knots[row * columns + column]; }

    /// The knots from `first` to `last`, each a column and a row.
    Sheet part(glm::ivec2 first, glm::ivec2 last) const;
    /// Whether the cell to the right of a column is cut from its bottom left to its top right. The halves of a sheet
    /// are cut as each other's mirror images.
    bool cutsUpwards(int column) const { return 2 * column + 1 >= columns; }
};

/// `knotAt` takes a column and a row.
template <class KnotAt>
Sheet sheetOf(std::size_t columns, std::size_t rows, const KnotAt& knotAt) {
    Sheet sheet{.columns = static_cast<int>(columns)};
    sheet.knots.reserve(columns * rows);
    for (int row = 0; row < static_cast<int>(rows); ++row) {
        for (int column = 0; column < sheet.columns; ++column) {
            sheet.knots.push_back(knotAt(column, row));
        }
    }
    return sheet;
}

/// Yaws in radians from the back round to the back, from those of the left half in degrees, which run from 0 to 180.
std::vector<float> yawsRound(std::initializer_list<float> leftHalf);

/// A cut across a tube. One with no radii closes it.
struct Ring {
    glm::vec3 center;
    /// Towards the tube's front, and across that.
    glm::vec2 radii;
    Binding binding;
};

/// Its middle column faces as near to `front` as it can. It is a loop if it ends where it starts.
Sheet tubeThrough(std::span<const Ring> rings, int sides, glm::vec3 front);

Sheet ballAt(glm::vec3 center, glm::vec3 radii, const Binding& binding);

/// A level cut through a head or a trunk.
struct Section {
    float y;
    float halfWidth;
    float front; ///< Z.
    float back;  ///< Z.
};

/// `sections` ascend. Beyond their ends it is the nearest.
Section sectionAt(std::span<const Section> sections, float y);

} // namespace grandstand::figures
