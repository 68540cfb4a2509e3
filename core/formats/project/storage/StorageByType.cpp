#include "core/formats/project/storage/StorageByType.h"

#include "core/formats/project/storage/BlockStorage.h"
#include "core/formats/project/storage/BranchStorage.h"
#include "core/formats/project/storage/ModelStorage.h"
#include "core/formats/project/storage/PersonStorage.h"
#include "core/formats/project/storage/PictureStorage.h"
#include "core/project/Project.h"

#include <map>

namespace grandstand {

const ItemStorage& storageOf(const Schema& schema) {
    static const ItemStorage usual{};
    static const std::map<const Schema*, const ItemStorage*> special{
        {&schemaOf<Block>(), &blockStorage()},       {&lostBlockSchema(), &blockStorage()},
        {&schemaOf<Branch>(), &branchStorage()},     {&schemaOf<Picture>(), &pictureStorage()},
        {&schemaOf<PlacedModel>(), &modelStorage()}, {&schemaOf<Person>(), &personStorage()},
    };
    const auto found = special.find(&schema);
    return found != special.end() ? *found->second : usual;
}

} // namespace grandstand
