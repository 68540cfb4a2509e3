#include "core/formats/project/storage/PersonStorage.h"

#include "core/project/items/People.h"

namespace grandstand {
namespace {

class PersonStorage : public ItemStorage {
public:
    bool writesParameter(const Item& item, const Parameter& parameter) const override {
        return parameter.section != "Character" || static_cast<const Person&>(item).hasModel() ||
               parameter.get(item) != parameter.get(Person());
    }

    bool writesEmptyLists() const override { return false; }
};

} // namespace

const ItemStorage& personStorage() {
    static const PersonStorage storage{};
    return storage;
}

} // namespace grandstand
