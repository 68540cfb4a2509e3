#include "core/export/PackSizes.h"

#include "core/formats/pack/ArchiveWriter.h"
#include "core/formats/pack/PackFiles.h"
#include "core/performance/CacheKey.h"

#include <map>
#include <set>

namespace grandstand {
namespace {

PackPart partOfFile(const std::string& name) {
    using enum PackPart;
    constexpr std::array<std::pair<std::string_view, PackPart>, 8> prefixes{{{"crowd", Spectators},
                                                                             {"species", Trees},
                                                                             {"trees", Trees},
                                                                             {"reeds", Reeds},
                                                                             {"scenery", Scenery},
                                                                             {"distant", Scenery},
                                                                             {"venue", Scenery},
                                                                             {"scenarios", Matches}}};
    const auto* found = std::ranges::find_if(prefixes, [&](const auto& each) { return name.starts_with(each.first); });
    return found == prefixes.end() ? Other : found->second;
}

/// Tells most pictures apart, and costs little enough for every frame of the editor.
std::uint64_t keyOfMiddleRow(const Image& image) {
    const std::size_t width = image.texels.empty() ? 0 : image.width;
    const auto row = std::span(image.texels).subspan(image.height / 2 * width, width);
    return CacheKey().add(image.height).addBytes(std::as_bytes(row)).value();
}

/// Gives the bytes of each picture the first time that it meets it.
class TextureCounter {
public:
    std::size_t add(const Shared<Atlas>& atlas) {
        const auto isEqual = [](const Atlas& first, const Atlas& second) {
            return first.color == second.color && first.mask == second.mask;
        };
        if (!atlas || !isNew(*atlas, atlas->color.back(), m_atlases, isEqual)) {
            return 0;
        }
        return bytesOfLevels(atlas->color) + bytesOfLevels(atlas->mask);
    }

    std::size_t add(const Scene& scene) {
        std::size_t bytes = 0;
        for (const Piece& piece : scene) {
            for (const ModelPart& part : piece.model->parts) {
                if (part.texture && isNew(*part.texture, *part.texture, m_images, std::equal_to())) {
                    bytes += bytesWithMips(part.texture->width, part.texture->height);
                }
            }
        }
        return bytes;
    }

private:
    template <class Picture>
    using ByKey = std::map<std::uint64_t, std::vector<const Picture*>>;

    template <class Picture>
    bool isNew(const Picture& picture, const Image& sample, ByKey<Picture>& known, const auto& isEqual) {
        if (!m_met.insert(&picture).second) {
            return false;
        }
        std::vector<const Picture*>& alike = known[keyOfMiddleRow(sample)];
        alike.push_back(&picture);
        return std::none_of(alike.begin(), alike.end() - 1,
                            [&](const Picture* each) { return isEqual(*each, picture); });
    }

    template <class Texel>
    static std::size_t bytesOfLevels(const std::vector<Raster<Texel>>& levels) {
        std::size_t bytes = 0;
        for (const Raster<Texel>& level : levels) {
            bytes += sizeof(Texel) * level.width * level.height;
        }
        return bytes;
    }

    static std::size_t bytesWithMips(int width, int height) {
        const std::size_t own = sizeof(glm::u8vec4) * width * height;
        return width <= 1 && height <= 1 ? own : own + bytesWithMips(std::max(width / 2, 1), std::max(height / 2, 1));
    }

    std::set<const void*> m_met;
    ByKey<Atlas> m_atlases;
    ByKey<Image> m_images;
};

} // namespace

Result<DiskSizes> diskSizesOf(const Pack& pack, const Progress& progress) {
    return encodePack(pack, {}, progress).and_then([](FileSet&& files) {
        const std::vector<ArchiveEntry> entries = archiveEntriesOf(std::move(files));
        DiskSizes sizes;
        for (const ArchiveEntry& entry : entries) {
            sizes.folder[partOfFile(entry.name)] += entry.size;
            sizes.archive[partOfFile(entry.name)] += entry.stored.size();
        }
        return encodeArchive(entries).map([&](const std::string& archive) {
            sizes.archive[PackPart::Other] += archive.size() - sizes.archive.total();
            return sizes;
        });
    });
}

BytesByPart textureBytesByPart(const Pack& pack) {
    TextureCounter counter;
    BytesByPart bytes;
    bytes[PackPart::Spectators] = counter.add(pack.crowd.atlas) + counter.add(pack.crowd.characters.skins) +
                                  pack.crowd.characters.bones.size() * sizeof(BoneRecord);
    for (const Pack::Species& species : pack.species) {
        bytes[PackPart::Trees] += counter.add(species.bark);
        for (const Pack::LeafGroup& group : species.groups) {
            bytes[PackPart::Trees] += counter.add(group.atlas);
        }
        for (const Impostor& impostor : species.impostors) {
            bytes[PackPart::Trees] += counter.add(impostor.atlas);
        }
    }
    for (const ReedBillboards& bed : pack.reeds) {
        bytes[PackPart::Reeds] += counter.add(bed.atlas);
    }
    for (const Scene* scene : {&pack.scenery, &pack.distant, &pack.venue.hall}) {
        bytes[PackPart::Scenery] += counter.add(*scene);
    }
    return bytes;
}

} // namespace grandstand
