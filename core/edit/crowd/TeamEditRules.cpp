#include "core/edit/crowd/TeamEditRules.h"

namespace grandstand {
namespace {

/// Of some common kits, the one whose shirt is least like any of `teams`.
Kit distinctKit(const List<Team>& teams) {
    constexpr Color white = rgb(0xffffff);
    constexpr Color black = rgb(0x1c1c20);
    constexpr std::array<Kit, 8> kits{{{rgb(0xd21f2d), white},
                                       {rgb(0x1f5fd0), white},
                                       {rgb(0x1e9e4a), white},
                                       {rgb(0xffd634), black},
                                       {rgb(0xf07c1e), black},
                                       {rgb(0x6b2fa0), white},
                                       {rgb(0x7cc4ee), white},
                                       {rgb(0xf29ac0), black}}};
    return std::ranges::max(kits, {}, [&](const Kit& kit) {
        float nearest = 2;
        for (const Team& team : teams) {
            nearest = std::min(nearest, glm::distance(unitColor(kit.primary), unitColor(team.primary)));
        }
        return nearest;
    });
}

class TeamRules : public ItemRules {
public:
    using ItemRules::ItemRules;

    void initialize(Project& project, Item& item, std::size_t /*index*/) const override {
        static_cast<Kit&>(static_cast<Team&>(item)) = distinctKit(project.teams);
    }

    void copyToClipboard(const Project& project, const IdSet& /*chosen*/, const GroundSurface& /*ground*/,
                         Project& clipboard) const override {
        clipboard.teams = project.teams;
    }
};

} // namespace

const ItemRules& teamRules() {
    static const TeamRules rules(schemaOf<Team>());
    return rules;
}

} // namespace grandstand
