#include "core/project/items/ExportProfile.h"

#include "core/project/schema/SchemaBuilder.h"

namespace grandstand {

template <>
const Schema& schemaOf<Profile>() {
    static const Schema schema =
        SchemaBuilder<Profile>("profile")
            .named()
            .choice("cards", "Billboards", &Profile::billboards, billboardStyleNames,
                    "Each person moves alone, or a bench moves as one and stays one quad from closer by.")
            .number(
                "meshes", "Meshes", &Profile::meshes, "", {0, maxMeshCount},
                "How many of the people nearest to the camera are drawn as skinned meshes. With 0, all are sprites.")
            .choice("sheets", "Atlas size", &Profile::atlases, atlasSizeNames,
                    "The width and height of the spectators', leaves', impostors' and reeds' pictures.")
            .choice("trees", "Tree detail", &Profile::trees, treeQualityNames,
                    "Medium drops each tree's finest level of detail, and low the next too.")
            .flag("scenery", "Scenery", &Profile::scenery,
                  "Exports the stands, the pitch, the land, the hall and imported models. Turn it off if your game "
                  "has its own. The preview shows them either way.")
            .build();
    return schema;
}

} // namespace grandstand
