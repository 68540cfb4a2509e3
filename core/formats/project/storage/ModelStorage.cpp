#include "core/formats/project/storage/ModelStorage.h"

#include "core/project/items/PlacedModel.h"

namespace grandstand {
namespace {

class ModelStorage : public ItemStorage {
public:
    void finishReading(const Json& json, Item& item) const override {
        // Version 1 does not say how a model was placed when its seats were found.
        if (!json.contains("seatedScale")) {
            auto& model = static_cast<PlacedModel&>(item);
            model.seatedScale = model.scale;
            model.seatedUp = model.up;
        }
    }

    /// Few models have anything in theirs.
    bool writesEmptyLists() const override { return false; }
};

} // namespace

const ItemStorage& modelStorage() {
    static const ModelStorage storage{};
    return storage;
}

} // namespace grandstand
