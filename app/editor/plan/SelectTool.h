#pragma once

#include "app/editor/plan/PlanTool.h"
#include "app/editor/state/Document.h"

namespace grandstand {

/// Selects, and drags blocks, stands, trees, zones and handles.
class SelectTool : public PlanTool {
public:
    explicit SelectTool(Document& document) : m_document(document) {}

    About about() const override;
    void press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;
    void doubleClick(const Pointer& pointer) override;

private:
    /// A point that moves, with its value when the drag began.
    struct Carried {
        Id id;
        const Parameter* parameter = nullptr;
        Value start;
    };

    void carry(const Item& item, const Schema& schema, std::string_view key);
    void carryWhole(const Node& node);

    Document& m_document;
    std::vector<Carried> m_carried;
    glm::dvec2 m_pressed{0};
};

} // namespace grandstand
