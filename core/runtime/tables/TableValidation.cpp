#include "core/runtime/tables/TableValidation.h"

#include "core/runtime/pack/ManifestPath.h"
#include "core/runtime/tables/TableBaking.h"

#include <cmath>
#include <limits>
#include <string>

namespace grandstand {
namespace {

/// Another machine's sine or square root may differ by this much, and by a float's last digits.
constexpr float roundingAllowance = 1e-4F;

[[noreturn]] void refuseTable(const ManifestPath& path, const std::string& complaint) {
    path.refuse(complaint + "; if the manifest has been edited, make that change in the project, and export it again");
}

void compareCounts(const ManifestPath& path, std::size_t stored, std::size_t implied, const std::string& unit) {
    if (stored != implied) {
        refuseTable(path, "has " + std::to_string(stored) + " " + unit + ", not " + std::to_string(implied));
    }
}

void compareTables(const ManifestPath& path, const FloatTable& stored, const FloatTable& implied,
                   float allowance = roundingAllowance) {
    constexpr float lastDigits = 2 * std::numeric_limits<float>::epsilon();
    compareCounts(path, stored.size(), implied.size(), "texels");
    for (std::size_t index = 0; index < stored.size(); ++index) {
        for (int part = 0; part < 4; ++part) {
            const float number = stored[index].texel[part];
            const float wanted = implied[index].texel[part];
            if (!std::isfinite(number)) {
                refuseTable(path, "has a number that is not finite in texel " + std::to_string(index));
            }
            if (std::abs(number - wanted) > allowance + lastDigits * std::abs(wanted)) {
                refuseTable(path, "does not agree with the rest of the pack in texel " + std::to_string(index));
            }
        }
    }
}

void compareTables(const ManifestPath& path, const ConstantTables::OfSpecies& stored,
                   const ConstantTables::OfSpecies& implied);

template <class Entry>
void compareTables(const ManifestPath& path, const std::vector<Entry>& stored, const std::vector<Entry>& implied) {
    compareCounts(path, stored.size(), implied.size(), "entries");
    for (std::size_t index = 0; index < stored.size(); ++index) {
        compareTables(path / index, stored[index], implied[index]);
    }
}

void compareTables(const ManifestPath& path, const ConstantTables::OfSpecies& stored,
                   const ConstantTables::OfSpecies& implied) {
    compareTables(path / "bark", stored.bark, implied.bark);
    compareTables(path / "groups", stored.groups, implied.groups);
    compareTables(path / "impostors", stored.impostors, implied.impostors);
}

} // namespace

Result<> validateTables(const ListedPack& listed) {
    if (!listed.tables) {
        return {};
    }
    const ConstantTables& stored = *listed.tables;
    const ConstantTables implied = constantTablesOf(listed.pack);
    const ManifestPath tables = ManifestPath() / "tables";
    try {
        compareTables(tables / "crowd", stored.crowd, implied.crowd);
        compareTables(tables / "species", stored.species, implied.species);
        compareTables(tables / "reeds", stored.reeds, implied.reeds);
        compareTables(tables / "blocks", stored.blocks, implied.blocks);
        // Light is no rule of the format, so a later release may choose other colours and still open this pack.
        compareTables(tables / "lights", stored.lights, implied.lights, std::numeric_limits<float>::infinity());
    } catch (const Error& error) {
        return fail(error.message);
    }
    return {};
}

} // namespace grandstand
