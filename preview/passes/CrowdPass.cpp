#include "preview/passes/CrowdPass.h"

#include "core/runtime/drawing/FrustumCulling.h"
#include "core/runtime/pack/PackLimits.h"
#include "preview/gl/DriverChecks.h"
#include "preview/passes/InspectionOverlays.h"
#include "preview/software/SpriteGrid.h"

namespace grandstand {

namespace {

bool marksPeople(const Frame& frame) {
    return frame.inspection >= Inspection::Regions && frame.inspection <= Inspection::Modes;
}

} // namespace

CrowdPass::CrowdPass() {
    gl().glGenFramebuffers(1, &m_stateFramebuffer);
}

CrowdPass::~CrowdPass() {
    gl().glDeleteFramebuffers(1, &m_stateFramebuffer);
}

void CrowdPass::setBatches(const Batches& batches, const Pack::Crowd* before) {
    m_crowd = &batches.pack->crowd;
    m_billboards.setBatches(batches, before);
    m_slabs.setBatches(batches, m_billboards);
}

void CrowdPass::setMarks(Program& program, const Frame& frame) {
    std::vector<glm::vec4> colors(maxRegions);
    for (std::size_t index = 0; index < colors.size(); ++index) {
        // A region's variants share its name, and take its colour.
        const auto& regions = m_crowd->regions;
        const bool isRegion = frame.inspection == Inspection::Regions && index < regions.size();
        const std::size_t mark =
            isRegion ? std::ranges::find(regions, regions[index].name, &Pack::Region::name) - regions.begin() : index;
        colors[index] = {unitColor(markOf(frame, mark)), 1};
    }
    m_marks.setTable(tableOf("marks", TexelFormat::Floats, colors, maxRegions));
    program.set("marks", m_marks);
    program.set("markedBy", static_cast<int>(frame.inspection) - static_cast<int>(Inspection::Regions));
}

/// `level`, or a finer one if some billboard needs it.
int CrowdPass::finestLevelSeen(std::span<const CrowdDrawing::BlockDraw> draws, const FrameContext& context,
                               int level) const {
    const auto scale = static_cast<float>(std::ranges::max(m_crowd->persons, {}, &Pack::Person::scale).scale);
    // Perspective enlarges the corners of a picture, here one three times as wide as it is high.
    const float enlarged = std::pow(1 + 10 * std::pow(std::tan(glm::radians(context.view.fov) / 2), 2.0F), 0.75F);
    const auto levelAt = [&](float distance) {
        const float pixelsPerCell = context.pixelsPerMetre(distance) * enlarged * scale;
        return std::max(
            0, static_cast<int>(std::lround(std::log2(static_cast<float>(m_crowd->atlas->cellWidth) / pixelsPerCell))));
    };
    constexpr float bodyRadius = 1.5F;
    constexpr float bodyHeight = 3.5F;
    const glm::vec3 reach = scale * glm::vec3(bodyRadius, bodyHeight, bodyRadius);
    for (const CrowdDrawing::BlockDraw& draw : draws) {
        if (levelAt(draw.distance) >= level) {
            break;
        }
        // A camera that stands among the seats is close to their blocks, though it may see nobody near.
        const BillboardRange seats = m_billboards.blocks()[draw.block].seats;
        for (const SeatRecord& seat : std::span(*m_crowd->seats).subspan(seats.first, seats.count)) {
            const glm::vec3 foot = m_crowd->blocks[draw.block].positionOf(seat);
            const Bounds body{foot - reach * glm::vec3(1, 0, 1), foot + reach};
            level = isInView(context.viewProjection, body) ? std::min(level, levelAt(body.distanceTo(context.view.eye)))
                                                           : level;
        }
    }
    return level;
}

void CrowdPass::bindTarget(const Shared<ShaderTable>& states, TextureUploads& textures) const {
    gl().glBindFramebuffer(GL_FRAMEBUFFER, m_stateFramebuffer);
    gl().glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, textures.of(states).id(), 0);
    requireCompleteFramebuffer("the table of spectators");
    gl().glViewport(0, 0, states->width, states->height);
}

void CrowdPass::drawStates(const FrameContext& context, const Culling& culling, const FrameTables& tables,
                           GlSink& sink) {
    const Frame& frame = context.frame;
    std::vector<CrowdDrawing::BlockDraw>& draws = m_billboards.chooseForms(culling, context);
    m_slabs.takeFrom(draws, context);
    for (CrowdDrawing::BlockDraw& draw : draws) {
        draw.form = frame.form.value_or(draw.form);
    }
    const GlSink plain =
        sink.withDefines(std::string("SETTINGS_RELAYED") + (m_crowd->blockSharesYaw ? "" : " OWN_YAWS") +
                         (m_crowd->restDirection == RestDirection::Row ? " RESTS_ALONG_ROW" : ""));
    const auto marking = [&](const GlSink& unmarked) {
        return marksPeople(frame) ? unmarked.withDefines("MARKED", [&](Program& program) { setMarks(program, frame); })
                                  : unmarked;
    };
    GlSink states = marking(plain);
    m_meshes = frame.form || frame.forcesSlabs ? nullptr : &culling.meshes();
    const float meshReach = m_meshes != nullptr ? m_meshes->range().y : 0;
    if (meshReach > 0) {
        GlSink poses = marking(sink);
        bindTarget(m_billboards.states(), sink.textures());
        m_billboards.characters().drawPoses(poses, *m_meshes, tables);
    }
    if (!draws.empty()) {
        const Shared<Atlas>& atlas = m_crowd->atlas;
        const int uploaded = sink.textures().firstLevelOf(atlas).value_or(finestSlabLevel(*atlas));
        sink.textures().require(atlas, finestLevelSeen(draws, context, uploaded));
        bindTarget(m_billboards.states(), sink.textures());
        m_billboards.drawStates(states, tables, meshReach);
    }
    if (m_slabs.isAnyInView()) {
        bindTarget(m_slabs.states(), sink.textures());
        m_slabs.drawStates(states, tables, meshReach);
    }
}

void CrowdPass::drawMeshes(GlSink& sink) {
    if (m_meshes != nullptr) {
        m_billboards.characters().drawMeshes(sink, *m_meshes);
    }
}

void CrowdPass::draw(const FrameContext& context, GlSink& sink) {
    if (context.frame.inspection != Inspection::Billboards) {
        GlSink marking = sink.withDefines("MARKED");
        drawMeshes(marksPeople(context.frame) ? marking : sink);
        m_billboards.drawBillboards(marksPeople(context.frame) ? marking : sink);
        m_slabs.draw(marksPeople(context.frame) ? marking : sink, context);
        return;
    }
    // The forms' marks count from 1.
    std::size_t mark = 0;
    const auto nextOutlining = [&] {
        return sink.withDefines("OUTLINED", [color = unitColor(markOf(context.frame, ++mark))](Program& program) {
            program.set("outlineColor", color);
        });
    };
    for (const BillboardForm form : {BillboardForm::Single, BillboardForm::Bench, BillboardForm::RakeStrip}) {
        GlSink outlining = nextOutlining();
        m_billboards.drawBillboards(outlining, form);
    }
    GlSink outlining = nextOutlining();
    m_slabs.draw(outlining, context);
    GlSink tinting = nextOutlining();
    drawMeshes(tinting);
}

} // namespace grandstand
