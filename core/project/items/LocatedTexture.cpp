#include "core/project/items/LocatedTexture.h"

#include "core/project/schema/SchemaBuilder.h"

namespace grandstand {

template <>
const Schema& schemaOf<LocatedTexture>() {
    static const Schema schema = SchemaBuilder<LocatedTexture>("texture")
                                     .notAddable()
                                     .named()
                                     .file("file", "File", &LocatedTexture::file, Parameter::Kind::ImageFile,
                                           "Used wherever the model asks for a texture of this name.")
                                     .build();
    return schema;
}

} // namespace grandstand
