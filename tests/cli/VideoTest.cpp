#include "core/formats/project/ProjectFile.h"
#include "core/formats/video/VideoWriter.h"
#include "tests/support/Cli.h"
#include "tests/support/CliRender.h"
#include "tests/support/ExpectError.h"
#include "tests/support/SampleProject.h"
#include "tests/support/TempFolder.h"

#include <QProcess>

using namespace grandstand;

class VideoTest : public QObject {
    Q_OBJECT

    const TempFolder m_scratch;
    const std::string m_project = m_scratch.path("sample.grandstand");

    CliRun writer(const TempFolder& folder, const std::string& name, const std::string& size = "160x90") const {
        return runCli({"render", m_project, "-o", folder.path(name), "--time", "20", "--duration", "0.5", "--fps", "8",
                       "--size", size},
                      Screen::Present);
    }

private slots:
    void initTestCase() { VERIFY_OK(saveProject(sampleProject(), m_project)); }

    void eachFrameOfASequenceIsTheStillOfItsTime() {
        const TempFolder folder;
        QCOMPARE(writer(folder, "goal.png").exitCode, 0);
        QCOMPARE(folder.files().size(), std::size_t{4});
        for (int frame = 0; frame < 4; ++frame) {
            const QImage written(QString::fromStdString(folder.path("goal-000" + std::to_string(frame) + ".png")));
            const QImage still = rendered(m_project, {"--time", std::to_string(20 + frame / 8.0), "--size", "160x90"});
            QCOMPARE(shareThatDiffers(written, still), 0.0);
        }
    }

    void aVideoHasItsFramesWhateverItsNameAndSize() {
        if (!canWriteVideo()) {
            QSKIP("ffmpeg is not installed.");
        }
        const TempFolder folder;
        const std::string name = "-y a:b %d.mp4";
        const CliRun run = writer(folder, name, "161x91");
        QVERIFY2(run.exitCode == 0, run.err.c_str());
        QCOMPARE(folder.files().size(), std::size_t{1});
        QProcess probe;
        probe.start("ffprobe",
                    {"-v", "error", "-count_frames", "-show_entries", "stream=width,height,r_frame_rate,nb_read_frames",
                     "-of", "csv=p=0", "file:" + QString::fromStdString(folder.path(name))});
        QVERIFY(probe.waitForFinished());
        QCOMPARE(probe.readAll().trimmed(), "162,92,8/1,4");
    }

    void anOddSideIsFilledFromThePicture() {
        if (!canWriteVideo()) {
            QSKIP("ffmpeg is not installed.");
        }
        const TempFolder folder;
        QImage picture(33, 17, QImage::Format_RGB32);
        picture.fill(Qt::white);
        VERIFY_OK(VideoWriter::clip(folder.path("white.mp4"), 33, 17, 30, {}).and_then([&](const auto& video) {
            return video->add(picture).and_then([&] { return video->finish(); });
        }));
        QProcess decoder;
        decoder.start("ffmpeg", {"-v", "error", "-i", QString::fromStdString(folder.path("white.mp4")), "-f",
                                 "rawvideo", "-pix_fmt", "gray", "-"});
        QVERIFY(decoder.waitForFinished());
        const QByteArray pixels = decoder.readAll();
        QCOMPARE(pixels.size(), 34 * 18);
        QVERIFY(std::ranges::all_of(pixels, [](char level) { return static_cast<unsigned char>(level) > 250; }));
    }

    void anUnfinishedVideoLeavesTheEarlierOne() {
        if (!canWriteVideo()) {
            QSKIP("ffmpeg is not installed.");
        }
        const TempFolder folder;
        folder.write("goal.mp4", "earlier");
        const auto before = folder.files();
        QImage picture(16, 16, QImage::Format_RGB32);
        picture.fill(Qt::red);
        VERIFY_OK(VideoWriter::clip(folder.path("goal.mp4"), 16, 16, 30, {}).and_then([&](const auto& video) {
            return video->add(picture);
        }));
        QVERIFY(folder.files() == before);
    }

    void aMissingFfmpegIsNamedAndPngOffered() {
        const TempFolder folder;
        const QByteArray path = qgetenv("PATH");
        qputenv("PATH", QByteArray::fromStdString(folder.path()));
        const CliRun run = writer(folder, "goal.mp4");
        qputenv("PATH", path);
        QCOMPARE(run.exitCode, 1);
        VERIFY_SAYS(run.err, "ffmpeg", "PNG");
        QVERIFY(folder.files().empty());
    }

    void aVideoNeedsItsLength() {
        QCOMPARE(runCli({"render", m_project, "-o", m_scratch.path("goal.mp4")}).exitCode, 2);
    }
};

QTEST_GUILESS_MAIN(VideoTest)
#include "VideoTest.moc"
