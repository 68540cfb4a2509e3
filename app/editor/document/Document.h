#pragma once

#include "core/history/UndoHistory.h"
#include "core/project/ItemPath.h"
#include "core/runtime/pack/Pack.h"
#include "core/spatial/RayCaster.h"

#include <QObject>

#include <unordered_set>

namespace grandstand {

/// What the editor has open: a project with its history and selection, or a pack to view.
class Document : public QObject {
    Q_OBJECT

public:
    using Edit = std::function<Result<>(Project&)>;

    Document();

    const Project& project() const { return m_history.project(); }
    const UndoHistory& history() const { return m_history; }
    /// Empty until the project is saved.
    const QString& path() const { return m_path; }
    /// The name of the project's file without its extension or, before it has one, a name that would do.
    QString fileStem() const;
    /// Null while a project is open.
    const Shared<Pack>& viewedPack() const { return m_viewedPack; }

    /// `revisionOf` the file when it was last opened, reloaded or saved here.
    std::uint64_t revision() const { return m_revision; }
    /// Whether saving would overwrite what another program has put in the file.
    bool isChangedOnDisk() const;
    /// Whether the file holds another program's changes that were loaded, and then undone.
    bool hasUndoneReload() const;

    void open(Project project, const QString& path);
    Result<> load(const QString& path);
    /// Opens, as unsaved, work that began from that `revision` of the file at `path`.
    void recover(Project project, const QString& path, std::uint64_t revision);
    /// Takes what the file now holds, as a step that can be undone.
    Result<> reload();
    void view(Shared<Pack> pack, const QString& path);
    /// Refuses to lose what another program has put in the project's own file, unless it `overwrites`.
    Result<> save(const QString& path, bool overwrites = false);

    /// Casts rays against the project's models, once they are baked. Plants that an edit moves follow their ground.
    const Shared<RayCaster>& modelRays() const { return m_modelRays; }
    void setModelRays(Shared<RayCaster> rays) { m_modelRays = std::move(rays); }

    /// One undo step, which cancels any gesture. If `edit` fails, or the selection exists only in the gesture's draft,
    /// nothing changes and `refused` says why.
    bool change(const QString& label, const Edit& edit);
    /// Likewise, and selects what `make` added.
    bool add(const QString& label, const std::function<Result<Id>(Project&)>& make);
    bool set(const Id& id, const Parameter& parameter, const Value& value);
    /// Reads `text` as people type it, and sets that.
    bool type(const Id& id, const Parameter& parameter, const QString& text);
    void goTo(std::size_t step);

    /// A gesture is a run of drafts that ends as one undo step. Escape cancels it, and later drafts are then ignored.
    void beginGesture(const QString& label);
    /// Changes the draft further.
    Result<> draft(const Edit& edit);
    /// Shows what `edit` makes of the project as it was before the gesture.
    Result<> redraft(const Edit& edit);
    void draftValue(const Id& id, const Parameter& parameter, const Value& value);
    void endGesture();
    void cancelGesture();
    bool inGesture() const { return !m_gesture.isEmpty(); }

    /// The item selected last, which the inspector shows.
    const Id& selection() const { return m_selected.back(); }
    /// Never empty, and in the order of selection.
    const std::vector<Id>& selected() const { return m_selected; }
    /// Those of them that are of the last one's type.
    std::vector<Id> selectedAlike() const;
    bool isSelected(const Id& id) const { return m_selectedIds.contains(id); }
    /// The path to the selection, which is the project where nothing else is selected.
    Path selectedPath() const { return pathTo(project(), selection()); }
    /// An empty id selects the project.
    void select(const Id& id) { selectAll({id}); }
    /// Selects it, and brings the inspector to the front.
    void inspect(const Id& id);
    void selectAll(std::vector<Id> ids);
    /// Adds to the selection or, if it is there, takes it out.
    void toggle(const Id& id);

    /// The seats that a reload has added, which the views mark for as long as it is the present step.
    void markAddedSeats(std::vector<Stand> stands);
    std::span<const Stand> addedSeats() const;

    /// Such as "Set rows of North 3".
    QString labelFor(const Id& id, const Parameter& parameter) const;

signals:
    /// Another project or pack is open. The other signals follow.
    void replaced();
    void changed();
    void historyChanged();
    void selectionChanged();
    void addedSeatsChanged();
    void inspectorWanted();
    /// The artist asks to see the selected person in the character workspace.
    void characterWorkspaceWanted();
    void refused(const QString& reason);
    /// What an edit that succeeded has done, where the artist might not see it.
    void told(const QString& news);
    /// The artist asks for every model's seats to be found again.
    void modelsReloadWanted();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void replace(UndoHistory history, Shared<Pack> pack, const QString& path, std::uint64_t revision);
    /// Makes `edit` on `project`, keeps its plants on the ground, and brings its grown branches up to date.
    Result<> apply(Project& project, const Edit& edit) const;
    Result<> draftFrom(Project next, const Edit& edit);
    void setSelected(std::vector<Id> ids);
    void announce();
    /// `ids` without those that the project lacks, or else the project.
    std::vector<Id> existing(const std::vector<Id>& ids) const;
    void leaveGesture();

    UndoHistory m_history;
    Shared<Pack> m_viewedPack;
    QString m_path;
    std::uint64_t m_revision = 0;
    /// The step that took in another program's changes, until the next save.
    std::optional<std::uint64_t> m_reloadStep;
    QString m_gesture;
    std::vector<Id> m_selected;
    /// The same, to look up.
    std::unordered_set<Id> m_selectedIds;
    Shared<RayCaster> m_modelRays;
    std::vector<Stand> m_addedSeats;
    std::uint64_t m_addedSeatsStep = 0;
};

} // namespace grandstand
