#pragma once

#include "core/characters/surface/DetailLevel.h"
#include "core/characters/surface/Quadric.h"

#include <queue>

namespace grandstand {

/// Takes a mesh down to a few hundred triangles by quadrics that are weighted by area. meshoptimizer
/// cannot go so far: it keeps every seam and buckle, and gives up whole arms for them.
class EdgeCollapser {
public:
    /// A corner of a triangle lies at one fine vertex, and has the texture and the colour of another. They are at the
    /// same point unless a seam had to give way.
    struct Corner {
        std::uint32_t point = 0;
        std::uint32_t wedge = 0;
    };

    EdgeCollapser(const DetailLevel& fine, const Welding& welding);

    /// Goes on from where it last stopped, until at most `triangles` are left that can be seen.
    void collapseTo(std::size_t triangles);

    /// Of those triangles.
    std::vector<Corner> corners() const;
    /// For each fine point, the one into which it has gone.
    std::vector<std::uint32_t> keptPoints() const;

private:
    struct Wedge {
        /// In about metres of cloth.
        glm::vec2 uv{0};
        TextureQuadric quadric;
    };

    struct Point {
        glm::vec3 place{0};
        Quadric quadric;
        /// The quadric at its own place.
        float error = 0;
        std::vector<std::uint32_t> triangles;
        std::uint32_t goneInto = 0;
        /// Counts the changes round it, which outdate its place in the queue.
        std::uint32_t age = 0;
        bool isSeen = false;
        bool isOnBorder = false;
    };

    struct Collapse {
        float cost = 0;
        std::uint32_t from = 0;
        std::uint32_t into = 0;
        std::uint32_t age = 0;
        bool countsHarm = false;

        bool operator<(const Collapse& other) const {
            return std::pair(cost, from) > std::pair(other.cost, other.from);
        }
    };

    void addQuadrics(std::uint32_t triangle, double weight);
    void addTextureQuadric(int first, double weight);
    /// The index in `m_corners`, or -1.
    int cornerAt(std::uint32_t triangle, std::uint32_t point) const;
    bool isSeen(std::uint32_t triangle) const;
    /// How many times over a collapse costs, for the triangles that it turns over and the tubes that it pinches.
    float harmOf(std::uint32_t from, std::uint32_t into) const;
    void queueBestCollapseOf(std::uint32_t point, bool countsHarm);
    void collapse(std::uint32_t from, std::uint32_t into);

    std::vector<Point> m_points;
    std::vector<Wedge> m_wedges;
    std::vector<Corner> m_corners;
    std::vector<bool> m_isGone;
    std::size_t m_seenCount = 0;
    std::priority_queue<Collapse> m_queue;
    /// Kept between collapses only for their memory.
    std::vector<std::pair<std::uint32_t, std::uint32_t>> m_wedgeChanges;
    std::vector<std::uint32_t> m_neighbours;
};

} // namespace grandstand
