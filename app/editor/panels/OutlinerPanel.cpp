#include "app/editor/panels/OutlinerPanel.h"

#include "app/editor/document/SelectionEdits.h"
#include "app/editor/panels/Outliner.h"
#include "app/editor/widgets/Controls.h"
#include "app/editor/widgets/Text.h"
#include "core/base/Text.h"

#include <QComboBox>
#include <QGridLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>

#include <set>

namespace grandstand {
namespace {

/// Adds the nouns of all that an item of this type may hold in lists, at any depth.
void addListedNouns(const Schema& schema, std::set<std::string_view>& nouns) {
    for (const ChildList& list : schema.lists) {
        if (list.schema->isOutlined && (list.isPart() || nouns.insert(list.schema->noun).second)) {
            addListedNouns(*list.schema, nouns);
        }
    }
}

QString summaryOfMatches(const OutlinerMatches& matches) {
    const std::size_t count = matches.count;
    if (count <= 1) {
        return count == 0 ? "Nothing matches. Escape clears the search." : "1 match. Enter selects it.";
    }
    const QString listed = count > matches.listed.size() ? ", " + countText(matches.listed.size()) + " listed" : "";
    const std::size_t chosen = matches.commonest.size();
    const QString selected = chosen == count ? "all"
                             : chosen == 1
                                 ? "the " + qt(matches.commonestNoun)
                                 : "the " + countText(chosen) + " of the type " + qt(inQuotes(matches.commonestNoun));
    return countText(count) + " matches" + listed + ". Enter selects " + selected + ".";
}

} // namespace

OutlinerPanel::OutlinerPanel(Workspace& workspace)
    : searchAction(makeAction(this, {}, "Search the outliner", {}, Qt::CTRL | Qt::Key_F)), m_workspace(workspace),
      m_text(new QLineEdit), m_type(steadyCombo()), m_state(steadyCombo()), m_count(plainLabel({}, "hint")),
      m_outliner(new Outliner(workspace.document)) {
    m_text->setObjectName("outlinerSearch");
    m_text->setPlaceholderText("Search by name");
    m_text->setClearButtonEnabled(true);
    m_type->setObjectName("outlinerType");
    m_type->setToolTip("Lists only the items of one type");
    m_type->addItem("any type");
    std::set<std::string_view> nouns;
    addListedNouns(schemaOf<Project>(), nouns);
    for (const std::string_view noun : nouns) {
        m_type->addItem(qt(noun), qt(noun));
    }
    m_state->setObjectName("outlinerState");
    m_state->setToolTip("Lists only the items that are hidden, are locked, or cause a problem");
    m_state->addItems({"any state", "hidden", "locked", "with problems"});
    m_count->setObjectName("outlinerCount");
    m_count->setWordWrap(true);
    m_count->hide();

    auto* controls = new QWidget;
    auto* grid = new QGridLayout(controls);
    grid->setContentsMargins(4, 3, 4, 3);
    grid->setSpacing(3);
    grid->addWidget(m_text, 0, 0, 1, 2);
    grid->addWidget(m_type, 1, 0);
    grid->addWidget(m_state, 1, 1);
    grid->addWidget(m_count, 2, 0, 1, 2);
    stack(this, {controls, m_outliner}, m_outliner);

    Document& document = workspace.document;
    disableForPacks(document, {searchAction});
    // Queued, so that the panel is on show by then.
    const auto startTyping = [this] {
        m_text->activateWindow();
        m_text->setFocus(Qt::ShortcutFocusReason);
        m_text->selectAll();
    };
    connect(searchAction, &QAction::triggered, this, startTyping, Qt::QueuedConnection);
    connect(m_text, &QLineEdit::textChanged, this, &OutlinerPanel::search);
    connect(m_type, &QComboBox::currentIndexChanged, this, &OutlinerPanel::search);
    connect(m_state, &QComboBox::currentIndexChanged, this, &OutlinerPanel::search);
    connect(&document, &Document::replaced, this, &OutlinerPanel::clearFilter);
    connect(&document, &Document::historyChanged, this, &OutlinerPanel::search);
    connect(&workspace.baking, &BackgroundBaker::problemsChanged, this, [this] {
        if (filter().state == OutlinerFilter::State::WithProblems) {
            search();
        }
    });
}

OutlinerFilter OutlinerPanel::filter() const {
    return {.text = m_text->text(),
            .noun = m_type->currentData().toString().toStdString(),
            .state = static_cast<OutlinerFilter::State>(m_state->currentIndex())};
}

void OutlinerPanel::search() {
    m_count->setVisible(!filter().isEmpty());
    if (filter().isEmpty()) {
        m_outliner->showEverything();
        return;
    }
    const OutlinerMatches matches =
        searchItems(m_workspace.document.project(), filter(), m_workspace.baking.problems());
    m_count->setText(summaryOfMatches(matches));
    m_outliner->showOnly(matches.listed);
}

void OutlinerPanel::clearFilter() {
    if (filter().isEmpty() && m_text->text().isEmpty()) {
        return;
    }
    const QSignalBlocker quietType(m_type);
    const QSignalBlocker quietState(m_state);
    m_type->setCurrentIndex(0);
    m_state->setCurrentIndex(0);
    m_text->clear();
    search();
}

void OutlinerPanel::selectMatches() {
    Document& document = m_workspace.document;
    const OutlinerMatches matches = searchItems(document.project(), filter(), m_workspace.baking.problems());
    if (matches.count == 0) {
        return;
    }
    // The inspector shows one type, so a match of another, such as the trees' species, would be deleted unseen.
    document.selectAll(matches.commonest);
    // A field would take the keys that frame, hide or delete them for typing.
    window()->setFocus();
}

void OutlinerPanel::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    if (key == Qt::Key_Escape && (m_text->hasFocus() || !filter().isEmpty())) {
        clearFilter();
        window()->setFocus();
    } else if ((key == Qt::Key_Return || key == Qt::Key_Enter) && !filter().isEmpty() && !m_outliner->hasFocus()) {
        selectMatches();
    } else if (key == Qt::Key_Down && m_text->hasFocus()) {
        m_outliner->setFocus();
    } else {
        QWidget::keyPressEvent(event);
    }
}

} // namespace grandstand
