#pragma once

#include "core/project/ItemPath.h"

#include <QObject>

namespace grandstand {

class Document;

/// What a parameter's widget reads and writes: an item of the project, or a dialog's settings.
class SettingBinding {
public:
    using Change = std::function<Value(Value)>;

    virtual ~SettingBinding() = default;

    /// Ends at the item. Empty once that has gone.
    virtual Path path() const = 0;
    /// `change` is given the old value, so that one coordinate of several items can be set.
    virtual void set(const Parameter& parameter, const Change& change) = 0;
    virtual void refuse(const QString& reason) = 0;
    /// Between these two, changes are one step.
    virtual void beginDrag(const Parameter& /*parameter*/) {}
    virtual void endDrag(bool /*keep*/) {}
};

/// The document's selection. A change goes to every selected item of the same type, except that of a name.
class SelectionBinding : public SettingBinding {
public:
    explicit SelectionBinding(Document& document);
    /// As if that item alone were selected.
    SelectionBinding(Document& document, const Id& item) : m_document(document), m_ids{item} {}

    Path path() const override;
    void set(const Parameter& parameter, const Change& change) override;
    void refuse(const QString& reason) override;
    void beginDrag(const Parameter& parameter) override;
    void endDrag(bool keep) override;

private:
    QString labelFor(const Parameter& parameter) const;

    Document& m_document;
    /// As selected when it was made, the one on show last.
    std::vector<Id> m_ids;
    bool m_dragging = false;
};

} // namespace grandstand
