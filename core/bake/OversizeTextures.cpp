#include "core/bake/OversizeTextures.h"

#include "core/atlas/QtImage.h"
#include "core/formats/images/SharedImages.h"
#include "core/runtime/pack/PackLimits.h"

#include <map>

namespace grandstand {

Shared<Image> withinPictureLimit(const Shared<Image>& texture) {
    if (!texture || std::max(texture->width, texture->height) <= maxPictureSide) {
        return texture;
    }
    return sharedImage(resizedUnweighted(*texture, std::min(texture->width, maxPictureSide),
                                         std::min(texture->height, maxPictureSide)));
}

void shrinkOversizeTextures(Model& model) {
    std::map<Shared<Image>, Shared<Image>> shrunk;
    for (ModelPart& part : model.parts) {
        Shared<Image>& texture = shrunk[part.texture];
        texture = texture ? texture : withinPictureLimit(part.texture);
        part.texture = texture;
    }
}

} // namespace grandstand
