#include "core/project/items/Branches.h"

#include "core/project/Limits.h"
#include "core/project/schema/SchemaBuilder.h"

namespace grandstand {
namespace {

constexpr std::string_view bendHelp = "Arches it upwards between origin and tip or, below 0, lets it sag and turn up.";
constexpr std::string_view gnarlHelp = "How crooked it is between origin and tip.";
constexpr std::string_view taperHelp = "How much thinner it is at the tip, besides the wood that its children take.";
constexpr std::string_view weightHelp = "Its weight when leaves are shared out. 0 leaves it bare.";
constexpr std::string_view ghostHelp = "Carries leaves and draws no wood.";

Schema notingEdits(Schema schema) {
    for (std::uint32_t bit = 1; Parameter & parameter : schema.parameters) {
        parameter.set = [set = parameter.set, bit](Item& item, const Value& value) {
            set(item, value);
            static_cast<Branch&>(item).edited |= bit;
        };
        bit *= 2;
    }
    return schema;
}

} // namespace

bool Branch::isEdited(const Parameter& parameter) const {
    return ((edited >> (&parameter - schemaOf<Branch>().parameters.data())) & 1) != 0;
}

template <>
const Schema& schemaOf<Branch>() {
    static const Schema schema = notingEdits(
        SchemaBuilder<Branch>("branch")
            .derivedWhere([](const Branch& branch) { return !branch.isByHand(); })
            .named()
            .reference("parent", "Parent", &Branch::parent, "branches", "None", "The branch that this one grows from.")
            .number("along", "Along parent", &Branch::along, "", unitRange,
                    "Where it starts: 0 is the parent's origin and 1 its tip.")
            .only([](const Branch& branch) { return !branch.parent.empty(); })
            .number("origin", "Free origin", &Branch::origin, "m", {-200, 200}, "Where it starts if it has no parent.")
            .only([](const Branch& branch) { return branch.parent.empty(); })
            .number("azimuth", "Azimuth", &Branch::azimuth, "°", yawRange,
                    "Its direction seen from above: 0 is +Z and 90 is +X.")
            .number("elevation", "Elevation", &Branch::elevation, "°", {-90, 90}, "Above the horizontal.")
            .number("length", "Length", &Branch::length, "m", {0, 200}, "From origin to tip.")
            .number("radius", "Radius", &Branch::radius, "m", {0.001, 10}, "Of the wood at its origin.")
            .number("leafWeight", "Leaves", &Branch::leafWeight, "", {0, 100}, weightHelp)
            .flag("ghost", "Ghost", &Branch::ghost, ghostHelp)
            .number("bend", "Bend", &Branch::bend, "", {-1, 1}, bendHelp)
            .number("gnarl", "Gnarl", &Branch::gnarl, "", unitRange, gnarlHelp)
            .number("taper", "Taper", &Branch::taper, "", {0, 0.95}, taperHelp)
            .number("sprouts", "Twig level", &Branch::sprouts, "", {0, maxGrowthLevels},
                    "The number of the recipe's level that grows on it. 0 is none.")
            .build());
    return schema;
}

template <>
const Schema& schemaOf<GrowthLevel>() {
    using L = GrowthLevel;
    static const Schema schema =
        SchemaBuilder<L>("level")
            .named()
            .number("count", "Count", &L::count, "", {0, 500},
                    "How many grow on each parent; short parents get fewer. On the first level, how many trunks.")
            .number("length", "Length", &L::length, "", {0, 5},
                    "Trunks: a share of the height. Level 2: a share of the way to the crown's envelope. Later levels: "
                    "a share of the parent's length.")
            .number("variation", "Variation", &L::variation, "", unitRange, "How much they differ from each other.")
            .section("Spacing")
            .number("start", "Start", &L::start, "", unitRange, "Where along the parent the first one grows.")
            .number("end", "End", &L::end, "", unitRange, "Where along the parent the last one grows.")
            .number("whorl", "Whorl", &L::whorl, "", {1, 12},
                    "How many grow in one ring, as on a conifer. At 1 they spiral by the golden angle.")
            .section("Direction")
            .number("angle", "First angle", &L::angle, "°", {0, 180}, "Between the parent and the first of them.")
            .number("tipAngle", "Last angle", &L::tipAngle, "°", {0, 180}, "Between the parent and the last of them.")
            .number("rise", "Rise", &L::rise, "", {-1, 1}, "Turns them towards the sky or, below 0, lets them hang.")
            .number("bend", "Bend", &L::bend, "", {-1, 1}, bendHelp)
            .number("gnarl", "Gnarl", &L::gnarl, "", unitRange, gnarlHelp)
            .section("Wood and leaves")
            .number("thickness", "Thickness", &L::thickness, "", {0.02, 2},
                    "At 1 they share their parent's wood among them, as in a living tree.")
            .number("taper", "Taper", &L::taper, "", {0, 0.95}, taperHelp)
            .number("leafWeight", "Leaves", &L::leafWeight, "", {0, 100}, weightHelp)
            .flag("ghost", "Ghost", &L::ghost, ghostHelp)
            .build();
    return schema;
}

template <>
const Schema& schemaOf<Cut>() {
    static const Schema schema = SchemaBuilder<Cut>("cut").notAddable().named().build();
    return schema;
}

} // namespace grandstand
