#include "core/bake/trees/PlantAtlases.h"

#include "core/art/plants/PlantArt.h"
#include "core/atlas/AtlasPacking.h"
#include "core/atlas/Mips.h"
#include "core/atlas/QtImage.h"
#include "core/base/Parallel.h"
#include "core/foliage/ImpostorRasterizer.h"
#include "core/formats/models/import/Transparency.h"

#include <bit>

namespace grandstand {
namespace {

constexpr int leafCell = 256;
constexpr int barkSide = 512;
constexpr int impostorCell = 96;

/// `draw(variant)` is called once in the life of the program for each `kind`.
template <class Kind>
PlantSprites builtInSprites(Kind kind, double aspect, bool pictures, Image (*draw)(Kind, int, int)) {
    static Cache<Sheet> sheets;
    const auto make = [&] {
        Sheet sheet = blankSheet(static_cast<int>(leafCell * aspect), leafCell, twigVariantCount, false);
        parallelFor(twigVariantCount, [&](std::size_t index) {
            const auto sprite = static_cast<int>(index);
            putSprite(sheet, sprite, {draw(kind, sprite, leafCell)});
        });
        return sheet;
    };
    return {pictures ? sheets.get(static_cast<std::uint64_t>(kind), make) : nullptr, twigVariantCount, aspect};
}

} // namespace

std::optional<PlantSprites> PlantSheets::ownSprites(const Item& item, const Schema& schema, Assets& assets,
                                                    bool pictures) {
    const Parameter& parameter = *schema.parameter("image");
    const auto path = std::get<std::string>(parameter.get(item));
    const Shared<Image> image = path.empty() ? nullptr : assets.image(path, item, parameter);
    if (!image) {
        return std::nullopt;
    }
    const auto make = [&] {
        const int cell = std::max(image->width, image->height) > 1.5 * leafCell ? 2 * leafCell : leafCell;
        Sheet sheet = blankSheet(cell, cell, 1, false);
        putSprite(sheet, 0, {resized(*image, cell, cell)});
        return OwnSheet{image, std::move(sheet)};
    };
    const auto own = pictures ? m_own.get(std::bit_cast<std::uintptr_t>(image.get()), make) : nullptr;
    return PlantSprites{own ? Shared<Sheet>(own, &own->sheet) : nullptr, 1,
                        static_cast<double>(image->width) / image->height};
}

TreeArt PlantSheets::artOf(const Species& species, Assets& assets, bool pictures) {
    static Cache<Image> barks;
    TreeArt art;
    if (!species.barkImage.empty()) {
        art.bark = withoutAlpha(assets.image(species.barkImage, species, *schemaOf<Species>().parameter("barkImage")));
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

PlantSprites PlantSheets::spritesOf(const ReedBed& bed, Assets& assets, bool pictures) {
    const auto own = ownSprites(bed, schemaOf<ReedBed>(), assets, pictures);
    return own ? *own : builtInSprites(bed.kind, 0.5, pictures, drawReeds);
}

Sheet drawImpostor(const Pack::Species& species, Season season) {
    Sheet sheet = blankSheet(impostorCell, impostorCell, impostorViewCount, true);
    for (int view = 0; view < impostorViewCount; ++view) {
        // Drawn at twice the size and halved as a mip level is, it covers as much as the tree.
        putSprite(sheet, view, buildMips(portray(species, {view, 0, season, 2 * impostorCell}), 2, 1).back());
    }
    return sheet;
}

} // namespace grandstand
