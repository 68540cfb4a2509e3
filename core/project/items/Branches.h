#pragma once

#include "core/project/schema/Schema.h"

namespace grandstand {

/// A branch vector, in the tree's own frame.
struct Branch : Item {
    Id parent;
    double along = 1;
    glm::dvec3 origin{0};
    double azimuth = 0;
    double elevation = 45;
    double length = 2;
    double radius = 0.06;
    double bend = 0;
    double leafWeight = 1;
    bool ghost = false;
    double gnarl = 0;
    double taper = 0.72;
    /// The level of the recipe, from 1, that grows on it. 0 is none.
    int sprouts = 0;

    /// Whether the recipe proposed it. Its id is then its parent's, or the species's, with a point and a number.
    bool grown = false;
    /// A bit for each parameter that has been set through the schema. Of a grown branch only these are stored.
    std::uint32_t edited = 0;
    /// The source of a grown branch's irregularities.
    std::uint32_t grownSeed = 0;

    bool isEdited(const Parameter& parameter) const;
    /// Whether any of it is the artist's own work.
    bool isByHand() const { return !grown || edited != 0; }
    std::uint32_t seed() const { return grown ? grownSeed : seedOf(id); }
};

/// How the recipe grows one generation of branches on each branch of the one before. The first grows the trunks.
struct GrowthLevel : Item {
    int count = 4;
    int whorl = 1;
    double start = 0.3;
    double end = 0.95;
    double angle = 50;
    double tipAngle = 35;
    double rise = 0.1;
    double length = 0.5;
    double bend = 0;
    double gnarl = 0.4;
    double variation = 0.5;
    double thickness = 1;
    double taper = 0.5;
    double leafWeight = 1;
    bool ghost = false;
};

/// Says that the artist has deleted a grown branch, so that it stays deleted.
struct Cut : Item {
    static Id idFor(const Id& branch) { return branch + "-cut"; }
};

template <>
const Schema& schemaOf<Branch>();
template <>
const Schema& schemaOf<GrowthLevel>();
template <>
const Schema& schemaOf<Cut>();

} // namespace grandstand
