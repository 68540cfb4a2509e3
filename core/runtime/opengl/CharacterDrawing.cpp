#include "core/runtime/opengl/CharacterDrawing.h"

namespace grandstand {
namespace {

/// In texels, as `posePacking.glsl` has them.
constexpr int poseWidth = 16;
constexpr int poseHeading = 9;
constexpr int posesAcross = tableWidth / poseWidth;

int rowsPerPoseOf(const PackCharacters& characters) {
    int bones = 0;
    for (const PackCharacter& character : characters.all) {
        bones = std::max(bones, character.bones);
    }
    return (poseHeading + 3 * bones + poseWidth - 1) / poseWidth;
}

} // namespace

int poseRowsOf(const Pack::Crowd& crowd) {
    return (static_cast<int>(mostMeshesOf(crowd)) + posesAcross - 1) / posesAcross * rowsPerPoseOf(crowd.characters);
}

void CharacterDrawing::setBatches(const Batches& batches, const StatePass& states) {
    m_batches = &batches;
    m_states = &states;
    m_rowsPerPose = rowsPerPoseOf(batches.pack->crowd.characters);
    m_seats = std::make_shared<ShaderTable>(
        tableOf("meshSeats", TexelFormat::WordPair, std::vector<MeshSeat>(mostMeshesOf(batches.pack->crowd))));
    m_seats->use = ShaderTable::Use::EveryFrame;
}

void CharacterDrawing::listNeeds(DrawingNeeds& needs) const {
    needs.shaders.insert(needs.shaders.end(), {&m_poses, &m_meshes});
    needs.tables.push_back(m_seats);
}

void CharacterDrawing::useWithTables(DrawSink& sink, const Shader& shader) const {
    sink.use(shader);
    std::ranges::for_each(m_batches->meshes->tables, [&](const Shared<ShaderTable>& table) { sink.bind(table); });
    sink.set("poseRows", glm::ivec2(m_states->places()->height, m_rowsPerPose));
}

void CharacterDrawing::drawPoses(DrawSink& sink, const MeshChoice& choice, const FrameTables& frame) {
    if (choice.seats().empty()) {
        return;
    }
    std::ranges::copy(std::as_bytes(choice.seats()), m_seats->texels.begin());
    useWithTables(sink, m_poses);
    std::ranges::for_each(frame.tables(), [&](const Shared<ShaderTable>& table) { sink.bind(table); });
    sink.bind(m_seats);
    sink.set("meshRange", choice.range());
    sink.set("stateRows", m_states->states()->height);
    sink.drawQuads(choice.seats().size());
}

void CharacterDrawing::drawMeshes(DrawSink& sink, const MeshChoice& choice) const {
    if (choice.seats().empty()) {
        return;
    }
    useWithTables(sink, m_meshes);
    sink.bind(m_batches->meshes->atlas);
    sink.bind(m_states->states());
    for (const MeshDraw& draw : choice.draws()) {
        sink.set("firstInstance", static_cast<int>(draw.first));
        sink.drawCharacters(draw);
    }
}

} // namespace grandstand
