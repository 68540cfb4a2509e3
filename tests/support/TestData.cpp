#include "tests/support/TestData.h"

#include <QFileInfo>

namespace grandstand {

QString realFile(const QString& relativePath) {
    const QString folder = qEnvironmentVariable("GRANDSTAND_TEST_DATA", GRANDSTAND_SOURCE_DIR "/../shared/data");
    return QFileInfo(folder + "/" + relativePath).canonicalFilePath();
}

} // namespace grandstand
