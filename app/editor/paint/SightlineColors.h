#pragma once

#include "core/stands/checks/Sightlines.h"

#include <QColor>

#include <algorithm>
#include <array>
#include <utility>

namespace grandstand {

/// A band of C-values, and the colour that shows it.
struct SightlineGrade {
    const char* label;
    double least;
    QColor color;
};

inline constexpr std::array sightlineGrades{
    SightlineGrade{"Excellent, from 120 mm", excellentSightline, {0x3b, 0x8f, 0xe0}},
    SightlineGrade{"Good, from 90 mm", goodSightline, {0x6f, 0xd0, 0xb0}},
    SightlineGrade{"Poor, from 60 mm", poorSightline, {0xf5, 0xd0, 0x4a}},
    SightlineGrade{"Blocked, under 60 mm", -1e9, {0xe5, 0x48, 0x3c}}};

/// The C-values that have a name, the lowest first.
inline constexpr std::array namedSightlines{std::pair(poorSightline, "poor"), std::pair(goodSightline, "good"),
                                            std::pair(excellentSightline, "excellent")};

/// Of the value as it shows in whole millimetres. Null where nobody sits in front.
inline const SightlineGrade* sightlineGradeOf(double cValue) {
    const auto grade =
        std::ranges::find_if(sightlineGrades, [&](const SightlineGrade& each) { return cValue >= each.least - 5e-4; });
    return grade == sightlineGrades.end() ? nullptr : &*grade;
}

} // namespace grandstand
