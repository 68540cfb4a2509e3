#pragma once

#include "core/edit/History.h"
#include "core/project/Navigation.h"
#include "core/runtime/Pack.h"

#include <QObject>

namespace grandstand {

/// What the editor has open: a project with its history and selection, or a pack to view.
class Document : public QObject {
    Q_OBJECT

public:
    using Edit = std::function<Result<>(Project&)>;

    Document();

    const Project& project() const { return m_history.project(); }
    const History& history() const { return m_history; }
    /// Empty until the project is saved.
    const QString& path() const { return m_path; }
    /// Null while a project is open.
    const Shared<Pack>& viewedPack() const { return m_viewedPack; }

    void open(Project project, const QString& path);
    void view(Shared<Pack> pack, const QString& path);
    Result<> save(const QString& path);

    /// One undo step. If `edit` fails, nothing changes and `refused` says why.
    bool change(const QString& label, const Edit& edit);
    /// Likewise, and selects what `make` added.
    bool add(const QString& label, const std::function<Result<Id>(Project&)>& make);
    /// A step of its own or, during a gesture, a draft.
    bool set(const Id& id, const Parameter& parameter, const Value& value);
    /// Reads `text` as people type it, and sets that.
    bool type(const Id& id, const Parameter& parameter, const QString& text);
    void goTo(std::size_t step);

    /// A gesture is a run of drafts that ends as one undo step. Escape cancels it, and later drafts are then ignored.
    void beginGesture(const QString& label);
    /// Changes the draft further.
    void draft(const Edit& edit);
    void endGesture();
    void cancelGesture();
    bool inGesture() const { return !m_gesture.isEmpty(); }

    const Id& selection() const { return m_selection; }
    /// The path to the selection, which is the project where nothing else is selected.
    Path selectedPath() const { return pathTo(project(), m_selection); }
    /// An empty id selects the project.
    void select(const Id& id);

    /// Such as "Set rows of North 3".
    QString labelFor(const Id& id, const Parameter& parameter) const;

signals:
    /// Another project or pack is open. The other signals follow.
    void replaced();
    void changed();
    void historyChanged();
    void selectionChanged();
    void refused(const QString& reason);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void replace(Project project, Shared<Pack> pack, const QString& path);
    void announce();
    void leaveGesture();

    History m_history;
    Shared<Pack> m_viewedPack;
    QString m_path;
    QString m_gesture;
    Id m_selection;
};

} // namespace grandstand
