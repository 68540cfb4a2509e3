#include "app/editor/export/ExportDialog.h"

#include "app/editor/export/PackSizePanel.h"
#include "app/editor/export/ProfileForm.h"
#include "app/editor/panels/ProblemList.h"
#include "app/editor/widgets/Controls.h"
#include "app/editor/widgets/FileDialogs.h"
#include "app/editor/widgets/MessageBoxes.h"
#include "app/editor/widgets/Text.h"
#include "core/export/ExportChecks.h"
#include "core/export/GodotExport.h"
#include "core/export/InstalledFiles.h"
#include "core/formats/files/PackListing.h"
#include "core/formats/files/Paths.h"
#include "core/formats/pack/PackFiles.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QDir>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QProgressBar>
#include <QPushButton>

namespace grandstand {
namespace {

/// In the order of the list.
constexpr std::array<std::pair<ExportFormat, const char*>, exportFormatNames.size()> exportChoices{
    {{ExportFormat::Archive, "Pack for a game, as one file"},
     {ExportFormat::Pack, "Pack for a game, as a folder"},
     {ExportFormat::Godot, "Into a Godot project"},
     {ExportFormat::Web, "Web preview"},
     {ExportFormat::Glb, "Scene as GLB"},
     {ExportFormat::Fbx, "Scene as FBX"},
     {ExportFormat::Obj, "Scene as OBJ"},
     {ExportFormat::SeatsCsv, "Seats as CSV"}}};

QString explanationOf(ExportFormat format, const MatchClock& clock) {
    switch (format) {
    case ExportFormat::Archive:
        return "One ZIP archive, with all that a game needs to play the project.";
    case ExportFormat::Pack:
        return "The pack’s files, loose in a folder. Other files in it are left alone.";
    case ExportFormat::Godot:
        return "Choose a Godot 4 project’s folder, or a folder inside it. The pack goes there, and the add-on that "
               "plays it is installed and enabled.";
    case ExportFormat::Web:
        return checkWebPlayer() ? "The pack, with a page that plays it. Serve the folder with any web server, such as "
                                  "“python3 -m http.server”, and open its address. It starts on the first scenario, "
                                  "and lists the others."
                                : qt(checkWebPlayer().error().message);
    case ExportFormat::SeatsCsv:
        return "A line for each seat, with its region, stance and shade, for spawning 3D characters.";
    default:
        return "The scene as plain meshes, as it is at " + clockText(clock.time(), true) +
               (clock.scenario() != nullptr ? " of “" + qt(clock.scenario()->name) + "”" : "") +
               ". Move the timeline to choose the moment.";
    }
}

} // namespace

ExportDialog::ExportDialog(Workspace& workspace, const LastExport& memory, QWidget* window)
    : QDialog(window), m_workspace(workspace), m_memory(memory), m_format(steadyCombo()), m_axes(steadyCombo()),
      m_path(new QLineEdit), m_explanation(plainLabel({}, "hint")), m_failure(plainLabel({}, "over")),
      m_allowMissing(new QCheckBox), m_progress(new QProgressBar) {
    setWindowTitle("Export");
    auto* buttons = new QDialogButtonBox;
    m_export = buttons->addButton("Export", QDialogButtonBox::AcceptRole);
    m_close = buttons->addButton("Close", QDialogButtonBox::RejectRole);
    m_export->setDefault(true);
    m_close->setAutoDefault(false);
    m_failure->setObjectName("exportFailure");
    m_failure->setWordWrap(true);
    m_allowMissing->setObjectName("allowMissing");
    m_allowMissing->setToolTip("Remembered for these files. Any other that goes missing stops the export again.");
    m_progress->setTextVisible(false);
    m_progress->setFixedHeight(6);
    auto* problems = new ProblemList(workspace);
    problems->setMinimumHeight(64);

    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(14, 6, 14, 12);
    grid->setHorizontalSpacing(24);
    grid->addWidget(makeDestination(), 0, 0);
    grid->addWidget(plainLabel("Detail", "section"), 1, 0);
    grid->addWidget(new ProfileForm(workspace.document), 2, 0);
    auto* report = new PackSizePanel(workspace);
    grid->addWidget(report, 0, 1, 3, 1);
    connect(m_format, &QComboBox::currentIndexChanged, report, [this, report] {
        report->setVisible(isPackFormat(format()));
        report->setOneFile(isArchiveFormat(format()));
    });
    for (QWidget* part : std::initializer_list<QWidget*>{plainLabel("Checks", "section"), problems, m_allowMissing,
                                                         m_failure, m_progress, buttons}) {
        grid->addWidget(part, grid->rowCount(), 0, 1, 2);
    }
    grid->setRowStretch(4, 1);
    grid->setColumnStretch(0, 1);
    resize(820, 570);

    const BackgroundBaker& baking = workspace.baking;
    m_poll.setInterval(60);
    connect(&m_poll, &QTimer::timeout, this,
            [this, &baking] { m_progress->setValue(static_cast<int>(100 * baking.exportShare())); });
    connect(buttons, &QDialogButtonBox::accepted, this, &ExportDialog::request);
    connect(buttons, &QDialogButtonBox::rejected, this, &ExportDialog::reject);
    connect(&baking, &BackgroundBaker::busyChanged, this, &ExportDialog::refresh);
    connect(&baking, &BackgroundBaker::problemsChanged, this, &ExportDialog::offerToAllowMissing);
    connect(m_allowMissing, &QCheckBox::toggled, this, &ExportDialog::refresh);
    connect(&workspace.clock, &MatchClock::moved, this, &ExportDialog::refresh);
    connect(&workspace.document, &Document::replaced, this, &QWidget::hide);
    connect(&baking, &BackgroundBaker::exported, this, [this](const QString&, const QString& error) {
        m_failure->setText("Nothing was exported. " + error);
        m_failure->setVisible(!error.isEmpty());
        setVisible(isVisible() && !error.isEmpty());
    });
}

QWidget* ExportDialog::makeDestination() {
    m_format->setObjectName("exportFormat");
    for (const auto& [format, label] : exportChoices) {
        m_format->addItem(label, static_cast<int>(format));
    }
    m_axes->setObjectName("exportAxes");
    m_axes->addItems({"glTF: metres, Y up, right-handed", "Unity: metres, Y up, left-handed",
                      "Unreal: centimetres, Z up, left-handed"});
    m_path->setObjectName("exportPath");
    m_explanation->setWordWrap(true);
    m_explanation->setAlignment(Qt::AlignTop);
    m_explanation->setMinimumHeight(3 * fontMetrics().lineSpacing());
    auto* choose = new QPushButton("Choose…");
    choose->setAutoDefault(false);
    auto* row = new QHBoxLayout;
    row->addWidget(m_path, 1);
    row->addWidget(choose);
    auto* destination = new QWidget;
    m_form = new QFormLayout(destination);
    m_form->setContentsMargins(0, 0, 0, 0);
    m_form->addRow(plainLabel("What and where", "section"));
    m_form->addRow("Export", m_format);
    m_form->addRow("Axes", m_axes);
    m_form->addRow("To", row);
    m_form->addRow(m_explanation);
    connect(choose, &QPushButton::clicked, this, &ExportDialog::browse);
    connect(m_path, &QLineEdit::textChanged, this, &ExportDialog::refresh);
    connect(m_path, &QLineEdit::textChanged, this, &ExportDialog::followExtension);
    connect(m_path, &QLineEdit::textChanged, m_failure, &QWidget::hide);
    connect(m_format, &QComboBox::activated, this, [this] { offer(format()); });
    return destination;
}

ExportFormat ExportDialog::format() const {
    return exportChoices.at(m_format->currentIndex()).first;
}

void ExportDialog::setFormat(ExportFormat format) {
    m_format->setCurrentIndex(m_format->findData(static_cast<int>(format)));
}

void ExportDialog::offer(std::optional<ExportFormat> wanted) {
    const ExportRequest last = m_memory.last().value_or(ExportRequest{.format = ExportFormat::Archive});
    setFormat(wanted.value_or(last.format));
    m_axes->setCurrentIndex(static_cast<int>(last.axes));
    m_path->setText(QDir::toNativeSeparators(m_memory.pathFor(format())));
    m_failure->hide();
    if (!isVisible()) {
        m_missing.clear();
        offerToAllowMissing();
        // Left to X11, it comes back a title bar lower each time.
        move(parentWidget()->geometry().center() - rect().center());
    }
    show();
    refresh();
    activateWindow();
}

void ExportDialog::followExtension() {
    const auto named = formatOfName(m_path->text().trimmed().toStdString());
    if (named && !(isArchiveFormat(*named) && isArchiveFormat(format()))) {
        setFormat(*named);
        refresh();
    }
}

void ExportDialog::offerToAllowMissing() {
    std::set<std::string> missing;
    bool awaitsReload = false;
    for (const Problem& problem : m_workspace.baking.problems()) {
        if (!problem.missing.empty()) {
            missing.insert(problem.missing);
            awaitsReload = awaitsReload || problem.needsReload;
        }
    }
    if (std::exchange(m_missing, missing) != missing) {
        m_allowMissing->setChecked(std::ranges::includes(m_memory.allowedMissing(), missing));
    }
    m_allowMissing->setText(awaitsReload ? "Export anyway, with the old seats and placeholders for any missing files"
                                         : "Export anyway, with placeholders for the missing files");
    m_allowMissing->setVisible(!missing.empty());
    refresh();
}

void ExportDialog::refresh() {
    if (!isVisible()) {
        m_poll.stop();
        return;
    }
    const bool busy = m_workspace.baking.isExporting();
    m_form->setRowVisible(m_axes, format() == ExportFormat::SeatsCsv);
    m_path->setPlaceholderText(format() == ExportFormat::Godot ? "The folder with project.godot" : "");
    m_explanation->setText(explanationOf(format(), m_workspace.clock));
    m_export->setEnabled(!busy && !m_path->text().trimmed().isEmpty() &&
                         (m_missing.empty() || m_allowMissing->isChecked()) &&
                         (format() != ExportFormat::Web || checkWebPlayer()));
    m_close->setText(busy ? "Cancel" : "Close");
    m_progress->setVisible(busy);
    if (busy != m_poll.isActive()) {
        m_progress->setValue(0);
        busy ? m_poll.start() : m_poll.stop();
    }
}

void ExportDialog::browse() {
    const QString proposal = m_memory.pathFor(format());
    const QString suffix = QFileInfo(proposal).suffix();
    const QString chosen =
        format() == ExportFormat::Godot ? askForFolder(this, "Choose a folder in a Godot project")
        : isFolderFormat(format())
            ? askForNewFolder(this, "Export to a folder", m_path->text())
            : askForNewFile(this, "Export", suffix.toUpper() + " files (*." + suffix + ")", m_path->text(), false);
    if (!chosen.isEmpty()) {
        m_path->setText(QDir::toNativeSeparators(chosen));
    }
}

bool ExportDialog::confirmsReplacing(const ExportRequest& request) {
    const QFileInfo target(qt(request.path));
    const bool isFolder = isFolderFormat(request.format);
    const bool isOwn = m_memory.hasWritten(qt(request.path)) && !isAnotherProgramsModel(request.path);
    if (isOwn || (isFolder ? filesOfPackIn(request.path).empty() : !target.exists())) {
        return true;
    }
    return askQuestion(this, (isFolder ? "Replace the pack in “" : "Replace “") + target.fileName() + "”?",
                       QMessageBox::Yes | QMessageBox::Cancel) == QMessageBox::Yes;
}

std::string ExportDialog::destination() const {
    const QFileInfo proposal(m_memory.pathFor(format()));
    const bool proposesProject = format() == ExportFormat::Godot && proposal.isDir();
    QString typed = (proposesProject ? QDir(proposal.filePath()) : proposal.dir()).filePath(m_path->text().trimmed());
    if (format() == ExportFormat::Godot) {
        return godotPackPath(typed.toStdString(), m_workspace.document.fileStem().toStdString());
    }
    // A name such as that of a project or a picture is left as it is, to be refused.
    const std::string name = typed.toStdString();
    if (format() == ExportFormat::Archive && !formatOfName(name) && !namesOtherKindOfFile(name) &&
        !QFileInfo::exists(typed)) {
        typed += "." + qt(archiveExtension);
    }
    return absolutePath(typed.toStdString());
}

void ExportDialog::request() {
    finishTyping();
    const ExportRequest request{.format = format(),
                                .path = destination(),
                                .axes = static_cast<Axes>(m_axes->currentIndex()),
                                .allowedMissing = m_missing,
                                .replacesOtherModels = true};
    const auto allowed = checkDestination(request, m_workspace.baking.outputGuard());
    m_failure->setText(allowed ? "" : "Nothing was exported. " + qt(allowed.error().message));
    m_failure->setVisible(!allowed);
    if (allowed && confirmsReplacing(request)) {
        emit requested(request);
    }
}

void ExportDialog::reject() {
    m_workspace.baking.isExporting() ? m_workspace.baking.cancelExports() : QDialog::reject();
}

} // namespace grandstand
