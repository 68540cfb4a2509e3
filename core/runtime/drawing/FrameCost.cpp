#include "core/runtime/drawing/FrameCost.h"

#include <map>
#include <numeric>
#include <ranges>

namespace grandstand {

std::size_t textureBytesOf(const Pack& pack) {
    constexpr int colorBytes = 4;
    constexpr int colorAndMaskBytes = 6;
    std::map<const void*, std::size_t> sizes;
    const auto addAtlas = [&](const Shared<Atlas>& atlas) {
        for (std::size_t level = 0; atlas && level < atlas->color.size(); ++level) {
            const Image& image = atlas->color[level];
            sizes[&image] = static_cast<std::size_t>(image.width) * image.height *
                            (atlas->mask.empty() ? colorBytes : colorAndMaskBytes);
        }
    };
    const auto addScene = [&](const Scene& scene) {
        for (const Piece& piece : scene) {
            for (const ModelPart& part : piece.model->parts) {
                sizes[part.texture.get()] = part.texture ? part.texture->texels.size() * 16 / 3 : 0;
            }
        }
    };
    addAtlas(pack.crowd.atlas);
    addScene(pack.scenery);
    addScene(pack.distant);
    for (const Pack::Species& species : pack.species) {
        addScene(species.bark);
        std::ranges::for_each(species.groups, addAtlas, &Pack::LeafGroup::atlas);
        std::ranges::for_each(species.impostors, addAtlas, &Impostor::atlas);
    }
    std::ranges::for_each(pack.reeds, addAtlas, &ReedBillboards::atlas);
    const auto bytes = std::views::values(sizes);
    return std::accumulate(bytes.begin(), bytes.end(), std::size_t{0});
}

} // namespace grandstand
