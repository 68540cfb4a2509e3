#pragma once

#include "app/editor/plan/PlanTool.h"
#include "app/editor/state/Document.h"

namespace grandstand {

class ModelMap;

/// Adds an item where the button goes down, and carries it until the button comes up.
class PlacingTool : public PlanTool {
public:
    PlacingTool(Document& document, const ModelMap& models) : m_document(document), m_models(models) {}

    void press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;
    void drawHover(QPainter& painter, const Pointer& pointer) const override;

protected:
    /// `beside` was selected when the button went down. `floor` is the height of a model at `place`.
    virtual Result<Id> add(Project& project, const Path& beside, glm::dvec2 place,
                           std::optional<double> floor) const = 0;

private:
    Result<Id> addAt(Project& project, const Id& beside, const Pointer& pointer) const;

    Document& m_document;
    const ModelMap& m_models;
    Id m_beside;
};

/// A block like the last of the selected stand, facing the field.
class BlockTool : public PlacingTool {
public:
    using PlacingTool::PlacingTool;
    About about() const override;

protected:
    Result<Id> add(Project& project, const Path& beside, glm::dvec2 place, std::optional<double> floor) const override;
};

/// A tree of the selected species.
class TreeTool : public PlacingTool {
public:
    using PlacingTool::PlacingTool;
    About about() const override;

protected:
    Result<Id> add(Project& project, const Path& beside, glm::dvec2 place, std::optional<double> floor) const override;
};

} // namespace grandstand
