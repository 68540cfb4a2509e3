#pragma once

#include "core/runtime/batches/CullingView.h"
#include "core/runtime/tables/PeopleBounds.h"

namespace grandstand {

/// One instance of a character's mesh. Uploads as one RG32UI texel.
struct MeshSeat {
    std::uint32_t seat = 0;
    std::uint32_t block = 0;
};

/// One instanced draw.
struct MeshDraw {
    std::uint32_t character = 0;
    std::uint32_t level = 0;
    /// Its instances among `MeshChoice::seats()`.
    std::uint32_t first = 0;
    std::uint32_t count = 0;
};

/// The most instances that a view of `crowd` can have.
std::size_t mostMeshesOf(const Pack::Crowd& crowd);

/// Chooses the people whom one view draws as meshes: the nearest characters that are large enough on the screen. Only
/// the constructor allocates.
class MeshChoice {
public:
    /// `crowd` must outlive this.
    explicit MeshChoice(const Pack::Crowd& crowd);

    /// `hiddenBlocks` is empty, or has a flag for each block.
    void choose(const CullingView& view, const std::vector<bool>& hiddenBlocks = {});
    void clear();

    /// The shader library's `meshRange`. Its y is the reach, which is 0 where nobody is chosen.
    glm::vec2 range() const { return m_range; }
    /// The finest level first.
    std::span<const MeshDraw> draws() const { return m_draws; }
    /// Those of one draw are together, nearest first. The shader leaves out any that is empty.
    std::span<const MeshSeat> seats() const { return m_seats; }

private:
    struct BlockSeats {
        /// Round the points to which distances are taken.
        Bounds centers;
        std::uint32_t first = 0;
        std::uint32_t count = 0;
    };

    struct Candidate {
        std::uint32_t level = 0;
        std::uint32_t character = 0;
        float distance = 0;
        std::uint32_t seat = 0;
        std::uint32_t block = 0;

        auto operator<=>(const Candidate&) const = default;
    };

    Bounds bodyOf(std::uint32_t block, std::uint32_t seat) const;
    /// Leaves the nearest within `limit`, in order, and one more than `most` where there are that many.
    void findNearest(const CullingView& view, std::size_t most, float limit, const std::vector<bool>& hiddenBlocks);
    void listDraws(const CullingView& view);

    const Pack::Crowd& m_crowd;
    PeopleBounds::Cylinder m_body;
    std::vector<BlockSeats> m_blocks;
    std::vector<Candidate> m_candidates;
    std::vector<MeshSeat> m_seats;
    std::vector<MeshDraw> m_draws;
    glm::vec2 m_range{0};
};

} // namespace grandstand
