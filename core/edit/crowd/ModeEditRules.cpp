#include "core/edit/crowd/ModeEditRules.h"

#include "core/edit/crowd/NewTextureAddresses.h"

namespace grandstand {
namespace {

class ModeRules : public ItemRules {
public:
    using ItemRules::ItemRules;

    void initialize(Project& project, Item& item, std::size_t /*index*/) const override {
        addAddress(project, item.id, Density::Full);
    }

    void finishDuplicate(Project& project, const Item& original, const Id& copy) const override {
        for (const Density density : {Density::Full, Density::Sparse}) {
            if (const Address* address = project.addressOf(original.id, density)) {
                project.addresses.add({{newId()}, *address, copy, density, address->weights});
            }
        }
    }
};

} // namespace

const ItemRules& modeRules() {
    static const ModeRules rules(schemaOf<Mode>());
    return rules;
}

} // namespace grandstand
