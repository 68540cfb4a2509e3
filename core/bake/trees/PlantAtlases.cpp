#include "core/bake/trees/PlantAtlases.h"

#include "core/art/plants/PlantArt.h"
#include "core/atlas/Mips.h"
#include "core/atlas/QtImage.h"
#include "core/bake/OversizeTextures.h"
#include "core/foliage/ImpostorRasterizer.h"
#include "core/formats/models/import/Transparency.h"

#include <bit>

namespace grandstand {
namespace {

constexpr int leafCell = 256;
constexpr int barkSide = 512;
constexpr int impostorCell = 96;
/// Width over height, as `drawReeds` paints them.
constexpr double reedAspect = 0.5;

/// `draw(variant)` is called once in the life of the program for each `kind`.
template <class Kind>
PlantSprites builtInSprites(Kind kind, double aspect, bool pictures, Image (*draw)(Kind, int, int)) {
    static BakeCache<Atlas> atlases;
    const auto make = [&] {
        return packWholeCells(twigVariantCount, [&](int sprite) { return MaskedImage{draw(kind, sprite, leafCell)}; });
    };
    return {pictures ? atlases.get(static_cast<std::uint64_t>(kind), make) : nullptr, twigVariantCount, aspect};
}

} // namespace

std::optional<PlantSprites> PlantAtlases::ownSprites(const Item& item, const Schema& schema, AssetCache& assets,
                                                     bool pictures) {
    const Parameter& parameter = *schema.parameter("image");
    const auto path = std::get<std::string>(parameter.get(item));
    const Shared<Image> image = path.empty() ? nullptr : assets.image(path, item, parameter);
    if (!image) {
        return std::nullopt;
    }
    const auto make = [&] {
        constexpr double mostShrinking = 1.5;
        const int cell = std::max(image->width, image->height) > mostShrinking * leafCell ? 2 * leafCell : leafCell;
        return OwnAtlas{image,
                        packWholeCells(1, [&](int /*sprite*/) { return MaskedImage{resized(*image, cell, cell)}; })};
    };
    const auto own = pictures ? m_own.get(std::bit_cast<std::uintptr_t>(image.get()), make) : nullptr;
    return PlantSprites{own ? Shared<Atlas>(own, &own->atlas) : nullptr, 1,
                        static_cast<double>(image->width) / image->height};
}

TreeArt PlantAtlases::artOf(const Species& species, AssetCache& assets, bool pictures) {
    static BakeCache<Image> barks;
    TreeArt art;
    if (!species.barkImage.empty()) {
        const Shared<Image> image =
            assets.image(species.barkImage, species, *schemaOf<Species>().parameter("barkImage"));
        const auto make = [&] { return OwnBark{image, withoutAlpha(withinPictureLimit(image))}; };
        art.bark = m_barks.get(std::bit_cast<std::uintptr_t>(image.get()), make)->texture;
    }
    if (!art.bark && pictures) {
        art.bark =
            barks.get(static_cast<std::uint64_t>(species.bark), [&] { return drawBark(species.bark, barkSide); });
    }
    if (!species.trunkFile.empty()) {
        art.trunk = assets.trunk(species);
    }
    for (const LeafGroup& group : species.leafGroups) {
        const auto own = ownSprites(group, schemaOf<LeafGroup>(), assets, pictures);
        art.leaves.push_back(own ? *own : builtInSprites(group.twig, 1, pictures, drawTwig));
    }
    return art;
}

PlantSprites PlantAtlases::spritesOf(const ReedBed& bed, AssetCache& assets, bool pictures) {
    const auto own = ownSprites(bed, schemaOf<ReedBed>(), assets, pictures);
    return own ? *own : builtInSprites(bed.kind, reedAspect, pictures, drawReeds);
}

void PlantAtlases::sweep() {
    m_own.sweep();
    m_barks.sweep();
}

Atlas drawImpostor(const Pack::Species& species, Season season, AtlasStorage storage) {
    const auto draw = [&](int view) {
        // Drawn at twice the size and halved as a mip level is, it covers as much as the tree.
        MaskedImage sprite =
            buildMips(rasterizeImpostor(species, {.view = view, .season = season, .pixels = 2 * impostorCell}), 2, 1)
                .back();
        // A degree or so is lost on a normal, and its picture is a quarter smaller in the pack.
        constexpr int normalStep = 4;
        for (glm::u8vec4& normal : sprite.mask.texels) {
            normal = {glm::ivec2(normal) / normalStep * normalStep + normalStep / 2, 0, 0};
        }
        return sprite;
    };
    return packWholeCells(impostorViewCount, draw, storage);
}

} // namespace grandstand
