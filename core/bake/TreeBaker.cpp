#include "core/bake/TreeBaker.h"

#include "core/base/Hash.h"
#include "core/foliage/Bark.h"
#include "core/foliage/Leaves.h"
#include "core/formats/Files.h"
#include "core/sprites/PlantArt.h"
#include "core/sprites/QtImage.h"
#include "core/sprites/SheetPacking.h"

namespace grandstand {
namespace {

constexpr int leafCell = 256;

/// Of `image`, or of the built-in twigs where it is null.
Sheet leafSheet(const Image* image) {
    Sheet sheet = blankSheet(leafCell, leafCell, image != nullptr ? 1 : twigVariantCount, false);
    for (int sprite = 0; sprite < std::ssize(sheet.tops); ++sprite) {
        putSprite(sheet, sprite, {image != nullptr ? resized(*image, leafCell, leafCell) : drawTwig(sprite, leafCell)});
    }
    return sheet;
}

struct LeafArt {
    Shared<Sheet> sheet;
    /// Width over height.
    double aspect = 1;
};

Pack::Species buildSpecies(const Species& species, const Shared<Image>& bark, std::span<const LeafArt> art) {
    const std::vector<Limb> limbs = buildSkeleton(species);
    Pack::Species grown{species.name};
    grown.bounds.add(glm::vec3(0));
    for (int level = 0; level < barkLevelCount; ++level) {
        if (Mesh wood = buildBark(species, limbs, level); !wood.indices.empty()) {
            grown.bark.push_back(
                {"Level " + std::to_string(level), species.id, share(Model{{{std::move(wood), bark}}})});
            grown.bounds.add(grown.bark.back().model->bounds());
        }
    }
    for (std::size_t index = 0; index < art.size(); ++index) {
        const LeafGroup& group = species.leafGroups[index];
        // A random facing is hashed into each leaf's record, so that it is fixed by the time it is drawn.
        const auto facing =
            group.facing == LeafFacing::Random ? Pack::Facing::Fixed : static_cast<Pack::Facing>(group.facing);
        const Records<LeafRecord> leaves(
            placeLeaves(species, limbs, group, static_cast<int>(art[index].sheet->tops.size())));
        grown.groups.push_back({facing,
                                group.upright,
                                group.guardAngle,
                                {group.size * art[index].aspect, group.size},
                                group.color,
                                group.secondColor,
                                art[index].sheet,
                                leaves});
        for (const LeafRecord& leaf : leaves) {
            grown.bounds.add(leaf.anchor - static_cast<float>(group.size));
            grown.bounds.add(leaf.anchor + static_cast<float>(group.size));
        }
    }
    return grown;
}

} // namespace

Pack::Species TreeBaker::grow(const Species& species, Assets& assets) {
    Fingerprint key;
    key.add(fingerprintOf(species, schemaOf<Species>(), true));
    const auto load = [&](const std::string& path, const Item& item, const Parameter* parameter) {
        key.add(stampOf(path));
        return path.empty() ? nullptr : assets.image(path, item, *parameter);
    };
    std::vector<LeafArt> art;
    for (const LeafGroup& group : species.leafGroups) {
        const Shared<Image> image = load(group.image, group, schemaOf<LeafGroup>().parameter("image"));
        art.push_back({m_sheets.get(image ? stampOf(group.image) : 0, [&] { return leafSheet(image.get()); }),
                       image ? static_cast<double>(image->width) / image->height : 1});
    }
    static const Shared<Image> builtInBark = share(drawBark(256));
    const Shared<Image> bark = load(species.barkImage, species, schemaOf<Species>().parameter("barkImage"));
    return *m_species.get(key.value(), [&] { return buildSpecies(species, bark ? bark : builtInBark, art); });
}

void TreeBaker::bake(const Project& project, Assets& assets, Pack& pack) {
    for (const Species& species : project.species) {
        pack.species.push_back(grow(species, assets));
    }
    std::vector<TreeRecord> trees;
    for (const Tree& tree : project.trees) {
        if (const int species = project.species.indexOf(tree.species); species >= 0) {
            trees.push_back({tree.position, static_cast<float>(tree.yaw), static_cast<float>(tree.scale),
                             static_cast<std::uint32_t>(species)});
        }
    }
    pack.trees = Records<TreeRecord>(std::move(trees));
    m_species.sweep();
    m_sheets.sweep();
}

} // namespace grandstand
