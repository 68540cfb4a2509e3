#pragma once

#include "core/art/spectators/FigureMesh.h"

namespace grandstand::figures {

/// Comes first. Returns the step from one expression's chart to the next, in texels.
glm::ivec2 addHead(FigureMesh& mesh, const Figure& figure);
void addHair(FigureMesh& mesh, const Figure& figure);
void addHat(FigureMesh& mesh, const Figure& figure);

/// With the neck. Returns the rim of the left armhole, from the armpit up the back and round to the armpit again.
std::vector<Knot> addTorso(FigureMesh& mesh, const Figure& figure);
void addArms(FigureMesh& mesh, const Figure& figure, std::span<const Knot> armhole);
void addHands(FigureMesh& mesh, const Figure& figure);
void addLegs(FigureMesh& mesh, const Figure& figure);
/// A collar, a hood or a scarf.
void addNeckwear(FigureMesh& mesh, const Figure& figure);

/// Returns `Mannerisms::clothJoints`.
std::vector<int> addProp(FigureMesh& mesh, const Figure& figure);

} // namespace grandstand::figures
