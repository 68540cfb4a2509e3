#include "app/editor/document/Document.h"

#include "app/editor/widgets/Text.h"
#include "core/edit/files/ProjectOpening.h"
#include "core/edit/items/ItemEditing.h"
#include "core/edit/trees/PlantsOnGround.h"
#include "core/foliage/BranchGrowth.h"
#include "core/formats/files/FileLock.h"
#include "core/formats/project/ProjectFile.h"
#include "core/formats/tables/ValueParsing.h"
#include "core/project/ItemLookup.h"
#include "core/project/checks/LimitChecks.h"
#include "core/templates/Templates.h"

#include <QApplication>
#include <QFileInfo>
#include <QKeyEvent>

#include <unordered_set>

namespace grandstand {

Document::Document() : m_history({}, "New") {
    setSelected({project().id});
}

Result<> Document::apply(Project& project, const Edit& edit) const {
    const Project before = project;
    return edit(project).and_then([&] {
        keepPlantsOnGround(project, before, GroundSurface(*project.field, m_modelRays));
        return regrow(project, &before)
            .and_then([&] { return checkPlantLimits(project); })
            .map_error([](const Error& error) { return Error{"Nothing was changed: " + error.message + "."}; });
    });
}

void Document::setSelected(std::vector<Id> ids) {
    m_selected = std::move(ids);
    m_selectedIds = {m_selected.begin(), m_selected.end()};
}

void Document::replace(UndoHistory history, Shared<Pack> pack, const QString& path, std::uint64_t revision) {
    leaveGesture();
    m_history = std::move(history);
    setSelected({project().id});
    m_revision = revision;
    m_reloadStep.reset();
    m_addedSeats.clear();
    m_viewedPack = std::move(pack);
    m_path = path;
    emit replaced();
    announce();
    emit selectionChanged();
}

void Document::open(Project project, const QString& path) {
    replace({std::move(project), path.isEmpty() ? "New project" : "Open project"}, nullptr, path,
            path.isEmpty() ? 0 : revisionOf(path.toStdString()));
}

Result<> Document::load(const QString& path) {
    // Taken first, so that a change during the reading counts as one.
    const std::uint64_t revision = revisionOf(path.toStdString());
    return loadProject(path.toStdString()).map([&](const Project& loaded) {
        replace({loaded, "Open project"}, nullptr, path, revision);
    });
}

void Document::recover(Project project, const QString& path, std::uint64_t revision) {
    UndoHistory history(std::move(project), "Recover project");
    history.markUnsaved();
    replace(std::move(history), nullptr, path, revision);
}

Result<> Document::reload() {
    const std::uint64_t revision = revisionOf(m_path.toStdString());
    return loadProject(m_path.toStdString()).map([&](const Project& loaded) {
        leaveGesture();
        m_revision = revision;
        m_history.commit(loaded, "Reload from disk");
        m_reloadStep = m_history.serial();
        m_history.markSaved();
        announce();
    });
}

bool Document::hasUndoneReload() const {
    const auto& steps = m_history.steps();
    const auto done = steps.begin() + static_cast<std::ptrdiff_t>(m_history.position()) + 1;
    return m_reloadStep && steps.front().serial < *m_reloadStep &&
           std::none_of(steps.begin(), done, [&](const auto& step) { return step.serial == *m_reloadStep; });
}

bool Document::isChangedOnDisk() const {
    return !m_viewedPack && QFileInfo::exists(m_path) && revisionOf(m_path.toStdString()) != m_revision;
}

void Document::view(Shared<Pack> pack, const QString& path) {
    replace({{}, "Open project"}, std::move(pack), path, 0);
}

Result<> Document::save(const QString& path, bool overwrites) {
    cancelGesture();
    // A command that is editing the file may take minutes, for which the window must not hang.
    const auto lock = lockFile(path.toStdString(), std::chrono::seconds(2));
    if (!lock) {
        return tl::unexpected(lock.error());
    }
    if (path == m_path && !overwrites && isChangedOnDisk()) {
        return fail(path.toStdString() + ": has just been changed by another program");
    }
    // The name titles the exported page, so a template's gives way to the first file's. That is no step to undo.
    const auto nameAfterFile = [isFirst = m_path.isEmpty(),
                                name = QFileInfo(path).completeBaseName().toStdString()](Project& each) {
        if (isFirst && std::ranges::count(allTemplates(), each.name, &Template::title) > 0) {
            // A file's name that is not fit for a project leaves the template's.
            std::ignore = setParameter(each, Id(each.id), *schemaOf<Project>().parameter("name"), name);
        }
    };
    Project named = project();
    nameAfterFile(named);
    return saveProject(named, path.toStdString()).map([&] {
        const bool isRenamed = named.name != project().name;
        m_history.amend(nameAfterFile);
        m_path = path;
        m_revision = revisionOf(path.toStdString());
        m_reloadStep.reset();
        m_history.markSaved();
        if (isRenamed) {
            emit changed();
        }
        emit historyChanged();
    });
}

void Document::announce() {
    const std::size_t before = m_selected.size();
    const Id last = selection();
    setSelected(existing(m_selected));
    const bool lost = m_selected.size() != before || selection() != last;
    emit changed();
    if (lost) {
        emit selectionChanged();
    }
    if (!inGesture()) {
        emit historyChanged();
    }
}

QString Document::fileStem() const {
    return m_path.isEmpty() ? qt(project().name).replace('/', '-') : QFileInfo(m_path).completeBaseName();
}

bool Document::change(const QString& label, const Edit& edit) {
    if (inGesture() && pathTo(m_history.committed(), selection()).empty()) {
        emit refused("Finish or cancel “" + m_gesture + "” first.");
        return false;
    }
    // `edit` may hold pointers into the draft.
    const Project shown = project();
    cancelGesture();
    Project next = project();
    if (const auto done = m_viewedPack ? fail("A pack can only be viewed.") : apply(next, edit); !done) {
        emit refused(qt(done.error().message));
        return false;
    }
    m_history.commit(std::move(next), label.toStdString());
    announce();
    return true;
}

bool Document::add(const QString& label, const std::function<Result<Id>(Project&)>& make) {
    Id added;
    if (!change(label, [&](Project& next) { return make(next).map([&](const Id& id) { added = id; }); })) {
        return false;
    }
    select(added);
    return true;
}

void Document::markAddedSeats(std::vector<Stand> stands) {
    m_addedSeats = std::move(stands);
    m_addedSeatsStep = m_history.serial();
    emit addedSeatsChanged();
}

std::span<const Stand> Document::addedSeats() const {
    return m_history.serial() == m_addedSeatsStep && !inGesture() ? m_addedSeats : std::span<const Stand>();
}

QString Document::labelFor(const Id& id, const Parameter& parameter) const {
    return "Set " + qt(parameter.label).toLower() + " of " + qt(titleOf(pathTo(project(), id)));
}

bool Document::set(const Id& id, const Parameter& parameter, const Value& value) {
    if (pathTo(project(), id).empty()) {
        return false;
    }
    const Edit edit = [&](Project& next) {
        return setParameter(next, id, parameter, value).map_error(errorIn(std::string(parameter.label)));
    };
    return change(labelFor(id, parameter), edit);
}

bool Document::type(const Id& id, const Parameter& parameter, const QString& text) {
    const Path path = pathTo(project(), id);
    if (path.empty()) {
        return false;
    }
    const std::string typed = text.trimmed().toStdString();
    const auto value = parameter.kind == Parameter::Kind::Text ? Value(typed) : parseValue(path, parameter, typed);
    if (!value) {
        emit refused(qt(parameter.label) + " of " + qt(mention(path)) + ": " + qt(value.error().message));
    }
    return value && set(id, parameter, *value);
}

void Document::goTo(std::size_t step) {
    leaveGesture();
    m_history.goTo(step);
    announce();
}

void Document::beginGesture(const QString& label) {
    cancelGesture();
    m_gesture = label;
    QCoreApplication::instance()->installEventFilter(this);
}

Result<> Document::draftFrom(Project next, const Edit& edit) {
    if (!inGesture()) {
        return {};
    }
    return apply(next, edit).map([&] {
        m_history.showDraft(std::move(next));
        announce();
    });
}

Result<> Document::draft(const Edit& edit) {
    return draftFrom(project(), edit);
}

Result<> Document::redraft(const Edit& edit) {
    return draftFrom(m_history.committed(), edit);
}

void Document::draftValue(const Id& id, const Parameter& parameter, const Value& value) {
    draft([&](Project& next) { return setParameter(next, id, parameter, value); });
}

void Document::leaveGesture() {
    m_gesture.clear();
    QCoreApplication::instance()->removeEventFilter(this);
}

void Document::endGesture() {
    if (inGesture()) {
        m_history.commit(project(), m_gesture.toStdString());
        leaveGesture();
        announce();
    }
}

void Document::cancelGesture() {
    if (inGesture()) {
        goTo(m_history.position());
    }
}

bool Document::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::KeyPress && static_cast<QKeyEvent*>(event)->key() == Qt::Key_Escape &&
        QApplication::activeModalWidget() == nullptr && QApplication::activePopupWidget() == nullptr) {
        cancelGesture();
        return true;
    }
    return false;
}

std::vector<Id> Document::existing(const std::vector<Id>& ids) const {
    std::unordered_set<std::string_view> missing(ids.begin(), ids.end());
    forEachItem(project(), [&](const Path& path) {
        if (path.size() > 1) {
            missing.erase(path.back().item->id);
        }
    });
    std::vector<Id> kept;
    std::ranges::copy_if(ids, std::back_inserter(kept), [&](const Id& id) { return !missing.contains(id); });
    return kept.empty() ? std::vector{project().id} : kept;
}

void Document::selectAll(std::vector<Id> ids) {
    ids = existing(ids);
    if (ids != m_selected) {
        setSelected(std::move(ids));
        emit selectionChanged();
    }
}

void Document::inspect(const Id& id) {
    select(id);
    emit inspectorWanted();
}

void Document::toggle(const Id& id) {
    std::vector<Id> ids = m_selected;
    if (std::erase(ids, id) == 0) {
        ids.push_back(id);
    }
    selectAll(ids);
}

std::vector<Id> Document::selectedAlike() const {
    std::vector<Id> alike;
    const Schema* schema = selectedPath().back().schema;
    for (const Path& path : pathsTo(project(), m_selected)) {
        if (path.back().schema == schema) {
            alike.push_back(path.back().item->id);
        }
    }
    return alike;
}

} // namespace grandstand
