#include "preview/TreePass.h"

#include "core/runtime/Gaze.h"
#include "core/runtime/Wind.h"

#include <glm/matrix.hpp>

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
std::size_t impostorIndex(const Pack::Species& species, const FrameContext& context) {
    return std::ranges::find(species.impostors, context.scenario.conditions.season, &Impostor::season) -
           species.impostors.begin();
}

glm::vec3 inTreeSpace(const glm::mat4& model, glm::vec3 direction) {
    return unitOr(direction * glm::mat3(model), {0, 0, 1});
}

} // namespace

void TreePass::setPack(const Pack& pack) {
    const auto colorsOf = [&](const Sheet& sheet) {
        return m_textures.get(&sheet.color, [&](Texture& texture) { texture.setSheetColors(sheet); });
    };
    const auto recordsOf = [&](const Texture::Layout& layout, const auto& records) {
        return m_textures.get(&*records, [&](Texture& texture) { texture.setRecords(layout, *records); });
    };
    std::vector<UploadedSpecies> all;
    for (const Pack::Species& species : pack.species) {
        UploadedSpecies& uploaded = all.emplace_back();
        for (const Piece& level : species.bark) {
            uploaded.bark.push_back(m_models.get(*level.model));
        }
        for (const Pack::LeafGroup& group : species.groups) {
            uploaded.groups.push_back(
                {colorsOf(*group.sheet), recordsOf(Texture::wordTriples, group.leaves),
                 group.corners.size() > 0 ? recordsOf(Texture::wordQuads, group.corners) : nullptr, definesOf(group)});
        }
        for (const Impostor& impostor : species.impostors) {
            const Sheet& sheet = *impostor.sheet;
            uploaded.impostors.push_back({colorsOf(sheet), m_textures.get(&sheet.mask, [&](Texture& texture) {
                                              texture.setSheetMasks(sheet);
                                          })});
        }
    }
    m_pack = &pack;
    m_species = std::move(all);
    m_trees.clear();
    for (const TreeRecord& tree : pack.trees) {
        const glm::mat4 model = placement(tree.position, glm::radians(tree.yawDegrees), tree.scale);
        m_trees.push_back({&tree, model, transformed(pack.species[tree.species].bounds, model)});
    }
    m_models.forgetUnused();
    m_textures.forgetUnused();
}

void TreePass::chooseLevels(const FrameContext& context) {
    const Frame& frame = context.frame;
    const float focalLength = static_cast<float>(frame.size.y) / 2 / std::tan(glm::radians(frame.view.fov) / 2);
    m_seen.clear();
    for (const Placed& tree : m_trees) {
        if (!isInView(context.viewProjection, tree.bounds)) {
            continue;
        }
        const Pack::Species& species = speciesOf(tree);
        const float distance = glm::distance(frame.view.eye, tree.bounds.center());
        const float reach =
            (species.hull.radius > 0 ? reachOf(species.hull) : species.bounds.radius()) * tree.record->scale;
        const int level =
            frame.treeLevel.value_or(distance < 2 * reach ? 0 : detailLevel(reach * focalLength / distance));
        const bool hasImpostor = impostorIndex(species, context) < species.impostors.size();
        m_seen.push_back({&tree, distance, std::min(level, hasImpostor ? impostorLevel : meshLevelCount - 1)});
    }
    std::ranges::stable_sort(m_seen, {}, &Seen::distance);
}

void TreePass::place(Program& program, const Placed& tree, const FrameContext& context) const {
    const TreeWind wind =
        windOn(speciesOf(tree), *tree.record, windAt(context.scenario.conditions, context.frame.time));
    program.set("model", tree.model);
    program.set("treeHeight", wind.height);
    program.set("swayForce", wind.force);
    program.set("swayPhases", wind.phases);
}

void TreePass::drawBark(const FrameContext& context, Programs& programs) {
    Program& program = programs.use("mesh", "SWAYING TEXTURED", context);
    for (const auto& [tree, distance, level] : m_seen) {
        const auto& levels = m_species[tree->record->species].bark;
        if (levels.empty() || level == impostorLevel) {
            continue;
        }
        place(program, *tree, context);
        for (UploadedModel::Part& part : levels[std::min<std::size_t>(level, levels.size() - 1)]->parts) {
            if (part.texture) {
                program.set("picture", *part.texture);
            }
            part.mesh.draw();
        }
    }
}

void TreePass::drawLeaves(const Seen& seen, const FrameContext& context, Programs& programs, Quads& quads) const {
    const Placed& tree = *seen.tree;
    const Frame& frame = context.frame;
    for (std::size_t index = 0; const Pack::LeafGroup& group : speciesOf(tree).groups) {
        const UploadedGroup& uploaded = m_species[tree.record->species].groups[index++];
        const SeasonLook& look = group.lookIn(context.scenario.conditions.season);
        if (look.share <= 0) {
            continue;
        }
        Program& program = programs.use(
            "leaf", uploaded.defines + (frame.leaves == LeafDisplay::Guarded ? " MARK_GUARDED" : ""), context);
        place(program, tree, context);
        program.set("localEye", glm::vec3(glm::inverse(tree.model) * glm::vec4(frame.view.eye, 1)));
        program.set("localBack", inTreeSpace(tree.model, frame.view.axes()[2]));
        program.set("leaves", *uploaded.leaves);
        program.set("colors", *uploaded.sheet);
        if (uploaded.corners) {
            program.set("corners", *uploaded.corners);
        }
        program.setCellsOf(*group.sheet);
        const LeafLevel& level = group.levels[seen.level];
        program.set("leafCount", static_cast<int>(group.leaves.size()));
        program.set("leafSize", glm::vec2(group.size));
        program.set("halvings", level.halvings);
        program.set("leafScale", level.scale);
        program.set("guardSine", std::sin(guardBand(group.guardAngle)));
        program.set("spreadAngles", glm::radians(glm::vec2(group.spreadAcross, group.spreadUp)));
        program.set("firstColor", unitColor(group.color));
        program.set("secondColor", unitColor(group.secondColor));
        program.set("seasonShare", look.share);
        program.set("seasonTurn", look.turn);
        program.set("seasonColor", unitColor(look.color));
        quads.draw(slotCount(group.leaves.size(), level.halvings));
    }
}

void TreePass::drawCard(Program& program, const Placed& tree, glm::vec3 back, const FrameContext& context,
                        Quads& quads) const {
    const Pack::Species& species = speciesOf(tree);
    const std::size_t index = impostorIndex(species, context) % species.impostors.size();
    const UploadedImpostor& uploaded = m_species[tree.record->species].impostors[index];
    const ImpostorCard card = impostorCard(species.hull, inTreeSpace(tree.model, back));
    place(program, tree, context);
    program.set("colors", *uploaded.colors);
    program.set("normals", *uploaded.normals);
    program.setCellsOf(*species.impostors[index].sheet);
    program.set("cardCenter", species.hull.center);
    program.set("cardToRight", card.toRight);
    program.set("cardToTop", card.toTop);
    program.set("cardView", card.view);
    quads.draw(1);
}

void TreePass::drawFoliage(const FrameContext& context, Programs& programs, Quads& quads) {
    for (const Seen& seen : m_seen) {
        if (seen.level < impostorLevel && context.frame.leaves != LeafDisplay::Hidden) {
            drawLeaves(seen, context, programs, quads);
        }
    }
    Program& program = programs.use("impostor", "", context);
    for (const auto& [tree, distance, level] : m_seen) {
        if (level == impostorLevel) {
            drawCard(program, *tree, context.frame.view.eye - tree->bounds.center(), context, quads);
        }
    }
}

void TreePass::drawCasters(const FrameContext& context, Programs& programs, Quads& quads) {
    Program& program = programs.use("impostor", "CASTING", context);
    for (const Placed& tree : m_trees) {
        if (!speciesOf(tree).impostors.empty() && isInView(context.viewProjection, tree.bounds)) {
            drawCard(program, tree, context.light.sunDirection, context, quads);
        }
    }
}

} // namespace grandstand
