#include "preview/passes/ShadowMap.h"

#include "core/performance/CacheKey.h"
#include "core/runtime/opengl/SunView.h"
#include "preview/gl/DriverChecks.h"

#include <bit>
#include <utility>

namespace grandstand {
namespace {

/// In texels.
constexpr int bestShadowSide = 4096;
constexpr int fastShadowSide = 2048;

} // namespace

ShadowMap::ShadowMap() {
    gl().glGenFramebuffers(1, &m_framebuffer);
}

ShadowMap::~ShadowMap() {
    gl().glDeleteFramebuffers(1, &m_framebuffer);
}

void ShadowMap::setPack(const Batches& batches, const Bounds& scenery) {
    const Pack& pack = *batches.pack;
    CacheKey key;
    const auto addAddress = [&](const void* address) { key.add(std::bit_cast<std::uintptr_t>(address)); };
    for (const Piece& piece : pack.scenery) {
        addAddress(piece.model.get());
        key.add(piece.transform);
    }
    m_casters = shadowCastersOf(batches, scenery);
    for (const TreeRecord& tree : pack.trees) {
        const Pack::Species& species = pack.species[tree.species];
        addAddress(species.impostors.empty() ? nullptr : species.impostors.front().atlas.get());
        key.add(tree.position).add(tree.yawDegrees).add(tree.scale);
    }
    key.add(m_casters);
    // An address may be used again two packs later, so a change has to be remembered until the next drawing.
    if (std::exchange(m_castersKey, key.value()) != key.value()) {
        m_drawnKey = 0;
    }
}

SunShadow ShadowMap::update(const FrameContext& context, const std::function<void(const FrameContext&)>& drawCasters) {
    const Lighting& light = context.light;
    const std::optional<SunView> sun = sunViewOf(m_casters, light);
    if (!sun) {
        return {};
    }
    const int side = std::min(context.multisampled() ? bestShadowSide : fastShadowSide, largestFramebufferSide());
    const std::uint64_t key =
        CacheKey().add(light.sunDirection).add(context.scenario.conditions.season).add(side).value();
    if (std::exchange(m_drawnKey, key) == key) {
        return m_shadow;
    }
    gl().glBindFramebuffer(GL_FRAMEBUFFER, m_framebuffer);
    if (std::exchange(m_side, side) != side) {
        m_depths.setDepths(side);
        gl().glFramebufferTexture2D(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_TEXTURE_2D, m_depths.id(), 0);
        constexpr GLenum noColor = GL_NONE;
        gl().glDrawBuffers(1, &noColor);
        gl().glReadBuffer(GL_NONE);
        requireCompleteFramebuffer("the shadow map");
    }
    // The outermost texels stay clear, and light whatever lies beyond them.
    gl().glViewport(0, 0, side, side);
    gl().glDepthMask(GL_TRUE);
    gl().glClear(GL_DEPTH_BUFFER_BIT);
    gl().glScissor(1, 1, side - 2, side - 2);
    constexpr float slopeBias = 1.5F;
    constexpr float constantBias = 2;
    gl().glPolygonOffset(slopeBias, constantBias);
    constexpr std::array<GLenum, 3> capabilities{GL_DEPTH_TEST, GL_SCISSOR_TEST, GL_POLYGON_OFFSET_FILL};
    std::ranges::for_each(capabilities, [](GLenum each) { gl().glEnable(each); });
    // Still and single-sampled, so that the map is the same whichever frame asked for it first.
    const Frame still{.quality = Quality::Fast};
    Pack::Scenario calm{.conditions = context.scenario.conditions};
    calm.conditions.windStrength = 0;
    drawCasters({{static_cast<const CullingView&>(*sun), light}, still, calm});
    std::ranges::for_each(capabilities, [](GLenum each) { gl().glDisable(each); });
    m_shadow = {.map = &m_depths, .fromWorld = sun->toShadowMap, .texelMetres = sun->extent / static_cast<float>(side)};
    return m_shadow;
}

} // namespace grandstand
