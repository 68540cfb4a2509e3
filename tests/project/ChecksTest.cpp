#include "core/project/checks/Problem.h"
#include "core/project/checks/ProjectChecks.h"

#include "core/project/ItemPath.h"
#include "tests/support/ExpectError.h"
#include "tests/support/SampleProject.h"

#include <rapidcheck.h>

#include <set>

using namespace grandstand;
using enum Problem::Severity;

namespace {

/// Verifies that `project` has this one problem. Where it has a quick fix, applies it and verifies that none is left.
void verifyProblem(Project& project, Problem::Severity severity, const Id& item, const std::string& words,
                   const std::string& fixLabel) {
    const std::vector<Problem> problems = checkProject(project);
    QCOMPARE(problems.size(), 1U);
    QVERIFY(problems[0].severity == severity);
    QCOMPARE(problems[0].item, item);
    VERIFY_SAYS(problems[0].message, words);
    QCOMPARE(problems[0].fixLabel, fixLabel);
    QCOMPARE(bool(problems[0].fix), !fixLabel.empty());
    if (problems[0].fix) {
        problems[0].fix(project);
        QCOMPARE(checkProject(project).size(), 0U);
    }
}

void verifyDescribed(const Schema& schema) {
    std::set<std::string_view> keys{"id", "paint", "format", "version"};
    const auto fresh = schema.create();
    for (const Parameter& parameter : schema.parameters) {
        QVERIFY2(keys.insert(parameter.key).second, parameter.key.data());
        QVERIFY2(!parameter.label.empty() && parameter.help.ends_with('.'), parameter.key.data());
        VERIFY_OK(parameter.validate(parameter.get(*fresh)));
    }
    for (const ChildList& list : schema.lists) {
        QVERIFY2(keys.insert(list.key).second, list.key.data());
        verifyDescribed(*list.schema);
    }
}

} // namespace

class ChecksTest : public QObject {
    Q_OBJECT

    Project m_project;

    Mode& mode(const std::string& name) { return edit<Mode>(m_project, Id(called(m_project.modes, name).id)); }

private slots:
    void init() {
        m_project = sampleProject();
        QCOMPARE(checkProject(m_project).size(), 0U);
    }

    void everyParameterHasItsOwnKeyHelpAndAValidDefault() { verifyDescribed(schemaOf<Project>()); }

    void aStrideThatSharesAFactor() {
        m_project.crowd.edit().tableSize = 30;
        m_project.crowd.edit().stride = 10;
        verifyProblem(m_project, Warning, "crowd", "shares the factor 10 with the table size 30", "Use 7");
        QCOMPARE(m_project.crowd->stride, 7);
    }

    void posesAndEventsThatAMergeLeftWithoutNamesOfTheirOwn() {
        constexpr auto error = Problem::Severity::Error;
        Project project = m_project;
        project.customEvents.add({{"first", "Flare"}});
        project.customEvents.add({{"second", "flare"}});
        verifyProblem(project, error, "second", "another custom event has that name", "");
        project.customEvents.edit(1).name = "Kick Off";
        verifyProblem(project, error, "second", "a standard event", "");
        m_project.poses.add({{"pose", "Frame rate"}});
        verifyProblem(m_project, error, "pose", "already has a column", "");
    }

    void aModeWithNoSprites() {
        const Id conga = m_project.modes.add({{"conga", "conga"}}).id;
        verifyProblem(m_project, Warning, conga, "\"conga\" has no sprites", "Add a pose");
        const Id address = m_project.addressOf(conga, Density::Full)->id;
        edit<Address>(m_project, address).weights = {};
        verifyProblem(m_project, Warning, address, "\"conga\" has no sprites", "Add a pose");
    }

    void aJumpIsTooHighFromFortyCentimetresOverTheHeadLine() {
        mode("goal").center = 1.95;
        mode("goal").amplitude = 0.2;
        QCOMPARE(checkProject(m_project).size(), 0U);
        mode("goal").amplitude = 0.21;
        verifyProblem(m_project, Warning, Id(mode("goal").id), "0.41 m", "Lower everybody's jump");
        QCOMPARE(mode("goal").center, 1.94);
    }

    void theShortestOwnSpriteSetsTheLimit() {
        Person& child = m_project.people.add({{"child", "Child"}});
        child.height = 1.45;
        child.pictures.add({{"picture"}, "/child.png"});
        verifyProblem(m_project, Warning, "child", "\"Child\" 0.48 m", "Lower everybody's jump");
    }

    void loweringAJumpAlwaysLeavesValidValues() {
        QVERIFY(rc::check([&] {
            const auto between = [](int low, int high) {
                return *rc::gen::resize(100, rc::gen::inRange(low, high)) / 1000.0;
            };
            Project project = m_project;
            project.people.edit(0).pictures.add({{"picture"}});
            project.people.edit(0).height = between(200, 3500);
            project.modes.edit(0).amplitude = between(0, 1500);
            project.modes.edit(0).center = between(0, 3500);
            for (const Problem& problem : checkProject(project)) {
                problem.fix(project);
            }
            RC_ASSERT(project.modes[0].center >= 0);
            RC_ASSERT(project.modes[0].center + project.modes[0].amplitude <= project.people[0].height + 0.4 + 1e-6);
            RC_ASSERT(checkProject(project).empty());
        }));
    }

    void aRuleThatIsAlwaysOutranked() {
        m_project.rules.add({{"late"}, {Relation::For}, EventKind::Goal, mode("chant").id});
        verifyProblem(m_project, Warning, "late", "never starts \"chant\" (priority 20)", "");
        mode("chant").priority = 100;
        verifyProblem(m_project, Warning, "late", "\"goal\" (priority 100) outranks", "");
        mode("chant").priority = 101;
        verifyProblem(m_project, Warning, m_project.rules[0].id, "never starts \"goal\"", "");
    }

    void aRuleThatWinsSomewhereIsNoProblem() {
        m_project.rules.add({{"late"}, {Relation::Any}, EventKind::Goal, mode("chant").id});
        verifyProblem(m_project, Warning, "late", "never starts", "");
        const std::vector<std::function<void(Project&)>> openings{
            [](Project& project) { project.rules.edit(0).minimumPassion = 0.5; },
            [](Project& project) { project.rules.edit(2).event = EventKind::Shot; },
            [](Project& project) { edit<Mode>(project, Id(project.rules[0].mode)).cards = true; },
            [](Project& project) {
                project.crowd.edit().waveMode = project.rules[0].mode;
                project.crowd.edit().waveTeam = project.teams[0].id;
            }};
        for (const auto& open : openings) {
            Project project = m_project;
            open(project);
            QCOMPARE(checkProject(project).size(), 0U);
        }
    }

    void aScenarioWithoutATeam() {
        const Id scenario = m_project.scenarios[0].id;
        m_project.scenarios.edit(0).awayTeam.clear();
        verifyProblem(m_project, Warning, scenario, "has no away team", "Give it a team");
        QCOMPARE(m_project.scenarios[0].awayTeam, called(m_project.teams, "away").id);
        m_project.scenarios.edit(0).homeTeam.clear();
        verifyProblem(m_project, Warning, scenario, "has no home team", "Give it a team");
    }

    void referencesToNothing() {
        edit<Block>(m_project, "north").region = "gone";
        verifyProblem(m_project, Problem::Severity::Error, "north", "region of block \"North\"", "Clear it");
        edit<Block>(m_project, "south").paint = {{0, 0, 2, "gone"}, {1, 0, 2, m_project.regions[0].id}};
        verifyProblem(m_project, Problem::Severity::Error, "south", "painted with a region", "Wipe that paint");
        QCOMPARE(findItem<Block>(m_project, "south")->paint.size(), 1U);
        edit<Tree>(m_project, "tree").species = "gone";
        verifyProblem(m_project, Problem::Severity::Error, "tree", "species of tree", "");
    }

    void aBranchThatIsItsOwnAncestor() {
        edit<Branch>(m_project, "limb").parent = "limb";
        verifyProblem(m_project, Problem::Severity::Error, "limb", "its own ancestor", "Detach it");
        edit<Branch>(m_project, "limb").parent = "twig";
        QVERIFY(branchesInLoops(m_project.species[0]) == (std::vector{false, true, true}));
    }

    void leavesWithNoBranchToGrowOn() {
        edit<Branch>(m_project, "limb").leafWeight = 0;
        edit<Branch>(m_project, "twig").leafWeight = 0;
        verifyProblem(m_project, Warning, "leaves", "the 30 of \"Leaves\" do not show", "");
    }

    void rowsThatAMergeRepeated() {
        m_project.addresses.add({{"again"}, {}, m_project.modes[0].id});
        verifyProblem(m_project, Warning, "again", "repeats an earlier one", "Remove it");
        mode("wave").name = "goal";
        verifyProblem(m_project, Warning, m_project.modes[3].id, "also called \"goal\"", "");
    }

    void aCrowdWithNobodyOrNoMode() {
        m_project.people.edit(0).share = 0;
        verifyProblem(m_project, Warning, "crowd", "Nobody has a share", "");
        Project bare;
        bare.people = sampleProject().people;
        verifyProblem(bare, Warning, "crowd", "no mode", "");
    }

    void paintAgreesWithAPlainGridAndStaysInShortestRuns() {
        QVERIFY(rc::check([] {
            const auto below = [](int limit) { return *rc::gen::resize(100, rc::gen::inRange(0, limit)); };
            std::array<std::array<Id, 20>, 3> grid;
            Paint paint;
            for (int stroke = below(30); stroke > 0; --stroke) {
                const PaintRun run{below(3), below(12), 1 + below(8), *rc::gen::element<Id>("", "a", "b")};
                paintOver(paint, run);
                std::fill_n(grid[run.row].begin() + run.first, run.count, run.value);
            }
            std::size_t runs = 0;
            for (int row = 0; row < 3; ++row) {
                for (int column = 0; column < 20; ++column) {
                    const Id& region = grid[row][column];
                    RC_ASSERT(Id(paintedValue(paint, row, column, Id())) == region);
                    runs += !region.empty() && (column == 0 || grid[row][column - 1] != region) ? 1 : 0;
                }
            }
            RC_ASSERT(paint.size() == runs);
        }));
    }
};

QTEST_GUILESS_MAIN(ChecksTest)
#include "ChecksTest.moc"
