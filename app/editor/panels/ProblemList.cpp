#include "app/editor/panels/ProblemList.h"

#include "app/editor/document/LocateMissingFile.h"
#include "app/editor/widgets/FileDialogs.h"
#include "app/editor/widgets/Text.h"
#include "app/editor/widgets/Theme.h"
#include "core/edit/files/Relinking.h"

#include <QFileInfo>
#include <QHeaderView>
#include <QPainter>
#include <QPushButton>

namespace grandstand {
namespace {

enum Column { Message, Fix, Locate, ColumnCount };

/// In a dialog, Return must not press it.
QPushButton* rowButton(const QString& picture, const QString& text) {
    auto* button = new QPushButton(icon(picture), text);
    button->setAutoDefault(false);
    return button;
}

} // namespace

ProblemList::ProblemList(Workspace& workspace) : QTableWidget(0, ColumnCount), m_workspace(workspace) {
    horizontalHeader()->hide();
    verticalHeader()->hide();
    horizontalHeader()->setSectionResizeMode(Message, QHeaderView::Stretch);
    verticalHeader()->setMinimumSectionSize(28);
    setColumnWidth(Fix, 190);
    setEditTriggers(NoEditTriggers);
    setTabKeyNavigation(false);
    setSelectionMode(SingleSelection);
    connect(&workspace.baking, &BackgroundBaker::problemsChanged, this, &ProblemList::refresh);
    connect(&workspace.baking, &BackgroundBaker::problemsChanged, viewport(), qOverload<>(&QWidget::update));
    connect(&workspace.baking, &BackgroundBaker::busyChanged, this, &ProblemList::fixWhenCurrent, Qt::QueuedConnection);
    const auto showCause = [this](int row) {
        m_workspace.selectedProblem.show(Problem(m_workspace.baking.problems()[row]));
    };
    connect(this, &QTableWidget::cellClicked, this, showCause);
    connect(this, &QTableWidget::cellActivated, this, showCause);
    refresh();
}

void ProblemList::refresh() {
    const std::vector<Problem>& problems = m_workspace.baking.problems();
    if (std::ranges::equal(problems, m_shown, {}, &Problem::message)) {
        return;
    }
    m_shown.clear();
    setRowCount(0);
    hideColumn(Fix);
    hideColumn(Locate);
    setRowCount(static_cast<int>(problems.size()));
    for (const Problem& problem : problems) {
        const auto row = static_cast<int>(m_shown.size());
        m_shown.push_back(problem.message);
        setItem(row, Message,
                new QTableWidgetItem(icon(problem.severity == Problem::Severity::Error ? "error" : "warning"),
                                     qt(problem.message)));
        if (problem.fix || problem.needsReload) {
            QPushButton* button = rowButton("fix", problem.needsReload ? "Reload models" : qt(problem.fixLabel));
            connect(button, &QPushButton::clicked, this, [this, message = problem.message] {
                m_wanted = message;
                m_workspace.baking.resumeSprites();
                fixWhenCurrent();
            });
            setCellWidget(row, Fix, button);
            showColumn(Fix);
        }
        const Project& project = m_workspace.baking.project();
        if (!missingFileOf(project, problem).empty() ||
            (!problem.unreadTexture.empty() &&
             (project.models.find(problem.item) != nullptr || project.people.find(problem.item) != nullptr))) {
            QPushButton* button = rowButton("open", "Locate…");
            // Queued, since a bake may remove the button while the dialog is open.
            connect(button, &QPushButton::clicked, this, [this, problem] { locate(problem); }, Qt::QueuedConnection);
            setCellWidget(row, Locate, button);
            showColumn(Locate);
        }
    }
    resizeRowsToContents();
}

void ProblemList::fixWhenCurrent() {
    // A fix is good only for the project in which its problem was found.
    if (m_wanted.empty() || !m_workspace.baking.isCurrent()) {
        return;
    }
    const std::vector<Problem>& problems = m_workspace.baking.problems();
    const auto found = std::ranges::find(problems, std::exchange(m_wanted, {}), &Problem::message);
    if (found == problems.end()) {
        return;
    }
    if (m_workspace.document.inGesture()) {
        emit m_workspace.document.refused("Finish or cancel the open dialog first.");
        return;
    }
    const Problem& problem = *found;
    if (problem.needsReload) {
        emit m_workspace.document.modelsReloadWanted();
        return;
    }
    m_workspace.document.change("Fix: " + qt(problem.fixLabel).toLower(), [&](Project& project) {
        problem.fix(project);
        return Result<>();
    });
}

void ProblemList::locate(const Problem& problem) {
    Document& document = m_workspace.document;
    const bool isTexture = !problem.unreadTexture.empty();
    const QString missing = qt(isTexture ? problem.unreadTexture : missingFileOf(document.project(), problem));
    const QString found = askForFile(
        this, "Locate " + QFileInfo(missing).fileName(),
        QString(modelFiles).contains("*." + QFileInfo(missing).suffix(), Qt::CaseInsensitive) ? modelFiles
                                                                                              : imageFiles());
    if (!found.isEmpty() && !pathTo(document.project(), problem.item).empty()) {
        isTexture ? locateTexture(document, problem, found, m_workspace.baking.problems())
                  : locateFile(document, missing, found);
    }
}

void ProblemList::resizeEvent(QResizeEvent* event) {
    QTableWidget::resizeEvent(event);
    resizeRowsToContents();
}

void ProblemList::paintEvent(QPaintEvent* event) {
    QTableWidget::paintEvent(event);
    if (rowCount() == 0) {
        QPainter painter(viewport());
        painter.setPen(theme::dim);
        painter.drawText(viewport()->rect(), Qt::AlignCenter,
                         m_workspace.baking.measurement() != nullptr ? "No problems. The project is ready to export."
                                                                     : "Checking…");
    }
}

} // namespace grandstand
