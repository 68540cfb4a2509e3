#include "core/edit/crowd/TextureAddressEditRules.h"

#include "core/edit/crowd/NewTextureAddresses.h"

namespace grandstand {
namespace {

class TextureAddressRules : public ItemRules {
public:
    using ItemRules::ItemRules;

    std::optional<Result<Id>> addOwnWay(Project& project, const Item& /*owner*/) const override {
        for (const Density density : {Density::Full, Density::Sparse}) {
            for (const Mode& mode : project.modes) {
                if (project.addressOf(mode.id, density) == nullptr) {
                    return Result<Id>(addAddress(project, mode.id, density).id);
                }
            }
        }
        return Result<Id>(fail("Every mode has its addresses, so add a mode first."));
    }

    std::optional<Result<Id>> duplicateOwnWay(Project& /*project*/, const Path& /*original*/) const override {
        return refuseSecond(schema());
    }

    void forgetRemoved(Project& project, const Item& item, const IdSet& gone) const override {
        for (const auto& [pose, weight] : static_cast<const Address&>(item).weights) {
            if (gone.contains(pose) && project.poses.indexOf(pose) < 0) {
                edit<Address>(project, item.id).setWeight(pose, 0);
            }
        }
    }
};

} // namespace

const ItemRules& addressRules() {
    static const TextureAddressRules rules(schemaOf<Address>());
    return rules;
}

} // namespace grandstand
