#include "preview/CrowdPass.h"

#include "core/runtime/Gaze.h"
#include "preview/Inspection.h"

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
    m_textures.update(pack.crowd, m_crowd);
    m_crowd = &pack.crowd;
    m_player.emplace(pack.crowd);
    m_goals.clear();
    for (const Pack::Scenario& scenario : pack.scenarios) {
        m_goals.push_back(goalsAmong(*scenario.match.events));
    }
}

void CrowdPass::findChunksInView(const FrameContext& context) {
    const glm::vec3 eye = context.frame.view.eye;
    m_seen.clear();
    for (const Chunk& chunk : m_textures.chunks) {
        if (isInView(context.viewProjection, chunk.bounds)) {
            m_seen.push_back(
                {chunk.bounds.distanceTo(eye), &chunk, context.frame.form.value_or(chooseForm(chunk, eye))});
        }
    }
    std::ranges::stable_sort(m_seen, {}, &Seen::distance);
}

void CrowdPass::setSeats(Program& program) const {
    program.set("seats", m_textures.seats);
    program.set("places", m_textures.places);
    program.set("blocks", m_textures.blocks);
}

void CrowdPass::setMarks(Program& program, const Frame& frame) {
    std::array<glm::vec4, maxRegions> colors{};
    for (std::size_t index = 0; index < colors.size(); ++index) {
        // A region's variants share its name, and take its colour.
        const auto& regions = m_crowd->regions;
        const bool isRegion = frame.inspection == Inspection::Regions && index < regions.size();
        const std::size_t mark =
            isRegion ? std::ranges::find(regions, regions[index].name, &Pack::Region::name) - regions.begin() : index;
        colors[index] = {unitColor(markOf(frame, mark)), 1};
    }
    m_marks.setTable(Texture::floatQuads, colors.size(), 1, colors.data());
    program.set("marks", m_marks);
    program.set("markedBy", static_cast<int>(frame.inspection) - static_cast<int>(Inspection::Regions));
}

void CrowdPass::setFrame(Program& program, const FrameContext& context) {
    const Pack::Crowd& crowd = *m_crowd;
    const Frame& frame = context.frame;
    const MatchRecording& match = context.scenario.match;
    const CrowdFrame& now = m_player->evaluate({{*match.events, m_goals[frame.scenario], *match.ball},
                                                context.scenario.conditions,
                                                frame.time,
                                                frame.view.eye,
                                                frame.heldMode});
    m_modes.setTable(Texture::floatQuads, sizeof(ModeFrame) / sizeof(glm::vec4), static_cast<int>(now.modes.size()),
                     now.modes.data());
    m_regions.setTable(Texture::floatQuads, sizeof(RegionFrame) / sizeof(glm::vec4),
                       static_cast<int>(now.regions.size()), now.regions.data());
    setSeats(program);
    program.set("modes", m_modes);
    program.set("regions", m_regions);
    program.set("persons", m_textures.persons);
    program.set("spriteTops", m_textures.spriteTops);
    program.set("display", m_textures.display);
    program.set("restMode", crowd.restMode);
    program.set("waveMode", crowd.waveMode);
    program.set("crest", now.crest);
    program.set("waveSharpness", crowd.waveKind == WaveKind::Pulse ? crowd.waveLap / crowd.waveWidth / 2 : 1);
    program.set("personalDelay", crowd.personalDelay);
    program.set("focus", now.focus);
    program.set("turnLimit", glm::radians(crowd.turnLimit));
    program.set("guardAngle", guardBand(crowd.guardAngle));
    program.set("restsTowardsCenter", crowd.restDirection == RestDirection::Center);
    program.set("blockSharesYaw", crowd.blockSharesYaw);
}

void CrowdPass::evaluate(const FrameContext& context, Programs& programs, Quads& quads) {
    findChunksInView(context);
    if (m_seen.empty()) {
        return;
    }
    std::vector<bool> rowsNeeded(m_textures.stateRows);
    for (const Seen& seen : m_seen) {
        const std::size_t first =
            seen.chunk->seats.first + (seen.form == CardForm::RakeStrip ? m_crowd->seats.size() : 0);
        for (std::size_t row = first / Texture::recordsAcross;
             row * Texture::recordsAcross < first + seen.chunk->seats.count; ++row) {
            rowsNeeded[row] = true;
        }
    }
    gl().glBindFramebuffer(GL_FRAMEBUFFER, m_stateFramebuffer);
    gl().glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, m_textures.states.id(), 0);
    gl().glViewport(0, 0, Texture::recordsAcross, m_textures.stateRows);
    Program& program = programs.use("spectators", marksPeople(context.frame) ? "MARKED" : "", context);
    if (marksPeople(context.frame)) {
        setMarks(program, context.frame);
    }
    setFrame(program, context);
    for (auto last = rowsNeeded.begin(); last != rowsNeeded.end();) {
        const auto first = std::find(last, rowsNeeded.end(), true);
        last = std::find(first, rowsNeeded.end(), false);
        program.set("rowSpan", glm::vec2(first - rowsNeeded.begin(), last - rowsNeeded.begin()) /
                                   static_cast<float>(m_textures.stateRows));
        quads.draw(1);
    }
}

void CrowdPass::draw(const FrameContext& context, Programs& programs, Quads& quads) {
    if (m_seen.empty()) {
        return;
    }
    const std::string inspected = marksPeople(context.frame)                      ? "MARKED"
                                  : context.frame.inspection == Inspection::Cards ? "OUTLINED"
                                                                                  : "";
    for (const bool shared : {false, true}) {
        Program& program = programs.use("card", inspected + (shared ? " SHARED" : ""), context);
        setSeats(program);
        program.set("cards", m_textures.cards);
        program.set("states", m_textures.states);
        program.set("colors", m_textures.colors);
        program.set("masks", m_textures.masks);
        program.setCellsOf(*m_crowd->sheet);
        program.set("crowdTint", context.light.crowdTint);
        for (const Seen& seen : m_seen) {
            if ((seen.form != CardForm::Single) == shared) {
                const CardRange cards = seen.chunk->cards[static_cast<std::size_t>(seen.form)];
                program.set("outlineColor", unitColor(markOf(context.frame, 1 + static_cast<std::size_t>(seen.form))));
                program.set("firstCard", static_cast<int>(cards.first));
                quads.draw(cards.count);
            }
        }
    }
}

} // namespace grandstand
