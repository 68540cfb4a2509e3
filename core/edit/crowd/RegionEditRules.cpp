#include "core/edit/crowd/RegionEditRules.h"

namespace grandstand {
namespace {

class RegionRules : public ItemRules {
public:
    using ItemRules::ItemRules;

    void initialize(Project& /*project*/, Item& item, std::size_t index) const override {
        constexpr std::array colors{rgb(0x5fb878), rgb(0xa879d8), rgb(0x4cc3c9),
                                    rgb(0xe08a3c), rgb(0xe078b0), rgb(0xb5c452)};
        static_cast<Region&>(item).color = colors[index % colors.size()];
    }

    void copyToClipboard(const Project& project, const IdSet& /*chosen*/, const GroundSurface& /*ground*/,
                         Project& clipboard) const override {
        clipboard.regions = project.regions;
    }

    bool countsInPaste(const Parameter& parameter) const override {
        // A region's colour shows only in the plan.
        return parameter.key != "color";
    }
};

} // namespace

const ItemRules& regionRules() {
    static const RegionRules rules(schemaOf<Region>());
    return rules;
}

} // namespace grandstand
