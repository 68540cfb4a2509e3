#include "core/bake/Baker.h"
#include "core/edit/files/ProjectOpening.h"
#include "core/edit/items/ItemEditing.h"
#include "core/edit/trees/BranchShaping.h"
#include "core/foliage/BarkMesh.h"
#include "core/foliage/BranchGrowth.h"
#include "core/foliage/SpeciesPresets.h"
#include "core/formats/project/ProjectFile.h"
#include "core/runtime/plants/Wind.h"
#include "core/runtime/tables/ShaderLibrary.h"
#include "tests/support/ExpectError.h"
#include "tests/support/SampleProject.h"
#include "tests/support/TempFolder.h"
#include "tests/support/TreeFixtures.h"

#include <rapidcheck.h>

using namespace grandstand;

namespace {

using CenterLines = std::map<Id, std::array<glm::vec3, 4>>;

CenterLines centerLinesOf(const Species& species) {
    const std::vector<CenterLine> limbs = buildSkeleton(species);
    CenterLines lines;
    for (std::size_t index = 0; const CenterLine& limb : limbs) {
        lines[species.branches[index++].id] = {limb.at(0), limb.at(0.3F), limb.at(0.7F), limb.at(1)};
    }
    return lines;
}

Species anyPreset() {
    Species species = presetSpecies(*rc::gen::elementOf(presetNames), "tree");
    species.seed = *rc::gen::inRange(0, 1000);
    return grown(species);
}

struct Ring {
    glm::vec3 middle;
    float radius;
};

/// The rings of each tube. A ring ends where U is next 0, and a tube where V is.
std::vector<std::vector<Ring>> tubesOf(const Mesh& mesh, const std::function<glm::vec3(glm::vec3)>& sway) {
    std::vector<std::vector<Ring>> tubes;
    for (std::size_t first = 0, last = 0; first < mesh.vertices.size(); first = ++last) {
        glm::vec3 sum(0);
        for (; last + 1 < mesh.vertices.size() && mesh.vertices[last + 1].uv.x != 0; ++last) {
            sum += sway(mesh.vertices[last].position);
        }
        if (mesh.vertices[first].uv.y == 0) {
            tubes.emplace_back();
        }
        const glm::vec3 middle = sum / static_cast<float>(last - first);
        tubes.back().push_back({middle, glm::distance(middle, sway(mesh.vertices[first].position))});
    }
    return tubes;
}

bool isFinite(glm::vec3 vector) {
    return std::isfinite(vector.x + vector.y + vector.z);
}

} // namespace

class GrowthTest : public QObject {
    Q_OBJECT

    Project m_project;

    const Species& oak() const { return m_project.species[0]; }
    const Branch& branch(const std::string& name) const { return called(oak().branches, name); }

private slots:
    void init() { m_project = projectOf(presetSpecies("oak", "oak")); }

    void everyPresetHasItsStatedLeavesAndSize() {
        for (const std::string_view name : presetNames) {
            const Species species = presetSpecies(name, "tree");
            for (const int variant : {0, 1, 77}) {
                const Pack::Species tree = builtTree(species, variant);
                QCOMPARE(tree.groups[0].leaves.size(), static_cast<std::size_t>(species.leafGroups[0].count));
                const auto height = [](const LeafRecord& leaf) { return leaf.anchor.y; };
                VERIFY_WITHIN(height(std::ranges::max(*tree.groups[0].leaves, {}, height)) / species.height, 1, 0.3);
            }
        }
    }

    void limbsEndAtTheEnvelope() {
        Species species{{"cone"}, 1, 20, 0.3, CrownShape::Round, 10, 0.5};
        species.levels.add({.count = 1, .angle = 0, .tipAngle = 0, .length = 1, .gnarl = 0, .variation = 0});
        species.levels.add({.count = 9,
                            .start = 0.55,
                            .end = 0.95,
                            .angle = 90,
                            .tipAngle = 90,
                            .rise = 0,
                            .length = 1,
                            .variation = 0});
        const std::vector<CenterLine> limbs = buildSkeleton(grown(species));
        QCOMPARE(limbs.size(), 10U);
        for (const CenterLine& limb : std::span(limbs).subspan(1)) {
            // Two half ellipses 5 m wide, which meet 4.5 m above the base at 10 m.
            const double fromWidest = (limb.origin.y - 14.5) / (limb.origin.y < 14.5 ? 4.5 : 5.5);
            VERIFY_WITHIN(glm::length(limb.span), 5 * std::sqrt(1 - fromWidest * fromWidest), 0.02);
        }
    }

    void childrenShareTheirParentsWood() {
        m_project.species.edit(0).levels.edit(0).taper = 0;
        setByHand(m_project, oak().levels[1].id, "thickness", 1.0);
        double wood = 0;
        for (const Branch& limb : oak().branches) {
            wood += limb.parent == branch("Trunk").id ? std::pow(limb.radius, 2.3) : 0;
        }
        VERIFY_WITHIN(wood / std::pow(oak().trunkRadius, 2.3), 0.92, 0.02);
    }

    void variantsDifferAndEachIsAlwaysTheSame() {
        QVERIFY(centerLinesOf(grown(oak(), 5)) == centerLinesOf(grown(grown(oak(), 9), 5)));
        QVERIFY(centerLinesOf(grown(oak(), 5)).at("oak.0.3") != centerLinesOf(oak()).at("oak.0.3"));
        m_project.trees.add({.species = "oak", .variant = 5});
        m_project.trees.add({.species = "oak"});
        m_project.trees.add({.species = "oak", .variant = 5});
        const Shared<Pack> pack = Baker().bake(m_project, {.pictures = false}).value().pack;
        QCOMPARE(pack->species.size(), 2U);
        QCOMPARE(pack->species[1].name, "oak#5");
        QVERIFY(pack->trees[0].species == 1 && pack->trees[1].species == 0 && pack->trees[2].species == 1);
    }

    void addingOrCuttingABranchMovesNoOtherCenterLine() {
        QVERIFY(rc::check([] {
            Project project = projectOf(anyPreset());
            const Species before = project.species[0];
            const Id stock = before.branches[*rc::gen::inRange<std::size_t>(0, before.branches.size())].id;
            const glm::vec3 tip(*rc::gen::inRange(-9, 9), *rc::gen::inRange(0, 15), *rc::gen::inRange(-9, 9));
            const bool cuts = *rc::gen::arbitrary<bool>();
            cuts ? removeItem(project, stock) : must(drawBranch(project, "tree", {stock, 0.5}, tip, "new"));
            must(regrow(project));
            const CenterLines after = centerLinesOf(project.species[0]);
            RC_ASSERT(cuts != after.contains("new"));
            for (const auto& [id, line] : centerLinesOf(before)) {
                const bool cutOff = cuts && (id + ".").starts_with(stock + ".");
                const bool asExpected = cutOff ? !after.contains(id) : after.at(id) == line;
                RC_ASSERT(asExpected);
            }
        }));
    }

    void handEditsOutliveTheRecipeAndTheFile() {
        const Id edited = branch("Limb 14").id;
        const Id cut = branch("Limb 2").id;
        const double elevation = branch("Limb 14").elevation;
        setByHand(m_project, edited, "length", 12.5);
        VERIFY_OK(drawBranch(m_project, "oak", {branch("Branch 13.2").id, 1}, {0, 9, 0}, "drawn"));
        removeItem(m_project, cut);
        setByHand(m_project, "oak", "seed", 99.0);
        setByHand(m_project, oak().levels[1].id, "count", 5.0);

        const std::string text = encodeProject(m_project, "/");
        QVERIFY(text.size() < 9000);
        m_project = decodeProject(text, "/").value();
        QCOMPARE(encodeProject(m_project, "/"), text);
        QCOMPARE(oak().branches.find(edited)->length, 12.5);
        QVERIFY(oak().branches.find(edited)->elevation != elevation);
        QCOMPARE(oak().branches.find("drawn")->parent, branch("Branch 13.2").id);
        QVERIFY(oak().branches.find(cut) == nullptr && oak().branches.find("oak.0.7") == nullptr);
        QCOMPARE(grown(oak(), 8).branches.find(edited)->length, 12.5);

        removeItem(m_project, oak().cuts[0].id);
        forgetEdits(m_project, edited);
        VERIFY_OK(regrow(m_project));
        QVERIFY(oak().branches.find(cut) != nullptr && oak().branches.find(edited) == nullptr);
    }

    void aCopiedSpeciesIsTheSameTreeWithTheSameEdits() {
        setByHand(m_project, branch("Limb 3").id, "azimuth", 12.0);
        removeItem(m_project, branch("Limb 4").id);
        VERIFY_OK(duplicateItem(m_project, "oak"));
        VERIFY_OK(regrow(m_project));
        m_project = decodeProject(encodeProject(m_project, "/"), "/").value();
        const Species& copy = m_project.species[1];
        QCOMPARE(copy.branches.size(), oak().branches.size());
        QCOMPARE(std::ranges::count_if(copy.branches.items(),
                                       [](const auto& each) { return static_cast<const Branch&>(*each).isByHand(); }),
                 1);
        QVERIFY(buildSkeleton(copy).back().at(0.5F) == buildSkeleton(oak()).back().at(0.5F));
    }

    void aMirroredBranchIsTheImageOfItsFamily() {
        m_project = sampleProject();
        const Id copy = mirroredCopy(m_project, "limb", 0).value();
        const std::vector<CenterLine> limbs = buildSkeleton(oak());
        QCOMPARE(limbs.size(), 5U);
        QCOMPARE(oak().branches[4].parent, copy);
        VERIFY_WITHIN(glm::distance(limbs[3].at(1), {-2, 3, 0}) + glm::distance(limbs[4].at(1), {-1, 3, 1}), 0, 1e-5);
        VERIFY_OK(moveTip(m_project, copy, {0, 7, 3}));
        VERIFY_WITHIN(glm::distance(buildSkeleton(oak())[3].at(1), {0, 7, 3}), 0, 0.01);
    }

    void jointsStayClosedInFullWind() {
        QVERIFY(rc::check([] {
            const Species species = anyPreset();
            const Pack::Species tree{.bounds = {{}, glm::vec3(static_cast<float>(species.height))}, .sway = 3};
            const Conditions gale{.windStrength = 1, .windDirection = 1.0 * *rc::gen::inRange(0, 360), .windGusts = 1};
            const WindFrame wind = windAt(gale, *rc::gen::inRange(0, 100'000) / 7.0);
            const auto sway = [&](glm::vec3 point) { return swayed(tree, {}, wind, point); };
            const float height = tree.bounds.high.y;
            const Mesh bark =
                buildBark(species, buildSkeleton(species), *rc::gen::element(0.0F, 0.006F, 0.012F) * height);
            // Each tube starts at the foot, or within a third of the wood's radius of the middle of an earlier one's
            // ring.
            std::vector<Ring> earlier;
            for (const std::vector<Ring>& tube : tubesOf(bark, sway)) {
                const glm::vec3 start = tube.front().middle;
                const auto holds = [&](const Ring& ring) {
                    return glm::distance(ring.middle, start) < std::max(ring.radius, tube.front().radius) / 3 + 0.002F;
                };
                RC_ASSERT(glm::length(start) < 0.1F || std::any_of(earlier.rbegin(), earlier.rend(), holds));
                earlier.insert(earlier.end(), tube.begin(), tube.end());
            }
            RC_ASSERT(!earlier.empty());
            RC_ASSERT(glm::distance(sway({1, height, 0}), {1, height, 0}) > 0.0005F * height);
        }));
    }

    void gustsTravelWithTheWind() {
        const Conditions gusty{.windStrength = 0.5, .windDirection = 90, .windGusts = 1};
        const auto forceAt = [](const WindFrame& wind, glm::vec3 place = {}) {
            return ShaderLibrary().gsWindForce({.force = wind.force, .phases = wind.phases, .gusts = wind.gusts},
                                               place);
        };
        // They move 2π x 0.045 / 0.07 m a second.
        VERIFY_WITHIN(forceAt(windAt(gusty, 3), {0, 0, 0}).x, forceAt(windAt(gusty, 5), {2 * 4.0392F, 0, 7}).x, 1e-4);
        QVERIFY(std::abs(forceAt(windAt(gusty, 3)).x - forceAt(windAt(gusty, 8)).x) > 0.1F);
        VERIFY_WITHIN(forceAt(windAt({.windStrength = 0.5, .windDirection = 90, .windGusts = 0}, 3)).x, 0.5, 1e-6);
    }

    void treesWithNothingMuchAreStillFinite() {
        Species stub = sampleProject().species[0];
        for (std::size_t index = 0; index < stub.branches.size(); ++index) {
            stub.branches.edit(index).length = 0;
        }
        Species bare = oak();
        bare.leafGroups = {};
        Species woodless{{"flock"}};
        woodless.leafGroups.add({.rule = LeafRule::Volume, .radius = 0});
        Species stunted = oak();
        stunted.levels.edit(0).length = stunted.levels.edit(2).length = 0;
        std::size_t barks = 0;
        std::size_t groups = 0;
        for (const Species& species : {Species{{"nothing"}}, stub, bare, woodless, stunted}) {
            const Pack::Species tree = builtTree(species);
            QVERIFY(isFinite(tree.bounds.center() + tree.hull.center) && tree.hull.radius > 0 &&
                    tree.hull.halfHeight > 0);
            barks += tree.bark.size();
            groups += tree.groups.size();
            for (const Piece& level : tree.bark) {
                QVERIFY(std::ranges::all_of(level.model->parts[0].mesh.vertices, [](const Vertex& vertex) {
                    return isFinite(vertex.position + vertex.normal + glm::vec3(vertex.uv, 0));
                }));
            }
            for (const Pack::LeafGroup& group : tree.groups) {
                QVERIFY(group.leaves.size() > 0);
                QVERIFY(std::ranges::all_of(
                    group.leaves, [](const LeafRecord& leaf) { return isFinite(leaf.anchor) && leaf.openness > 0; }));
            }
        }
        QVERIFY(barks > 0 && groups > 0);
    }

    void branchesAreGrownOnOpeningAndNotByTheReader() {
        const std::string text = encodeProject(m_project, "/");
        QVERIFY(oak().branches.size() > 15);
        QCOMPARE(parseProject(text, "/").value().species.find("oak")->branches.size(), 0U);
        QCOMPARE(decodeProject(text, "/").value().species.find("oak")->branches.size(), oak().branches.size());
    }

    void recipesPastTheLimitAreRefused() {
        const std::string text = encodeProject(m_project, "/");
        // 1 + 500 + 500 x 500 + 500 x 500 x 500.
        VERIFY_REFUSED(decodeProject(replaced(replaced(replaced(text, "\"count\": 15,", "\"count\": 500,"),
                                                       "\"count\": 6,", "\"count\": 500,"),
                                              "\"count\": 4,", "\"count\": 500,"),
                                     "/"),
                       "species \"oak\"", "125250501 branches", "limit of 20000");
        m_project.species.edit(0).levels.edit(3).count = 500;
        VERIFY_REFUSED(Baker().bake(m_project), "45106 branches");

        m_project = sampleProject();
        edit<Branch>(m_project, "limb").length = 200;
        edit<Branch>(m_project, "limb").leafWeight = 100;
        edit<LeafGroup>(m_project, "leaves").perMetre = 1000;
        VERIFY_REFUSED(Baker().bake(m_project), "\"Leaves\" of \"sapling\"", "20001000 leaves", "limit of 1000000");
    }

    void aGrownBranchThatIsItsOwnAncestorIsNamed() {
        setByHand(m_project, branch("Limb 3").id, "parent", branch("Twig 3.1.1").id);
        const std::vector<Problem> problems = Baker().bake(m_project, {.pictures = false}).value().problems;
        VERIFY_SAYS(problems.at(0).message, "\"Limb 3\" of \"oak\"", "its own ancestor");
        problems[0].fix(m_project);
        VERIFY_OK(regrow(m_project));
        QCOMPARE(std::ranges::count(branchesInLoops(oak()), true), 0);
    }
};

QTEST_GUILESS_MAIN(GrowthTest)
#include "GrowthTest.moc"
