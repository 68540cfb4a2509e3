#include "core/bake/ProfileApplier.h"

#include "core/atlas/AtlasPacking.h"
#include "core/performance/CacheKey.h"

namespace grandstand {
namespace {

void dropFinestLevel(Pack::Species& species) {
    if (species.bark.size() > 1) {
        species.bark.erase(species.bark.begin());
    }
    for (Pack::LeafGroup& group : species.groups) {
        std::copy(group.levels.begin() + 1, group.levels.end(), group.levels.begin());
    }
}

} // namespace

Project withProfileBillboards(Project project) {
    if (const Profile* profile = project.profiles.find(project.profile)) {
        CrowdSettings& crowd = project.crowd.edit();
        crowd.benchMovesAsOne = profile->billboards == BillboardStyle::Bench;
        crowd.benchSize = crowd.benchMovesAsOne && crowd.benchSize == 1 ? CrowdBehaviour().benchSize : crowd.benchSize;
    }
    return project;
}

void ProfileApplier::halve(Shared<Atlas>& atlas, int times) {
    if (const int dropped = atlas ? std::min(times, static_cast<int>(atlas->color.size()) - 1) : 0; dropped > 0) {
        const auto halved =
            m_atlases.get(CacheKey().add(std::bit_cast<std::uintptr_t>(atlas.get())).add(dropped).value(),
                          [&] { return Halved{atlas, withoutFinestLevels(*atlas, dropped)}; });
        atlas = {halved, &halved->atlas};
    }
}

void ProfileApplier::apply(Pack& pack, const Profile* profile) {
    if (profile != nullptr) {
        const int halvings = static_cast<int>(profile->atlases);
        pack.crowd.sharesNearBillboards = profile->billboards == BillboardStyle::Bench;
        halve(pack.crowd.atlas, halvings);
        PackCharacters& characters = pack.crowd.characters;
        halve(characters.skins, halvings);
        characters.meshCount = profile->meshes;
        characters.meshPixelsPerMetre /= 1 << halvings;
        for (ReedBillboards& bed : pack.reeds) {
            halve(bed.atlas, halvings);
        }
        for (Pack::Species& species : pack.species) {
            for (int step = 0; step < static_cast<int>(profile->trees); ++step) {
                dropFinestLevel(species);
            }
            for (Pack::LeafGroup& group : species.groups) {
                halve(group.atlas, halvings);
            }
            for (Impostor& impostor : species.impostors) {
                halve(impostor.atlas, halvings);
            }
        }
    }
    m_atlases.sweep();
}

} // namespace grandstand
