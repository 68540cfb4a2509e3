#include "tests/support/CliRender.h"

#include "tests/support/Cli.h"
#include "tests/support/TempFolder.h"

namespace grandstand {

QImage rendered(const std::string& input, std::vector<std::string> options) {
    const TempFolder scratch;
    options.insert(options.begin(), {"render", input, "-o", scratch.path("picture.png")});
    if (const CliRun run = runCli(options, Screen::Present); run.exitCode != 0) {
        qFatal("render failed: %s", run.err.c_str());
    }
    return QImage(QString::fromStdString(scratch.path("picture.png")));
}

double shareThatDiffers(const QImage& first, const QImage& second) {
    int count = 0;
    for (int y = 0; y < first.height(); ++y) {
        for (int x = 0; x < first.width(); ++x) {
            const QRgb a = first.pixel(x, y);
            const QRgb b = second.pixel(x, y);
            const int gap =
                std::abs(qRed(a) - qRed(b)) + std::abs(qGreen(a) - qGreen(b)) + std::abs(qBlue(a) - qBlue(b));
            count += gap > 24 ? 1 : 0;
        }
    }
    return static_cast<double>(count) / first.width() / first.height();
}

} // namespace grandstand
