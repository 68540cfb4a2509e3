#pragma once

#include "core/base/UploadCache.h"
#include "preview/gl/Geometry.h"
#include "preview/gl/Texture.h"

#include "preview/software/Occlusion.h"
#include <deque>

namespace grandstand {

struct UploadedModel {
    struct Part {
        MeshBuffer mesh;
        std::shared_ptr<Texture> texture;
        Opacity opacity = Opacity::Opaque;
    };

    std::deque<Part> parts;
    Bounds bounds;
    std::vector<Triangle> occluders;
};

class ModelUploads {
public:
    std::shared_ptr<UploadedModel> get(const Model& model) {
        return m_models.get(&model, [&](UploadedModel& copy) {
            copy.bounds = model.bounds();
            copy.occluders = occludersOf(model);
            for (const ModelPart& part : model.parts) {
                UploadedModel::Part& uploaded = copy.parts.emplace_back();
                uploaded.mesh.set(part.mesh);
                uploaded.opacity = part.opacity;
                if (part.texture) {
                    uploaded.texture =
                        m_textures.get(part.texture.get(), [&](Texture& texture) { texture.setImage(*part.texture); });
                }
            }
        });
    }

    void forgetUnused() {
        m_models.forgetUnused();
        m_textures.forgetUnused();
    }

private:
    UploadCache<UploadedModel> m_models;
    UploadCache<Texture> m_textures;
};

} // namespace grandstand
