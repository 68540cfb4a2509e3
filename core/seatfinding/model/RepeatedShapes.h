#pragma once

#include "core/seatfinding/model/ModelProbe.h"

#include <optional>
#include <vector>

namespace grandstand {

/// An object of a model, or a loose piece of one, measured in ways that do not depend on how it is turned.
struct ShapeCopy {
    const ModelObject* object = nullptr;
    bool isWholeObject = true;
    std::size_t triangles = 0;
    float area = 0;
    /// Of its faces as seen from above, hidden ones too.
    float planArea = 0;
    Bounds bounds;
    /// The way that its upper part lies from its lower part, in plan and in metres.
    glm::vec3 lean{0};

    glm::vec3 size() const { return bounds.high - bounds.low; }
};

using Copies = std::vector<ShapeCopy>;

enum class Splitting { WholeObjects, LoosePieces };

/// The chosen shapes that there are `fewestCopies` or more of, and that reach no further than `radius` from their
/// middle. The largest comes first. With `LoosePieces`, a larger object is taken apart where its faces share no corner.
std::vector<Copies> repeatedShapes(const ModelProbe& modelProbe, std::size_t fewestCopies, float radius,
                                   Splitting splitting);

/// Whether most of `copies` have another within `distance`, at about the same height.
bool standInRows(const Copies& copies, float distance);

} // namespace grandstand
