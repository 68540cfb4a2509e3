#include "core/formats/video/VideoWriter.h"

#include "core/formats/files/ReadAndWrite.h"

#include <QBuffer>
#include <QDir>
#include <QImageWriter>
#include <QProcess>
#include <QStandardPaths>
#include <QTemporaryDir>

#include <filesystem>

namespace grandstand {
namespace {

QString ffmpegPath() {
    return QStandardPaths::findExecutable("ffmpeg");
}

Result<> savePicture(const QImage& picture, const std::string& path) {
    const QByteArray suffix = QFileInfo(QString::fromStdString(path)).suffix().toLower().toUtf8();
    QBuffer buffer;
    QImageWriter writer(&buffer, QImageWriter::supportedImageFormats().contains(suffix) ? suffix : "png");
    if (!writer.write(picture)) {
        return fail(path + ": " + writer.errorString().toStdString());
    }
    return writeFile(path, buffer.data().toStdString()).map_error(errorIn(path));
}

class StillWriter : public VideoWriter {
public:
    explicit StillWriter(std::string path) : m_path(std::move(path)) {}

    Result<> add(const QImage& picture) override { return savePicture(picture, m_path); }

private:
    std::string m_path;
};

class ImageSequenceWriter : public VideoWriter {
public:
    explicit ImageSequenceWriter(const std::string& path) : m_file(QString::fromStdString(path)) {}

    /// Of the first frame, and of every file there that a later one could replace.
    Result<> check(const OverwriteGuard& guard) const {
        Result<> allowed = guard.check(pathOf(0));
        for (const QFileInfo& file : m_file.dir().entryInfoList(QDir::Files | QDir::Hidden)) {
            const std::string path = pathOf(file.completeBaseName().section('-', -1).toInt());
            if (allowed && path == file.filePath().toStdString()) {
                allowed = guard.check(path);
            }
        }
        return allowed;
    }

    Result<> add(const QImage& picture) override { return savePicture(picture, pathOf(m_count++)); }

private:
    std::string pathOf(int frame) const {
        const QString name = m_file.completeBaseName() + QString::asprintf("-%04d.", frame) +
                             (m_file.suffix().isEmpty() ? "png" : m_file.suffix());
        return m_file.dir().filePath(name).toStdString();
    }

    QFileInfo m_file;
    int m_count = 0;
};

/// Pipes raw pictures to ffmpeg, which writes beside the file's place.
class Mp4Writer : public VideoWriter {
public:
    explicit Mp4Writer(const std::string& path)
        : m_path(path), m_aside(QFileInfo(QString::fromStdString(path)).absoluteDir().filePath(".clip-XXXXXX")) {}

    ~Mp4Writer() override {
        m_ffmpeg.kill();
        m_ffmpeg.waitForFinished();
    }

    Result<> start(int width, int height, double framesPerSecond) {
        if (!m_aside.isValid()) {
            return fail(m_path + ": cannot be written: " + m_aside.errorString().toStdString());
        }
        // H.264 with halved chroma plays everywhere, and needs even sides.
        m_size = {width + width % 2, height + height % 2};
        const QString arguments =
            QString("-v error -f rawvideo -pix_fmt rgb24 -s %1x%2 -r %3 -i - "
                    "-vf scale=out_color_matrix=bt709 -colorspace bt709 "
                    "-c:v libx264 -preset fast -crf 18 -pix_fmt yuv420p -movflags +faststart clip.mp4")
                .arg(m_size.width())
                .arg(m_size.height())
                .arg(framesPerSecond);
        m_ffmpeg.setWorkingDirectory(m_aside.path());
        m_ffmpeg.start(ffmpegPath(), arguments.split(' '));
        return m_ffmpeg.waitForStarted() ? Result<>() : failure();
    }

    Result<> add(const QImage& picture) override {
        const QImage bytes = picture.convertToFormat(QImage::Format_RGB888);
        // An odd side is made even by repeating its last row or column.
        const qint64 rowBytes = qint64{3} * bytes.width();
        for (int row = 0; row < m_size.height(); ++row) {
            const auto* line = reinterpret_cast<const char*>(bytes.constScanLine(std::min(row, bytes.height() - 1)));
            m_ffmpeg.write(line, rowBytes);
            if (m_size.width() > bytes.width()) {
                m_ffmpeg.write(line + rowBytes - 3, 3);
            }
        }
        while (m_ffmpeg.bytesToWrite() > 0 && m_ffmpeg.waitForBytesWritten(-1)) {
        }
        return m_ffmpeg.state() == QProcess::Running && m_ffmpeg.error() == QProcess::UnknownError ? Result<>()
                                                                                                   : failure();
    }

    Result<> finish() override {
        m_ffmpeg.closeWriteChannel();
        m_ffmpeg.waitForFinished(-1);
        if (m_ffmpeg.exitStatus() != QProcess::NormalExit || m_ffmpeg.exitCode() != 0) {
            return failure();
        }
        std::error_code error;
        std::filesystem::rename(m_aside.filePath("clip.mp4").toStdU16String(),
                                QString::fromStdString(m_path).toStdU16String(), error);
        return error ? fail(m_path + ": cannot be written: " + error.message()) : Result<>();
    }

private:
    Result<> failure() {
        constexpr int exitWaitMilliseconds = 2000;
        m_ffmpeg.waitForFinished(exitWaitMilliseconds);
        const QString said = QString::fromUtf8(m_ffmpeg.readAllStandardError()).trimmed().section('\n', 0, 0);
        return fail(m_path + ": ffmpeg failed: " + (said.isEmpty() ? m_ffmpeg.errorString() : said).toStdString());
    }

    std::string m_path;
    QSize m_size;
    QTemporaryDir m_aside;
    QProcess m_ffmpeg;
};

} // namespace

Result<std::unique_ptr<VideoWriter>> VideoWriter::still(const std::string& path, const OverwriteGuard& guard) {
    return guard.check(path).map([&]() -> std::unique_ptr<VideoWriter> { return std::make_unique<StillWriter>(path); });
}

Result<std::unique_ptr<VideoWriter>> VideoWriter::clip(const std::string& path, int width, int height,
                                                       double framesPerSecond, const OverwriteGuard& guard) {
    if (!isVideoName(path)) {
        auto sequence = std::make_unique<ImageSequenceWriter>(path);
        return sequence->check(guard).map([&]() -> std::unique_ptr<VideoWriter> { return std::move(sequence); });
    }
    if (const auto allowed = guard.check(path); !allowed) {
        return tl::unexpected(allowed.error());
    }
    if (!canWriteVideo()) {
        return fail(path +
                    ": MP4 needs ffmpeg, which is not installed. A name that ends in .png gives a PNG sequence.");
    }
    auto video = std::make_unique<Mp4Writer>(path);
    return video->start(width, height, framesPerSecond).map([&]() -> std::unique_ptr<VideoWriter> {
        return std::move(video);
    });
}

bool isVideoName(const std::string& path) {
    return QString::fromStdString(path).endsWith(".mp4", Qt::CaseInsensitive);
}

bool canWriteVideo() {
    return !ffmpegPath().isEmpty();
}

} // namespace grandstand
