#pragma once

#include "core/project/Project.h"

#include <deque>
#include <functional>
#include <optional>

namespace grandstand {

/// A project's snapshots, for undo. A gesture in progress shows as a draft over the current one.
class UndoHistory {
public:
    struct Step {
        std::string label;
        Project project;
        /// Tells this step from any that later takes its place.
        std::uint64_t serial = 0;
    };
    static constexpr std::size_t capacity = 500;

    UndoHistory(Project project, std::string label);

    /// The draft, or else the current step's project.
    const Project& project() const { return m_draft ? *m_draft : committed(); }
    const Project& committed() const { return m_steps[m_position].project; }
    const std::deque<Step>& steps() const { return m_steps; }
    std::size_t position() const { return m_position; }
    /// That of the step at `position()`.
    std::uint64_t serial() const { return steps()[position()].serial; }

    /// Ends any draft, and drops the steps that were undone. A project equal to the current one adds no step.
    void commit(Project project, std::string label);
    /// Undoes or redoes to any step.
    void goTo(std::size_t position);

    /// Changes every step alike, for what undo should not take back.
    void amend(const std::function<void(Project&)>& change);

    void showDraft(Project project) { m_draft = std::move(project); }

    void markSaved() { m_saved = m_steps[m_position].serial; }
    /// For a project that no file holds, such as a recovered one. No step then counts as saved.
    void markUnsaved() { m_saved = ++m_lastSerial; }
    bool isModified() const { return m_saved != m_steps[m_position].serial; }

private:
    std::deque<Step> m_steps;
    std::size_t m_position = 0;
    std::optional<Project> m_draft;
    std::uint64_t m_lastSerial = 0;
    std::uint64_t m_saved = 0;
};

} // namespace grandstand
