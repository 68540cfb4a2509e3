#include "core/runtime/tables/PeopleBounds.h"

#include "core/bake/Baker.h"
#include "core/runtime/crowd/CrowdRules.h"
#include "tests/support/CompareWithin.h"
#include "tests/support/FlatArtPerson.h"
#include "tests/support/SampleProject.h"

#include <QTest>

using namespace grandstand;

class PeopleBoundsTest : public QObject {
    Q_OBJECT

    const Shared<Pack> m_pack = Baker().bake(withFlatArt(sampleProject()))->pack;

    /// Round the corners that the shader library gives the first block's quads, in every mode and from all round.
    Bounds boundsOfQuads(const Pack::Crowd& crowd) const {
        const Pack::Scenario& scenario = m_pack->scenarios[0];
        CrowdPlayer player(crowd);
        Bounds drawn;
        for (int mode = 0; mode < std::ssize(crowd.modes); ++mode) {
            const CrowdRules rules(crowd,
                                   player.evaluate({.conditions = scenario.conditions, .time = 9, .heldMode = mode}));
            for (int seat = 0; seat < crowd.blocks[0].seatCount(); ++seat) {
                for (const float height : {-20.0F, 0.0F, 30.0F, 400.0F}) {
                    const glm::vec3 eye =
                        crowd.blocks[0].origin + 30.0F * facing(static_cast<float>(seat + mode)) + worldUp * height;
                    for (const glm::vec2 corner : quadCorners) {
                        drawn.add(rules.gsSpectatorVertex(seat, 0, corner, eye, 0).position);
                    }
                }
            }
        }
        return drawn;
    }

private slots:
    void theyHoldEveryQuad_data() {
        QTest::addColumn<double>("scale");
        QTest::addColumn<double>("jump");
        QTest::addColumn<float>("step");
        QTest::newRow("people of the usual size") << 1.0 << 0.0 << 0.0F;
        QTest::newRow("people with tall flags") << 3.0 << 0.0 << 0.0F;
        QTest::newRow("high jumps") << 1.0 << 2.0 << 0.0F;
        QTest::newRow("a long step from the chair") << 1.0 << 0.0 << 2.0F;
    }
    void theyHoldEveryQuad() {
        QFETCH(double, scale);
        QFETCH(double, jump);
        QFETCH(float, step);
        Pack::Crowd crowd = m_pack->crowd;
        for (Pack::Person& person : crowd.persons) {
            person.scale = scale;
        }
        crowd.modes.back().center += jump;
        crowd.blocks[0].standingStep = step;
        const Bounds drawn = boundsOfQuads(crowd);
        const Bounds bounds =
            PeopleBounds(crowd).of(crowd.blocks[0], std::span(*crowd.seats).first(crowd.blocks[0].seatCount()));
        VERIFY_WITHIN(std::max(bounds.distanceTo(drawn.low), bounds.distanceTo(drawn.high)), 0, 1e-3);
        // A box that is far too large would hold them too.
        QVERIFY(bounds.radius() < 2 * drawn.radius());
    }

    void theyHoldTheQuadsOfCharacters() {
        const Pack::Crowd crowd = Baker().bake(sampleProject())->pack->crowd;
        const Bounds drawn = boundsOfQuads(crowd);
        const Bounds bounds =
            PeopleBounds(crowd).of(crowd.blocks[0], std::span(*crowd.seats).first(crowd.blocks[0].seatCount()));
        VERIFY_WITHIN(std::max(bounds.distanceTo(drawn.low), bounds.distanceTo(drawn.high)), 0, 1e-3);
        QVERIFY(bounds.radius() < 2 * drawn.radius());
    }
};

QTEST_GUILESS_MAIN(PeopleBoundsTest)
#include "PeopleBoundsTest.moc"
