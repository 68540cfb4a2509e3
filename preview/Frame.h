#pragma once

#include "core/runtime/Cards.h"
#include "preview/View.h"

#include <optional>

namespace grandstand {

/// `Best` is multisampled.
enum class Quality { Fast, Best };

/// `Guarded` colours the leaves that the edge-on guard is turning, and greys the rest.
enum class LeafDisplay { Natural, Guarded, Hidden };

/// Which picture of a pack to draw.
struct Frame {
    View view;
    glm::ivec2 size{1280, 720};
    double time = 0;
    /// Which of the pack's scenarios.
    std::size_t scenario = 0;
    Quality quality = Quality::Best;
    /// Replaces the scenario's time of day.
    std::optional<double> hour;
    std::optional<int> heldMode;
    /// Spectators alone, on a flat background.
    bool onlyCrowd = false;
    /// Draws every block in one form whatever the view, to compare the forms.
    std::optional<CardForm> form;
    /// Draws every tree at one level of detail whatever its size.
    std::optional<int> treeLevel;
    LeafDisplay leaves = LeafDisplay::Natural;
};

/// A frame with what every pass needs of it worked out.
struct FrameContext {
    const Frame& frame;
    const Pack::Scenario& scenario;
    Lighting light;
    glm::mat4 viewProjection;

    bool multisampled() const { return frame.quality == Quality::Best; }
};

} // namespace grandstand
