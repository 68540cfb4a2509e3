#include "core/seatfinding/model/ModelParts.h"
#include "core/edit/files/ProjectOpening.h"
#include "tests/support/Cli.h"
#include "tests/support/ExpectError.h"
#include "tests/support/TempFolder.h"
#include "tests/support/TestModel.h"

#include <QTest>

using namespace grandstand;

namespace {

/// Each of `objects` gets a triangle of a size of its own or, as `copies`, of one size.
SearchableModel searchableOfObjects(std::vector<ModelObject> objects, bool copies = false) {
    TestModel ground;
    for (std::uint32_t index = 0; ModelObject & object : objects) {
        object.firstTriangle = index++;
        object.triangleCount = 1;
        const float size = copies ? 1 : static_cast<float>(index);
        ground.objects.push_back({object.name, {Triangle{{{0, 0, 0}, {size, 0, 0}, {0, 0, size}}}}});
    }
    return {ground.model(), objects};
}

std::vector<std::string> namesOfChoices(const std::vector<PartChoice>& choices) {
    std::vector<std::string> names;
    std::ranges::transform(choices, std::back_inserter(names), &PartChoice::name);
    return names;
}

} // namespace

class ModelPartsTest : public QObject {
    Q_OBJECT

private slots:
    void namesChooseObjectsAndMaterials() {
        const SearchableModel searchable = searchableOfObjects({{"Stand", "Concrete", 0},
                                                                {"Stand", "Wood", 1},
                                                                {"", "Wood", 2},
                                                                {"", "Steel", 3},
                                                                {"Bowl", "Concrete", 4},
                                                                {"Bowl", "Steel", 4}});
        QCOMPARE(namesOfChoices(objectChoices(searchable)),
                 (std::vector<std::string>{"Bowl (Concrete)", "Bowl (Steel)", "Stand #1", "Stand #2", "unnamed #1",
                                           "unnamed #2"}));
        QCOMPARE(namesOfChoices(materialChoices(searchable)),
                 (std::vector<std::string>{"material: Concrete", "material: Steel", "material: Wood"}));
        const auto chosen = [&](const std::string& parts) {
            std::string marks;
            std::ranges::transform(chosenObjects(searchable, parts), std::back_inserter(marks),
                                   [](bool is) { return is ? 'x' : '.'; });
            return marks;
        };
        // As in the first release.
        QCOMPARE(chosen(""), "xxxxxx");
        QCOMPARE(chosen("stand"), "xx....");
        QCOMPARE(chosen("unnamed; Bowl (Steel)"), "..xx.x");

        QCOMPARE(chosen("Stand #2; unnamed #1"), ".xx...");
        QCOMPARE(chosen("material: concrete"), "x...x.");
        QCOMPARE(chosen("Bowl"), "....xx");
        VERIFY_REFUSED(checkParts(searchable, "Stand #3"), "\"Stand #3\"", "Stand #2", "material: Wood");
    }

    void onlyACrowdOfCopiesIsOneChoice() {
        std::vector<ModelObject> objects;
        for (std::size_t number = 0; number < 50; ++number) {
            objects.push_back({"Mesh." + std::to_string(100 + number), "Paint", number});
        }
        QCOMPARE(namesOfChoices(objectChoices(searchableOfObjects(objects, true))), std::vector<std::string>{"Mesh"});
        const SearchableModel searchable = searchableOfObjects(objects);
        QCOMPARE(objectChoices(searchable).at(17).name, "Mesh.117");
        QCOMPARE(std::ranges::count(chosenObjects(searchable, "Mesh.117"), true), 1);
        QCOMPARE(std::ranges::count(chosenObjects(searchable, "Mesh"), true), 50);
    }

    void theCommandLineListsAndSearchesThem() {
        const TempFolder folder;
        const std::string project = folder.path("ground.grandstand");
        folder.write("ground.mtl", "newmtl Long\nKd 1 0 0\nnewmtl Short\nKd 0 0 1\n");
        std::string obj = "mtllib ground.mtl\n" + fourStands().obj();
        obj = replaced(replaced(obj, "o North\n", "o North\nusemtl Long\n"), "o East\n", "o East\nusemtl Short\n");
        const std::string model = folder.write("ground.obj", obj);
        RUN_CLI(listed, {"parts", model});
        VERIFY_SAYS(listed.out, "East\t", "material: Short\t", "2 objects");
        runCli({"new", "empty", project});
        RUN_CLI(byMaterial, {"import", project, "model", model, "--find-seats", "--material", "short"});
        QCOMPARE(capacityOf(loadProject(project).value()), 2U * 12 * 120);
        RUN_CLI(byBoth, {"reload", project, "--material", "Short", "--part", "North"});
        QCOMPARE(capacityOf(loadProject(project).value()), 12U * (180 + 2 * 120));
    }
};

QTEST_GUILESS_MAIN(ModelPartsTest)
#include "ModelPartsTest.moc"
