#include "core/runtime/drawing/PlantDrawing.h"

#include "core/runtime/crowd/Gaze.h"
#include "core/runtime/drawing/FrustumCulling.h"
#include "core/runtime/plants/ReedMotion.h"
#include "core/runtime/plants/TreeLod.h"
#include "core/runtime/plants/Wind.h"

namespace grandstand {
namespace {

/// The settings of `group` that `leaf.vert` takes as defines.
std::string definesOf(const Pack::LeafGroup& group) {
    constexpr std::array facings{"", "FACE_EYE", "FACE_SCREEN", "FACE_SCREEN_RANDOM"};
    constexpr std::array reaims{"", " REAIM_EYE", " REAIM_REDRAW"};
    constexpr std::array spreads{"", " SPREAD_PYRAMID", " SPREAD_CONE", ""};
    const bool follows = group.facing == Pack::Facing::Eye || group.facing == Pack::Facing::Screen;
    return std::string(facings[static_cast<std::size_t>(group.facing)]) +
           reaims[static_cast<std::size_t>(group.reaim)] +
           (group.reaim == Reaim::Redraw ? spreads[static_cast<std::size_t>(group.spread)] : "") +
           (follows && group.upright ? " UPRIGHT" : "") + (follows && group.onlyFailing ? " ONLY_FAILING" : "") +
           (group.corners.size() > 0 ? " CORNERS" : "");
}

/// The index of the impostor for the frame's season, or the count of them.
std::size_t impostorIndex(const Pack::Species& species, const RenderContext& renderContext) {
    return std::ranges::find(species.impostors, renderContext.conditions->season, &Impostor::season) -
           species.impostors.begin();
}

glm::vec3 inTreeSpace(const glm::mat4& model, glm::vec3 direction) {
    return unitOr(direction * glm::mat3(model), {0, 0, 1});
}

int coarsestLevelOf(const Pack::Species& species, const RenderContext& renderContext) {
    return impostorIndex(species, renderContext) < species.impostors.size() ? impostorLevel : meshLevelCount - 1;
}

} // namespace

void PlantDrawing::setPack(const Pack& pack) {
    const auto colorsOf = [&](const Shared<Atlas>& atlas) {
        return m_textures.get(&atlas->color,
                              [&](TextureData& data) { data = layersOf(TexelFormat::AtlasColors, atlas); });
    };
    const auto recordsOf = [&](TexelFormat format, const auto& records) {
        return m_textures.get(&*records, [&](TextureData& data) { data = tableOf(format, *records); });
    };
    std::vector<SpeciesTextures> all;
    for (const Pack::Species& species : pack.species) {
        SpeciesTextures& textures = all.emplace_back();
        for (const Pack::LeafGroup& group : species.groups) {
            textures.groups.push_back(
                {.colors = colorsOf(group.atlas),
                 .records = recordsOf(TexelFormat::WordTriple, group.leaves),
                 .corners = group.corners.size() > 0 ? recordsOf(TexelFormat::WordQuad, group.corners) : nullptr,
                 .shader = {"leaf", definesOf(group)}});
        }
        for (const Impostor& impostor : species.impostors) {
            const auto fill = [&](TextureData& data) { data = layersOf(TexelFormat::AtlasMasks, impostor.atlas); };
            textures.impostors.push_back(
                {.colors = colorsOf(impostor.atlas), .records = m_textures.get(&impostor.atlas->mask, fill)});
        }
    }
    std::vector<CutoutTextures> beds;
    for (const ReedBillboards& bed : pack.reeds) {
        beds.push_back({.colors = colorsOf(bed.atlas), .records = recordsOf(TexelFormat::WordQuad, bed.billboards)});
    }
    m_pack = &pack;
    m_species = std::move(all);
    m_beds = std::move(beds);
    m_textures.forgetUnused();
    m_trees.clear();
    for (const TreeRecord& tree : pack.trees) {
        const glm::mat4 model = placementOf(tree);
        m_trees.push_back({&tree, model, transformed(pack.species[tree.species].bounds, model)});
    }
    m_seen.clear();
    m_seen.reserve(m_trees.size());
}

void PlantDrawing::listNeeds(DrawingNeeds& needs) const {
    const auto add = [&](const CutoutTextures& cutouts) {
        for (const TextureRef& texture : {cutouts.colors, cutouts.records, cutouts.corners}) {
            if (texture) {
                needs.textures.push_back(texture.get());
            }
        }
    };
    needs.shaders.insert(needs.shaders.end(), {&m_bark, &m_impostor, &m_reed});
    for (const SpeciesTextures& species : m_species) {
        std::ranges::for_each(species.impostors, add);
        for (const CutoutTextures& group : species.groups) {
            add(group);
            needs.shaders.push_back(&group.shader);
        }
    }
    std::ranges::for_each(m_beds, add);
}

int PlantDrawing::levelOf(std::size_t index, const RenderContext& renderContext) const {
    const PlacedTree& tree = m_trees[index];
    const Pack::Species& species = speciesOf(tree);

    const float distance = glm::distance(renderContext.view.eye, tree.bounds.center());
    const float reach =
        (species.hull.radius > 0 ? reachOf(species.hull) : species.bounds.radius()) * tree.record->scale;
    return distance < 2 * reach ? 0
                                : std::min(detailLevel(reach * renderContext.pixelsPerMetre(distance)),
                                           coarsestLevelOf(species, renderContext));
}

void PlantDrawing::cull(const RenderContext& renderContext, std::optional<int> level) {
    m_seen.clear();
    for (std::size_t index = 0; index < m_trees.size(); ++index) {
        if (const PlacedTree& tree = m_trees[index]; renderContext.sees(tree.bounds)) {
            m_seen.push_back({&tree, glm::distance(renderContext.view.eye, tree.bounds.center()),
                              level ? std::min(*level, coarsestLevelOf(speciesOf(tree), renderContext))
                                    : levelOf(index, renderContext)});
        }
    }
    std::ranges::sort(m_seen, {}, [](const Seen& seen) { return std::pair(seen.distance, seen.tree); });
}

void PlantDrawing::place(DrawSink& sink, const PlacedTree& tree, const RenderContext& renderContext) const {
    const TreeWind wind = windOn(speciesOf(tree), *tree.record, windAt(*renderContext.conditions, renderContext.time));
    sink.set("model", tree.model);
    sink.set("treeHeight", wind.height);
    sink.set("swayForce", wind.force);
    sink.set("swayPhases", wind.phases);
}

void PlantDrawing::drawBark(DrawSink& sink, const RenderContext& renderContext) const {
    sink.use(m_bark);
    for (const auto& [tree, distance, level] : m_seen) {
        if (!speciesOf(*tree).bark.empty() && level < impostorLevel) {
            place(sink, *tree, renderContext);
            sink.drawBark(tree->record->species, level);
        }
    }
}

void PlantDrawing::drawLeavesOf(DrawSink& sink, const Seen& seen, const RenderContext& renderContext) const {
    const PlacedTree& tree = *seen.tree;
    for (std::size_t index = 0; const Pack::LeafGroup& group : speciesOf(tree).groups) {
        const CutoutTextures& textures = m_species[tree.record->species].groups[index++];
        const SeasonLook& look = group.lookIn(renderContext.conditions->season);
        if (look.share <= 0) {
            continue;
        }
        sink.use(textures.shader);
        place(sink, tree, renderContext);
        sink.set("localEye", glm::vec3(glm::inverse(tree.model) * glm::vec4(renderContext.view.eye, 1)));
        sink.set("localBack", inTreeSpace(tree.model, renderContext.view.axes()[2]));
        sink.bind("leaves", *textures.records);
        sink.bind("colors", *textures.colors);
        if (textures.corners) {
            sink.bind("corners", *textures.corners);
        }
        sink.setCellsOf(*group.atlas);
        const LeafLevel& level = group.levels[seen.level];
        sink.set("leafCount", static_cast<int>(group.leaves.size()));
        sink.set("leafSize", glm::vec2(group.size));
        sink.set("halvings", level.halvings);
        sink.set("leafScale", static_cast<float>(level.scale));
        sink.set("guardSine", std::sin(guardBand(group.guardAngle)));
        sink.set("spreadAngles", glm::radians(glm::vec2(group.spreadAcross, group.spreadUp)));
        sink.set("firstColor", unitColor(group.color));
        sink.set("secondColor", unitColor(group.secondColor));
        sink.set("seasonShare", static_cast<float>(look.share));
        sink.set("seasonTurn", static_cast<float>(look.turn));
        sink.set("seasonColor", unitColor(look.color));
        sink.drawQuads(slotCount(group.leaves.size(), level.halvings));
    }
}

void PlantDrawing::drawLeaves(DrawSink& sink, const RenderContext& renderContext) const {
    for (const Seen& seen : m_seen) {
        if (seen.level < impostorLevel) {
            drawLeavesOf(sink, seen, renderContext);
        }
    }
}

void PlantDrawing::drawBillboard(DrawSink& sink, const PlacedTree& tree, glm::vec3 back,
                                 const RenderContext& renderContext) const {
    const Pack::Species& species = speciesOf(tree);
    const std::size_t index = impostorIndex(species, renderContext) % species.impostors.size();
    const CutoutTextures& textures = m_species[tree.record->species].impostors[index];
    const ImpostorBillboard billboard = impostorBillboard(species.hull, inTreeSpace(tree.model, back));
    place(sink, tree, renderContext);
    sink.bind("colors", *textures.colors);
    sink.bind("normals", *textures.records);
    sink.setCellsOf(*species.impostors[index].atlas);
    sink.set("cardCenter", species.hull.center);
    sink.set("cardToRight", billboard.toRight);
    sink.set("cardToTop", billboard.toTop);
    sink.set("cardView", billboard.view);
    sink.drawQuads(1);
}

void PlantDrawing::drawImpostors(DrawSink& sink, const RenderContext& renderContext) const {
    sink.use(m_impostor);
    for (const auto& [tree, distance, level] : m_seen) {
        if (level == impostorLevel) {
            drawBillboard(sink, *tree, renderContext.view.eye - tree->bounds.center(), renderContext);
        }
    }
}

void PlantDrawing::drawCasters(DrawSink& sink, const RenderContext& renderContext) const {
    sink.use(m_caster);
    for (const PlacedTree& tree : m_trees) {
        if (!speciesOf(tree).impostors.empty() && isInView(renderContext.viewProjection, tree.bounds)) {
            drawBillboard(sink, tree, renderContext.light.sunDirection, renderContext);
        }
    }
}

void PlantDrawing::drawReeds(DrawSink& sink, const RenderContext& renderContext) const {
    const WindFrame wind = windAt(*renderContext.conditions, renderContext.time);
    for (std::size_t index = 0; const ReedBillboards& bed : m_pack->reeds) {
        const CutoutTextures& textures = m_beds[index++];
        if (!renderContext.sees(bed.bounds)) {
            continue;
        }
        sink.use(m_reed);
        sink.bind("reeds", *textures.records);
        sink.bind("colors", *textures.colors);
        sink.setCellsOf(*bed.atlas);
        sink.set("reedSize", glm::vec2(bed.size));
        sink.set("amplitude", static_cast<float>(bed.amplitude));
        sink.set("phase", reedPhase(bed, renderContext.time));
        sink.set("level", bed.horizontal ? facing(static_cast<float>(glm::radians(bed.yaw))) : glm::vec3(0));
        sink.set("firstColor", unitColor(bed.color));
        sink.set("secondColor", unitColor(bed.secondColor));
        sink.set("windForce", wind.force);
        sink.set("gustPhase", wind.phases.w);
        sink.set("gusts", wind.gusts);
        sink.drawQuads(bed.billboards.size());
    }
}

} // namespace grandstand
