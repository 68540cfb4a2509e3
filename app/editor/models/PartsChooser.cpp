#include "app/editor/models/PartsChooser.h"

#include "app/editor/widgets/Controls.h"
#include "app/editor/widgets/Text.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>

namespace grandstand {
namespace {

constexpr int partRowsShown = 8;

} // namespace

PartsChooser::PartsChooser() : m_kind(steadyCombo()), m_filter(new QLineEdit), m_list(new QListWidget) {
    m_kind->setObjectName("searchBy");
    m_kind->addItems({"by object", "by material"});
    m_filter->setPlaceholderText("Filter");
    m_filter->setClearButtonEnabled(true);
    m_list->setObjectName("parts");
    m_list->setSelectionMode(QAbstractItemView::NoSelection);
    m_list->setUniformItemSizes(true);
    m_list->setToolTip("Double-click a part to search it alone.");
    auto* bar = new QHBoxLayout;
    bar->addWidget(m_kind, 1);
    for (const bool ticks : {true, false}) {
        auto* button = new QPushButton(ticks ? "All" : "None");
        button->setAutoDefault(false);
        bar->addWidget(button);
        connect(button, &QPushButton::clicked, this, [this, ticks] {
            tick([&](int row) {
                return m_list->isRowHidden(row) ? m_list->item(row)->checkState() == Qt::Checked : ticks;
            });
        });
    }
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->addWidget(plainLabel("Parts to search", "section"));
    layout->addLayout(bar);
    layout->addWidget(m_filter);
    layout->addWidget(m_list, 1);
    layout->addStretch();
    hide();
    connect(m_kind, &QComboBox::currentIndexChanged, this, &PartsChooser::fill);
    connect(m_filter, &QLineEdit::textChanged, this, &PartsChooser::filter);
    connect(m_list, &QListWidget::itemChanged, this, &PartsChooser::takeTicks);
    connect(m_list, &QListWidget::itemDoubleClicked, this,
            [this](const QListWidgetItem* alone) { tick([&](int row) { return m_list->item(row) == alone; }); });
}

void PartsChooser::offer(Shared<SearchableModel> searchable, const PlacedModel& placed) {
    m_searchable = std::move(searchable);
    m_placed = placed;
    m_objects = objectChoices(*m_searchable);
    m_materials = materialChoices(*m_searchable);
    const std::size_t most = std::max(m_objects.size(), m_materials.size());
    m_parts = most <= 1 ? "" : checkParts(*m_searchable, placed.parts) ? std::optional(placed.parts) : std::nullopt;
    const QSignalBlocker quiet(m_kind);
    m_kind->setCurrentIndex(placed.parts.starts_with("material:") ? 1 : 0);
    fill();
    m_filter->setVisible(most > partRowsShown);
    m_list->setMaximumHeight(std::min(static_cast<int>(most), partRowsShown) * m_list->sizeHintForRow(0) + 22);
    setVisible(most > 1);
}

const std::vector<PartChoice>& PartsChooser::choices() const {
    return m_kind->currentIndex() == 0 ? m_objects : m_materials;
}

void PartsChooser::fill() {
    const QSignalBlocker quiet(m_list);
    const std::vector<bool> chosen =
        m_parts ? chosenObjects(*m_searchable, *m_parts) : std::vector<bool>(m_searchable->objects.size());
    m_list->clear();
    for (const PartChoice& choice : choices()) {
        const QString description = qt(choice.description(m_placed));
        const QString name = m_kind->currentIndex() == 0 ? qt(choice.name) : qt(choice.name).section(' ', 1);
        // A number alone does not say which of the namesakes it is.
        auto* item = new QListWidgetItem(name.contains(" #") ? name + ": " + description : name, m_list);
        item->setToolTip(plainTip(description + ". Double-click to search it alone."));
        const auto count = std::ranges::count_if(choice.objects, [&](std::size_t object) { return chosen[object]; });
        item->setCheckState(count == 0                            ? Qt::Unchecked
                            : count == std::ssize(choice.objects) ? Qt::Checked
                                                                  : Qt::PartiallyChecked);
    }
    filter();
}

void PartsChooser::filter() {
    for (int row = 0; row < m_list->count(); ++row) {
        m_list->setRowHidden(row, !m_list->item(row)->text().contains(m_filter->text(), Qt::CaseInsensitive));
    }
}

void PartsChooser::tick(const std::function<bool(int)>& isTicked) {
    for (int row = 0; row < m_list->count(); ++row) {
        const QSignalBlocker quiet(m_list);
        m_list->item(row)->setCheckState(isTicked(row) ? Qt::Checked : Qt::Unchecked);
    }
    takeTicks();
}

void PartsChooser::takeTicks() {
    std::vector<std::string> names;
    for (int row = 0; row < m_list->count(); ++row) {
        if (m_list->item(row)->checkState() != Qt::Unchecked) {
            names.push_back(choices()[row].name);
        }
    }
    // Where all are chosen, so are any that the model gains later.
    m_parts = names.empty() ? std::nullopt : std::optional(names.size() == choices().size() ? "" : joinParts(names));
    for (int row = 0; row < m_list->count(); ++row) {
        if (const QSignalBlocker quiet(m_list); m_list->item(row)->checkState() == Qt::PartiallyChecked) {
            m_list->item(row)->setCheckState(Qt::Checked);
        }
    }
    emit changed();
}

} // namespace grandstand
