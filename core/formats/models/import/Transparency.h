#pragma once

#include "core/formats/models/import/SourceScene.h"

// Every runtime takes alpha as the texture's times the vertex's, and cuts out at a half. These put a material's
// opacity, maps, cut-off and transmission into those two.

namespace grandstand {

/// A material's images. Each may be null.
struct MaterialImages {
    Shared<Image> color;
    Shared<Image> opacity;
    Shared<Image> transmission;
};

/// The one texture that stands for them all, or null.
Shared<Image> bakeTextureAlpha(const SourceMaterial& material, const MaterialImages& images);
void bakeVertexAlpha(const SourceMaterial& material, const MaterialImages& images, Mesh& mesh);

/// The triangles of a baked mesh, indexed by the `Opacity` that each really has. So a wall is solid even where it
/// shares a material with a window or a fence. `texture` is null where it is opaque all over.
std::array<Mesh, 3> splitByOpacity(Mesh mesh, const SourceMaterial& material, const Image* texture);

/// Whether the triangles of a mesh whose vertices are opaque reach real holes in its baked texture. A texture that is
/// only somewhat clear has none, unless the material cuts it out. Nor has one that is clear all over.
bool reachesHoles(const Mesh& mesh, const SourceMaterial& material, const Image& texture);

bool isOpaqueAllOver(const Image& image);

/// `image` with no transparency.
Shared<Image> withoutAlpha(const Shared<Image>& image);

} // namespace grandstand
