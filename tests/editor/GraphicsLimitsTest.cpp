#include "app/editor/viewport/Viewport.h"
#include "core/bake/Baker.h"
#include "core/formats/pack/PackFiles.h"
#include "preview/OffscreenRenderer.h"
#include "preview/gl/Texture.h"
#include "tests/editor/EditorDriver.h"
#include "tests/support/Cli.h"
#include "tests/support/ExpectError.h"
#include "tests/support/SampleProject.h"
#include "tests/support/TempFolder.h"

using namespace grandstand;

class GraphicsLimitsTest : public QObject {
    Q_OBJECT

    const TempFolder m_scratch;
    const Frame m_frame{.view = {{0, 20, 60}}, .size = {160, 90}};
    std::unique_ptr<OffscreenRenderer> m_offscreen;
    Shared<Pack> m_small;
    /// Its table of reeds is one row taller than a texture may be.
    Shared<Pack> m_huge;
    int m_limit = 0;

    std::string hugeSize() const { return "512 x " + std::to_string(m_limit + 1); }

private slots:
    void initTestCase() {
        Project project = sampleProject();
        project.reeds.add({{"bed", "bed"}}).patches.add({{"patch"}});
        m_small = Baker().bake(project)->pack;
        m_offscreen = OffscreenRenderer::create().value();
        gl().glGetIntegerv(GL_MAX_TEXTURE_SIZE, &m_limit);
        Pack pack = *m_small;
        pack.reeds[0].billboards = Records<ReedRecord>(std::vector<ReedRecord>(std::size_t{512} * m_limit + 1));
        VERIFY_OK(writePack(pack, m_scratch.path("huge")));
        m_huge = share(std::move(pack));
    }

    void cleanupTestCase() { m_offscreen.reset(); }

    void aTableTooLargeIsRefusedEachTimeAndSpoilsNoLaterPicture() {
        const QImage before = m_offscreen->capture(m_small, m_frame, [](double) { return true; }).value();
        for (int attempt = 0; attempt < 2; ++attempt) {
            VERIFY_REFUSED(m_offscreen->draw(m_huge, m_frame), "reeds", hugeSize(), "up to " + std::to_string(m_limit));
        }
        QCOMPARE(m_offscreen->capture(m_small, m_frame, [](double) { return true; }).value(), before);
    }

    void aModelsTextureTooLargeIsRefused() {
        Model model;
        model.parts.push_back({{}, share(Image(m_limit + 1, 1))});
        model.parts[0].mesh.addQuad({{{0, 0, 0}, {1, 0, 0}, {1, 1, 0}, {0, 1, 0}}}, glm::u8vec4(255));
        Pack pack = *m_small;
        pack.scenery.push_back({"board", {}, share(std::move(model))});
        VERIFY_REFUSED(m_offscreen->draw(share(std::move(pack)), m_frame), "a model's texture",
                       std::to_string(m_limit + 1) + " x 1");
    }

    void aLackOfGraphicsMemoryIsNamed() {
        // 256 layers of the largest size, with no texels to upload, ask for 256 GB or more.
        Atlas atlas{.cellWidth = m_limit,
                    .cellHeight = m_limit,
                    .pageWidth = m_limit,
                    .pageHeight = m_limit,
                    .pages = 256,
                    .color = {Image()}};
        atlas.color[0].width = m_limit;
        atlas.color[0].height = m_limit * 256;
        Pack pack = *m_small;
        pack.reeds[0].atlas = share(std::move(atlas));
        VERIFY_REFUSED(m_offscreen->draw(share(std::move(pack)), m_frame), "not enough graphics memory",
                       "sprite sheet");
    }

    void aPictureTooLargeIsRefusedWithTheLimit() {
        VERIFY_REFUSED(m_offscreen->draw(m_small, {.size = {m_limit + 1, 1}}), "pictures of up to",
                       std::to_string(m_limit + 1) + " x 1");
    }

    void aFramebufferThatIsNotCompleteIsRefused() {
        VERIFY_OK(m_offscreen->draw(m_small, m_frame));
        GLuint bare = 0;
        gl().glGenFramebuffers(1, &bare);
        gl().glBindFramebuffer(GL_FRAMEBUFFER, bare);
        VERIFY_REFUSED(Renderer().draw(m_small, m_frame), "cannot draw into");
    }

    void renderGivesTheCauseAndWritesNothing() {
        const TempFolder folder;
        folder.write("picture.png", "earlier");
        const auto before = folder.files();
        for (const auto& more : {std::vector<std::string>{}, {"--duration", "1"}, {"--repeat", "2"}}) {
            std::vector<std::string> words{
                "render", m_scratch.path("huge"), "-o", folder.path("picture.png"), "--size", "160x90", "--eye",
                "0,20,60"};
            words.insert(words.end(), more.begin(), more.end());
            const CliRun run = runCli(words, Screen::Present);
            QCOMPARE(run.exitCode, 1);
            VERIFY_SAYS(run.err, "reeds", hugeSize());
            QVERIFY(folder.files() == before);
        }
    }

    void theViewportShowsTheCauseUntilItCanDraw_data() {
        QTest::addColumn<QByteArray>("kind");
        QTest::newRow("copied") << QByteArray("copied");
        QTest::newRow("composed") << QByteArray("composed");
    }

    void theViewportShowsTheCauseUntilItCanDraw() {
        QFETCH(QByteArray, kind);
        qputenv("GRANDSTAND_SCREEN", kind);
        EditorDriver artist(sampleProject());
        qunsetenv("GRANDSTAND_SCREEN");
        const auto open = [&](const QString& path) {
            artist.willChoose(path);
            artist.press(Qt::Key_O, Qt::ControlModifier);
            artist.settle();
        };
        open(qt(m_scratch.path("huge/pack.json")));
        const auto* label = artist.find<Viewport>().findChild<QLabel*>("previewFailure");
        QVERIFY(label != nullptr);
        QTRY_VERIFY_WITH_TIMEOUT(label->isVisible(), 60'000);
        VERIFY_SAYS(label->text().toStdString(), "cannot be drawn", "reeds", hugeSize());
        open(artist.file("start.grandstand"));
        QTRY_VERIFY_WITH_TIMEOUT(!label->isVisible(), 60'000);
    }
};

QTEST_MAIN(GraphicsLimitsTest)
#include "GraphicsLimitsTest.moc"
