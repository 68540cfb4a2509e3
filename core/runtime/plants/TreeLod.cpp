#include "core/runtime/plants/TreeLod.h"

#include "core/runtime/tables/ShaderLibrary.h"

namespace grandstand {

static_assert(impostorViewCount == ShaderLibrary::gsImpostorYaws * ShaderLibrary::gsImpostorRows + 1);

float reachOf(const TreeHull& hull) {
    return std::max(hull.radius, hull.halfHeight);
}

int detailLevel(float reachPixels) {
    return static_cast<int>(std::ranges::count_if(levelStarts, [&](float start) { return reachPixels < start; }));
}

std::size_t slotCount(std::size_t leaves, int halvings) {
    return (leaves + (std::size_t{1} << halvings) - 1) >> halvings;
}

std::size_t leafInSlot(std::size_t slot, int halvings) {
    return ShaderLibrary().gsLeafInSlot(static_cast<int>(slot), halvings);
}

ImpostorView impostorView(const TreeHull& hull, int index) {
    constexpr int yaws = ShaderLibrary::gsImpostorYaws;
    const ShaderLibrary library;
    const auto [right, up, back, halfSize] =
        library.gsImpostorView({hull.radius, hull.halfHeight}, fullTurn * static_cast<float>(index % yaws) / yaws,
                               library.gsImpostorElevation(index / yaws));
    return {.right = right, .up = up, .back = back, .halfSize = halfSize};
}

} // namespace grandstand
