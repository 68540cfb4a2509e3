#include "app/editor/viewport/CaptureDialog.h"

#include "app/editor/forms/SettingsForm.h"
#include "app/editor/widgets/Controls.h"
#include "app/editor/widgets/FileDialogs.h"
#include "app/editor/widgets/Text.h"
#include "core/formats/video/VideoWriter.h"
#include "core/project/schema/SchemaBuilder.h"
#include "preview/CaptureRange.h"

#include <QBoxLayout>
#include <QCoreApplication>
#include <QDialogButtonBox>
#include <QFileInfo>
#include <QLabel>
#include <QProgressDialog>
#include <QPushButton>

namespace grandstand {
namespace {

using CaptureKind = CaptureSettings::Kind;

const Schema& captureSchema() {
    using S = CaptureSettings;
    static constexpr std::array<std::string_view, 3> kinds{"still", "MP4", "PNG sequence"};
    static constexpr std::array<std::string_view, 2> qualities{"fast", "best"};
    static const Schema schema =
        SchemaBuilder<S>("capture")
            .choice("kind", "Capture", &S::kind, kinds, "One picture, a video, or a numbered picture for each frame.")
            .number("width", "Width", &S::width, "px", {1, maxCaptureSide}, "A wider picture shows more at the sides.")
            .number("height", "Height", &S::height, "px", {1, maxCaptureSide},
                    "The picture shows as much from top to bottom as the preview.")
            .choice("quality", "Quality", &S::quality, qualities,
                    "Best smooths edges and sharpens shadows. Fast takes far less time without a graphics card.")
            .number("start", "From", &S::start, "s", {0, longestMatch},
                    "From the first kick-off. Type seconds, or minutes:seconds.")
            .number("seconds", "Length", &S::seconds, "s", {0.1, longestMatch}, "Of the clip.")
            .number("fps", "Frames a second", &S::framesPerSecond, "", {1, 240}, "Of the clip.")
            .build();
    return schema;
}

} // namespace

CaptureDialog::CaptureDialog(Workspace& workspace, const Viewpoint& viewpoint, QWidget* window)
    : QObject(window), m_workspace(workspace), m_viewpoint(viewpoint), m_window(window) {}

bool CaptureDialog::askHow() {
    QDialog dialog(m_window);
    dialog.setWindowTitle("Capture the preview");
    dialog.setMinimumWidth(340);
    auto* form = new SettingsForm(m_workspace.document, m_settings, captureSchema());
    QLabel* note = plainLabel({}, "hint");
    note->setObjectName("captureNote");
    note->setWordWrap(true);
    note->setMinimumHeight(34);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    QPushButton* accept = buttons->addButton("Capture…", QDialogButtonBox::AcceptRole);
    accept->setDefault(true);
    QBoxLayout* layout = stack(&dialog, {form, note, buttons}, note);
    layout->setContentsMargins(12, 12, 12, 12);
    layout->setSpacing(8);
    CaptureKind shown = m_settings.kind;
    const auto refresh = [&] {
        const bool lacksFfmpeg = m_settings.kind == CaptureKind::Video && !canWriteVideo();
        m_settings.kind = lacksFfmpeg ? CaptureKind::Sequence : m_settings.kind;
        const bool isClip = m_settings.kind != CaptureKind::Still;
        if (const auto& loop = m_workspace.clock.loop(); loop && isClip && shown == CaptureKind::Still) {
            m_settings.start = loop->low;
        }
        shown = m_settings.kind;
        form->setShown("seconds", isClip);
        form->setShown("fps", isClip);
        form->refresh();
        note->setText(
            lacksFfmpeg ? "MP4 needs ffmpeg, which is not installed. You can capture a PNG sequence instead."
            : isClip
                ? countText(CaptureRange{{}, {}, m_settings.seconds, 1.0 * m_settings.framesPerSecond}.frameCount()) +
                      " frames, from " + clockText(m_settings.start, true) + " to " +
                      clockText(m_settings.start + m_settings.seconds, true) + "."
                : "The preview at " + clockText(m_settings.start, true) + ".");
    };
    connect(form, &SettingsForm::changed, &dialog, refresh);
    connect(buttons, &QDialogButtonBox::accepted, &dialog, [&] {
        finishTyping();
        dialog.accept();
    });
    connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    refresh();
    return dialog.exec() == QDialog::Accepted;
}

Result<> CaptureDialog::write(const QString& path) const {
    const bool isClip = m_settings.kind != CaptureKind::Still;
    CaptureRange range{m_viewpoint.frame(), [this](double time) { return m_viewpoint.viewAt(time); },
                       isClip ? m_settings.seconds : 0, 1.0 * m_settings.framesPerSecond};
    range.frame.size = {m_settings.width, m_settings.height};
    range.frame.time = m_settings.start;
    range.frame.quality = m_settings.quality;
    const OverwriteGuard guard = m_workspace.baking.outputGuard();
    const auto writer = isClip ? VideoWriter::clip(path.toStdString(), m_settings.width, m_settings.height,
                                                   range.framesPerSecond, guard)
                               : VideoWriter::still(path.toStdString(), guard);
    const auto offscreen = OffscreenRenderer::create();
    if (!writer || !offscreen) {
        return tl::unexpected(writer ? offscreen.error() : writer.error());
    }
    constexpr int steps = 1000;
    QProgressDialog dialog({}, "Cancel", 0, steps + 1, m_window);
    dialog.setWindowTitle("Grandstand");
    dialog.setLabel(plainLabel("Drawing " + QFileInfo(path).fileName() + "…"));
    dialog.setWindowModality(Qt::WindowModal);
    dialog.show();
    const auto progress = [&](double share) {
        dialog.setValue(static_cast<int>(steps * share));
        QCoreApplication::processEvents();
        return !dialog.wasCanceled();
    };
    progress(0);
    // A copy, since a bake may end while the events are being processed.
    const Shared<Pack> pack = m_workspace.baking.pack();
    return captureFrames(
               **offscreen, pack, range, [&](const QImage& picture) { return (*writer)->add(picture); }, progress)
        .and_then([&] { return (*writer)->finish(); });
}

void CaptureDialog::run() {
    MatchClock& clock = m_workspace.clock;
    clock.setPlaying(false);
    const auto& loop = clock.loop();
    m_settings.start = rounded(loop && m_settings.kind != CaptureKind::Still ? loop->low : clock.time(), 100);
    m_settings.seconds = loop ? rounded(loop->high - loop->low, 10) : m_settings.seconds;
    if (!m_workspace.baking.pack() || !askHow()) {
        return;
    }
    const bool isVideo = m_settings.kind == CaptureKind::Video;
    const QString path = askForNewFile(m_window, "Capture the preview",
                                       isVideo                                 ? "Videos (*.mp4)"
                                       : m_settings.kind == CaptureKind::Still ? "Images (*.png *.jpg *.jpeg *.bmp)"
                                                                               : "Pictures (*.png)",
                                       clockText(m_settings.start).replace(':', 'm') + (isVideo ? "s.mp4" : "s.png"));
    if (path.isEmpty()) {
        return;
    }
    const auto written = m_settings.kind == CaptureKind::Still && isVideoName(path.toStdString())
                             ? fail("a still cannot be an MP4")
                             : write(path);
    const bool isNumbered = m_settings.kind != CaptureKind::Still && !isVideoName(path.toStdString());
    written ? emit m_workspace.document.told("Captured " + path + (isNumbered ? ", with a number for each frame." : ""))
            : emit m_workspace.document.refused("The capture was not finished: " + qt(written.error().message));
}

} // namespace grandstand
