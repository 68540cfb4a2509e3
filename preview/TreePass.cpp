#include "preview/TreePass.h"

#include "core/runtime/Gaze.h"

#include <glm/matrix.hpp>

namespace grandstand {

void TreePass::setPack(const Pack& pack) {
    std::vector<UploadedSpecies> all;
    for (const Pack::Species& species : pack.species) {
        UploadedSpecies& uploaded = all.emplace_back();
        for (const Piece& level : species.bark) {
            uploaded.bark.push_back(m_models.get(*level.model));
        }
        for (const Pack::LeafGroup& group : species.groups) {
            uploaded.groups.push_back(
                {m_textures.get(group.sheet.get(), [&](Texture& texture) { texture.setSheetColors(*group.sheet); }),
                 m_textures.get(&*group.leaves,
                                [&](Texture& texture) { texture.setRecords(Texture::wordTriples, *group.leaves); })});
        }
    }
    m_pack = &pack;
    m_species = std::move(all);
    m_models.forgetUnused();
    m_textures.forgetUnused();
}

std::vector<TreePass::Seen> TreePass::treesInView(const FrameContext& context) const {
    const View& view = context.frame.view;
    std::vector<Seen> seen;
    for (const TreeRecord& tree : m_pack->trees) {
        const glm::mat4 model = placement(tree.position, glm::radians(tree.yawDegrees), tree.scale);
        const Bounds& own = m_pack->species[tree.species].bounds;
        if (const Bounds bounds = transformed(own, model); isInView(context.viewProjection, bounds)) {
            const float distance = glm::distance(view.eye, bounds.center());
            seen.push_back({distance, tree.species, model,
                            treeDetail(own.radius() * tree.scale / (distance * std::tan(glm::radians(view.fov) / 2)))});
        }
    }
    std::ranges::stable_sort(seen, {}, &Seen::distance);
    return seen;
}

void TreePass::place(Program& program, const Seen& tree, const FrameContext& context) const {
    const WindFrame wind = windAt(context.scenario.conditions, context.frame.time);
    const glm::mat4 toTree = glm::inverse(tree.model);
    const glm::mat3 turn = glm::mat3(toTree) * glm::length(tree.model[0]);
    program.set("model", tree.model);
    program.set("treeHeight", std::max(m_pack->species[tree.species].bounds.high.y, 0.1F));
    program.set("windForce", turn * wind.force);
    program.set("windPhases", wind.phases);
    program.set("localEye", glm::vec3(toTree * glm::vec4(context.frame.view.eye, 1)));
    program.set("localBack", turn * context.frame.view.axes()[2]);
}

void TreePass::drawBark(const FrameContext& context, Programs& programs) {
    Program& program = programs.use("mesh", "SWAYING TEXTURED", context);
    for (const Seen& tree : treesInView(context)) {
        const auto& levels = m_species[tree.species].bark;
        if (levels.empty()) {
            continue;
        }
        place(program, tree, context);
        for (UploadedModel::Part& part :
             levels[std::min<std::size_t>(tree.detail.barkLevel, levels.size() - 1)]->parts) {
            if (part.texture) {
                program.set("picture", *part.texture);
            }
            part.mesh.draw();
        }
    }
}

void TreePass::drawLeaves(const FrameContext& context, Programs& programs, Quads& quads) {
    Program& program = programs.use("leaf", "", context);
    for (const Seen& tree : treesInView(context)) {
        place(program, tree, context);
        const auto& groups = m_pack->species[tree.species].groups;
        for (std::size_t index = 0; index < groups.size(); ++index) {
            const Pack::LeafGroup& group = groups[index];
            program.set("leaves", *m_species[tree.species].groups[index].leaves);
            program.set("colors", *m_species[tree.species].groups[index].sheet);
            program.setCellsOf(*group.sheet);
            program.set("leafStride", tree.detail.leafStride);
            program.set("leafSize", glm::vec2(group.size) * tree.detail.leafScale);
            program.set("facing", static_cast<int>(group.facing));
            program.set("upright", group.upright);
            program.set("guardSine", std::sin(guardBand(group.guardAngle)));
            program.set("firstColor", unitColor(group.color));
            program.set("secondColor", unitColor(group.secondColor));
            quads.draw((group.leaves.size() + tree.detail.leafStride - 1) / tree.detail.leafStride);
        }
    }
}

} // namespace grandstand
