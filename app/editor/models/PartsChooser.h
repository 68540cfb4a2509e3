#pragma once

#include "core/seatfinding/model/ModelParts.h"

#include <QWidget>

class QComboBox;
class QLineEdit;
class QListWidget;

namespace grandstand {

/// Ticks the objects or the materials of a model that are to be searched.
class PartsChooser : public QWidget {
    Q_OBJECT

public:
    PartsChooser();

    /// Lists the parts, with those of `placed` ticked. It stays hidden where there is nothing to choose among.
    void offer(Shared<SearchableModel> searchable, const PlacedModel& placed);

    /// For `PlacedModel::parts`. Nothing where none is ticked.
    const std::optional<std::string>& parts() const { return m_parts; }

signals:
    void changed();

private:
    const std::vector<PartChoice>& choices() const;
    void fill();
    void filter();
    /// Sets the tick of every row at once.
    void tick(const std::function<bool(int row)>& isTicked);
    void takeTicks();

    Shared<SearchableModel> m_searchable;
    PlacedModel m_placed;
    std::vector<PartChoice> m_objects;
    std::vector<PartChoice> m_materials;
    std::optional<std::string> m_parts;
    QComboBox* m_kind;
    QLineEdit* m_filter;
    QListWidget* m_list;
};

} // namespace grandstand
