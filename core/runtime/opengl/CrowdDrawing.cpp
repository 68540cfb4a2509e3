#include "core/runtime/opengl/CrowdDrawing.h"

namespace grandstand {
namespace {

bool sameBillboards(const Pack::Crowd& first, const Pack::Crowd& second) {
    const auto sameBlock = [](const Pack::Block& one, const Pack::Block& other) {
        return one.rows == other.rows && one.origin == other.origin && one.step == other.step;
    };
    const auto sameSeat = [](const SeatRecord& one, const SeatRecord& other) {
        return one.offset == other.offset && one.yaw == other.yaw && one.person() == other.person();
    };
    const auto samePerson = [&](const Pack::Person& one, const Pack::Person& other) {
        return one.isCharacter() == other.isCharacter() &&
               widthOf(one, first.characters) == widthOf(other, second.characters);
    };
    return first.benchSize == second.benchSize && first.sharesNearBillboards == second.sharesNearBillboards &&
           first.links.isSameAs(second.links) && std::ranges::equal(first.blocks, second.blocks, sameBlock) &&
           std::ranges::equal(first.persons, second.persons, samePerson) && poseRowsOf(first) == poseRowsOf(second) &&
           (first.seats.isSameAs(second.seats) || std::ranges::equal(first.seats, second.seats, sameSeat));
}

} // namespace

std::string definesForPeopleOf(const Pack::Crowd& crowd) {
    const auto characters = std::ranges::count_if(crowd.persons, &Pack::Person::isCharacter);
    return characters == 0 ? "GS_NO_CHARACTERS" : characters == std::ssize(crowd.persons) ? "GS_NO_FLAT_ART" : "";
}

void CrowdDrawing::setBatches(const Batches& batches, const Pack::Crowd* before) {
    m_batches = &batches;
    m_draws.clear();
    if (before == nullptr || !sameBillboards(batches.pack->crowd, *before)) {
        BillboardLayout layout = layOutBillboards(batches.pack->crowd);
        const std::string defines = definesForPeopleOf(batches.pack->crowd);
        m_singleBillboard = {"billboard", defines};
        m_sharedBillboard = {"bench", defines};
        m_statePass = StatePass(layout.places, {"spectators", defines}, poseRowsOf(batches.pack->crowd));
        m_billboards = share(tableOf("billboards", TexelFormat::WordQuad, layout.billboards));
        m_blocks = std::move(layout.blocks);
        m_draws.reserve(m_blocks.size());
    }
    m_characters.setBatches(batches, m_statePass);
}

void CrowdDrawing::listNeeds(DrawingNeeds& needs) const {
    needs.shaders.insert(needs.shaders.end(), {&m_statePass.shader(), &m_singleBillboard, &m_sharedBillboard});
    needs.tables.insert(needs.tables.end(), {states(), m_statePass.places(), m_billboards});
}

std::vector<CrowdDrawing::BlockDraw>& CrowdDrawing::chooseForms(const Culling& culling, const CullingView& view) {
    m_draws.clear();
    for (const VisibleBatch& visible : culling.visible()) {
        if (const Batch& batch = m_batches->all[visible.batch]; batch.kind == BatchKind::Spectators) {
            m_draws.push_back({.block = batch.source,
                               .form = chooseForm(m_blocks[batch.source], view.view.eye, view.pixelsPerMetre(1)),
                               .distance = visible.distance});
        }
    }
    return m_draws;
}

void CrowdDrawing::drawStates(DrawSink& sink, const FrameTables& frame, float meshReach) {
    const auto allSeats = static_cast<std::uint32_t>(m_batches->pack->crowd.seats.size());
    for (const BlockDraw& draw : m_draws) {
        const BillboardRange seats = m_blocks[draw.block].seats;
        m_statePass.include({seats.first + (draw.form == BillboardForm::RakeStrip ? allSeats : 0), seats.count});
    }
    if (!m_draws.empty()) {
        m_statePass.draw(sink, m_batches->all.front(), frame, meshReach);
    }
}

void CrowdDrawing::drawBillboards(DrawSink& sink, std::optional<BillboardForm> only) const {
    for (const Shader* shader : {&m_singleBillboard, &m_sharedBillboard}) {
        bool inUse = false;
        for (const BlockDraw& draw : m_draws) {
            if ((draw.form == BillboardForm::Single) != (shader == &m_singleBillboard) ||
                draw.form != only.value_or(draw.form)) {
                continue;
            }
            if (const Batch& batch = m_batches->all[draw.block]; !std::exchange(inUse, true)) {
                sink.use(*shader);
                std::ranges::for_each(batch.tables, [&](const Shared<ShaderTable>& table) { sink.bind(table); });
                sink.bind(batch.atlas);
                sink.bind(m_statePass.places());
                sink.bind(m_billboards);
                sink.bind(states());
            }
            const BillboardRange billboards = m_blocks[draw.block].billboardsIn(draw.form);
            sink.set("block", static_cast<int>(draw.block));
            sink.set("firstBillboard", static_cast<int>(billboards.first));
            sink.drawQuads(billboards.count);
        }
    }
}

} // namespace grandstand
