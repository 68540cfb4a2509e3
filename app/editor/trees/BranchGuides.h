#pragma once

#include "app/editor/tools/OverlayPainter.h"
#include "core/foliage/BranchSkeleton.h"

// What is drawn over the tree on the turntable.

namespace grandstand {

class Document;

enum class ArrowChoice { Main, All, None };

/// Whether a branch has its arrow. The main ones are trunks, their limbs, hand work, and the selection with its
/// children.
bool hasArrow(const Species& species, std::span<const CenterLine> limbs, std::size_t index, const Document& document,
              ArrowChoice choice);

void drawArrows(const OverlayPainter& overlay, const Species& species, std::span<const CenterLine> limbs,
                const Document& document, ArrowChoice choice);

/// Of the selection: the crown's envelope, a leaf group's volume, or the leaves of its table.
void drawOutlines(const OverlayPainter& overlay, const Species& species, const Document& document);

/// The group whose table is on show, or null.
const LeafGroup* selectedTable(const Document& document);

/// Points along the centre line.
std::vector<glm::vec3> centerLine(const CenterLine& limb);

} // namespace grandstand
