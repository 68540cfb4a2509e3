#include "preview/passes/CrowdPass.h"

#include "core/runtime/pack/PackLimits.h"
#include "preview/gl/DriverChecks.h"
#include "preview/passes/InspectionOverlays.h"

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

void CrowdPass::setPack(const Pack& pack) {
    m_drawing.setCrowd(pack.crowd);
    m_crowd = &pack.crowd;
    m_player.emplace(pack.crowd);
    m_goals.clear();
    for (const Pack::Scenario& scenario : pack.scenarios) {
        m_goals.push_back(goalsAmong(*scenario.match.events));
    }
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
    m_marks = tableOf(TexelFormat::FloatQuad, colors, maxRegions);
    program.set("marks", Texture::of(m_marks, "marks"));
    program.set("markedBy", static_cast<int>(frame.inspection) - static_cast<int>(Inspection::Regions));
}

void CrowdPass::evaluate(const FrameContext& context, GlSink& sink) {
    const Frame& frame = context.frame;
    m_drawing.cull(context, frame.form);
    if (!m_drawing.isAnyInView()) {
        return;
    }
    m_drawing.fitLevelsTo(context);
    const MatchRecording& match = context.scenario.match;
    const CrowdFrame& now = m_player->evaluate({.inputs = {*match.events, m_goals[frame.scenario], *match.ball},
                                                .conditions = context.scenario.conditions,
                                                .time = frame.time,
                                                .eye = frame.view.eye,
                                                .heldMode = frame.heldMode});
    const TextureData& states = m_drawing.states();
    gl().glBindFramebuffer(GL_FRAMEBUFFER, m_stateFramebuffer);
    gl().glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D,
                                Texture::of(states, "spectators").id(), 0);
    requireCompleteFramebuffer("the table of spectators");
    gl().glViewport(0, 0, states.width, states.height);
    GlSink marking = sink.inspecting("MARKED", [&](Program& program) { setMarks(program, frame); });
    m_drawing.drawStates(marksPeople(frame) ? marking : sink, now);
}

void CrowdPass::draw(const FrameContext& context, GlSink& sink) const {
    if (context.frame.inspection != Inspection::Billboards) {
        GlSink marking = sink.inspecting("MARKED");
        m_drawing.drawBillboards(marksPeople(context.frame) ? marking : sink, context);
        return;
    }
    for (const BillboardForm form :
         {BillboardForm::Single, BillboardForm::Bench, BillboardForm::RakeStrip, BillboardForm::Slab}) {
        GlSink outlining = sink.inspecting("OUTLINED", [&](Program& program) {
            program.set("outlineColor", unitColor(markOf(context.frame, 1 + static_cast<std::size_t>(form))));
        });
        m_drawing.drawBillboards(outlining, context, form);
    }
}

} // namespace grandstand
