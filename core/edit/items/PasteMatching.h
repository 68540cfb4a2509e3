#pragma once

#include "core/project/ItemPath.h"

#include <map>

namespace grandstand {

/// Projects from one template or one file share ids, so an id names the same item only within one open project.
enum class PasteSource { AnyProject, ThisProject };

/// Finds the project's own region, team or species for one on the clipboard. That is one with the same settings under
/// the same name, with or without a number after it. Where there is none, the clipboard's is added under a free name.
class PasteMatcher {
public:
    PasteMatcher(Project& project, const Project& copied, PasteSource source)
        : m_project(project), m_copied(copied), m_source(source) {}

    /// For the item `id` of the clipboard's list `listKey`. An id that the list lacks stays as it is.
    /// Fails where there is no room for another.
    Result<Id> of(std::string_view listKey, const Id& id);

    const Project& clipboard() const { return m_copied; }
    PasteSource source() const { return m_source; }

    /// The frame of the field by which pasted items keep their place. Within one project they stay where they were.
    FieldFrame targetFrame() const {
        return (m_source == PasteSource::ThisProject ? m_copied : m_project).field->frame();
    }

private:
    Result<Id> findOrAdd(const ChildList& list, const Item& item);

    Project& m_project;
    const Project& m_copied;
    PasteSource m_source;
    std::map<Id, Id> m_found;
};

} // namespace grandstand
