#include "core/formats/models/import/ModelFiles.h"

#include "core/base/Id.h"
#include "core/base/Text.h"
#include "core/formats/models/import/TextureSearch.h"

namespace grandstand {

std::vector<std::string> textureWarnings(const ModelFiles& model, const std::string& mention) {
    std::vector<std::string> warnings;
    for (std::size_t index = 0; const Error& error : model.textureErrors) {
        const std::string lead = index < model.unreadTextures.size()
                                     ? "The texture " + inQuotes(model.unreadTextures[index++]) + " of " + mention +
                                           " cannot be read, so a placeholder stands in. Put a copy beside the model. "
                                     : "The materials of " + mention + " cannot be read, so grey stands in. ";
        warnings.push_back(lead + error.message + ".");
    }
    return warnings;
}

std::string collectedPathOf(const std::string& textureName) {
    return "collected/" + idFromSeed(seedOf(textureName)) + "/" + fileNameIn(textureName);
}

} // namespace grandstand
