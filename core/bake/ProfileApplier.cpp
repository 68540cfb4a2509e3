#include "core/bake/ProfileApplier.h"

#include "core/base/Hash.h"

namespace grandstand {
namespace {

Sheet withoutFinestLevels(const Sheet& whole, int dropped) {
    Sheet sheet{
        whole.cellWidth >> dropped, whole.cellHeight >> dropped, whole.columns, whole.rows, whole.pages, whole.tops};
    sheet.color.assign(whole.color.begin() + dropped, whole.color.end());
    sheet.mask.assign(whole.mask.begin() + (whole.mask.empty() ? 0 : dropped), whole.mask.end());
    if (whole.unpack) {
        sheet.unpack = [unpack = whole.unpack, dropped](int sprite, int level) {
            return unpack(sprite, level + dropped);
        };
    }
    return sheet;
}

void dropFinestLevel(Pack::Species& species) {
    if (species.bark.size() > 1) {
        species.bark.erase(species.bark.begin());
    }
    for (Pack::LeafGroup& group : species.groups) {
        std::copy(group.levels.begin() + 1, group.levels.end(), group.levels.begin());
    }
}

} // namespace

Project withProfileCards(Project project) {
    if (const Profile* profile = project.profiles.find(project.profile)) {
        CrowdSettings& crowd = project.crowd.edit();
        crowd.benchMovesAsOne = profile->cards == CardStyle::Bench;
        crowd.benchSize = crowd.benchMovesAsOne && crowd.benchSize == 1 ? CrowdBehaviour().benchSize : crowd.benchSize;
    }
    return project;
}

void Reducer::halve(Shared<Sheet>& sheet, int times) {
    if (const int dropped = sheet ? std::min(times, static_cast<int>(sheet->color.size()) - 1) : 0; dropped > 0) {
        const auto halved =
            m_sheets.get(Fingerprint().add(std::bit_cast<std::uintptr_t>(sheet.get())).add(dropped).value(),
                         [&] { return Halved{sheet, withoutFinestLevels(*sheet, dropped)}; });
        sheet = {halved, &halved->sheet};
    }
}

void Reducer::reduce(Pack& pack, const Profile* profile) {
    if (profile != nullptr) {
        const int halvings = static_cast<int>(profile->sheets);
        pack.crowd.sharesNearCards = profile->cards == CardStyle::Bench;
        halve(pack.crowd.sheet, halvings);
        for (ReedCards& bed : pack.reeds) {
            halve(bed.sheet, halvings);
        }
        for (Pack::Species& species : pack.species) {
            for (int step = 0; step < static_cast<int>(profile->trees); ++step) {
                dropFinestLevel(species);
            }
            for (Pack::LeafGroup& group : species.groups) {
                halve(group.sheet, halvings);
            }
            for (Impostor& impostor : species.impostors) {
                halve(impostor.sheet, halvings);
            }
        }
    }
    m_sheets.sweep();
}

} // namespace grandstand
