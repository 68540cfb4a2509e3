#include "core/formats/project/storage/BranchStorage.h"

#include "core/project/items/Branches.h"

namespace grandstand {
namespace {

class BranchStorage : public ItemStorage {
public:
    bool readKey(const std::string& key, const Json& value, const std::string& place, Item& item) const override {
        if (key != "grown") {
            return false;
        }
        static_cast<Branch&>(item).grown = flagIn(value, place);
        return true;
    }

    void writeLeadingKeys(const Item& item, JsonLines& members) const override {
        if (static_cast<const Branch&>(item).grown) {
            members.push_back(memberJson("grown", "true"));
        }
    }

    bool writesParameter(const Item& item, const Parameter& parameter) const override {
        const auto& branch = static_cast<const Branch&>(item);
        return !branch.grown || branch.isEdited(parameter);
    }

    void describeKeys(SchemaJson& properties) const override {
        properties["grown"] = {{"type", "boolean"},
                               {"description", "The recipe grows it, and only hand edits are listed."}};
    }

    bool sameBesidesParameters(const Item& first, const Item& second) const override {
        const auto& one = static_cast<const Branch&>(first);
        const auto& other = static_cast<const Branch&>(second);
        return one.grown == other.grown && (!one.grown || one.edited == other.edited);
    }
};

} // namespace

const ItemStorage& branchStorage() {
    static const BranchStorage storage{};
    return storage;
}

} // namespace grandstand
