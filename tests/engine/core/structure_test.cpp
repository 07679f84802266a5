#include "core/files.h"
#include "core/text.h"
#include "tests/support/test.h"
#include "tree/names.h"
#include "tree/tree.h"

#include <map>
#include <set>

namespace opwright::test {

class StructureTest : public QObject
{
    Q_OBJECT

    /// For each file below a folder of the project, what it includes in quotes.
    static std::multimap<std::string, std::string> includesBelow(const std::string& folder)
    {
        const tree::Tree found = tree::walk(projectFile(folder));
        std::multimap<std::string, std::string> includes;
        for (const std::string& path : found.files) {
            const std::string text = readFile(path).value();
            for (const std::string_view line : split(text, '\n')) {
                if (line.starts_with("#include \""))
                    includes.emplace(path.substr(found.root.size() + 1), split(line, '"').at(1));
            }
        }
        return includes;
    }

private Q_SLOTS:
    void noFolderOfTheEngineDependsOnOneThatDependsOnIt()
    {
        const auto topOf = [](const std::string& path) { return path.substr(0, path.find('/')); };
        std::map<std::string, std::set<std::string>> uses;
        for (const auto& [file, include] : includesBelow("engine")) {
            if (topOf(include) != topOf(file) && isRegularFile(projectFile("engine/" + include)))
                uses[topOf(file)].insert(topOf(include));
        }
        QVERIFY(uses["ini"].contains("core"));
        // Folders that use none of the remaining ones go, until only a cycle could be left.
        const auto usesNoneLeft = [&](const auto& entry) {
            return std::ranges::none_of(entry.second,
                                        [&](const auto& used) { return uses.contains(used); });
        };
        while (std::erase_if(uses, usesNoneLeft) > 0) {
        }
        std::string left;
        for (const auto& [folder, used] : uses)
            left += formatted("{} uses {}\n", folder,
                              joined(std::vector(used.begin(), used.end()), " "));
        QCOMPARE(left, "");
    }

    void noViewKnowsCross()
    {
        const auto includes = includesBelow("views");
        QVERIFY(!includes.empty());
        for (const auto& [file, include] : includes)
            QVERIFY2(!containsAny(include, {"cross"}), file.c_str());
    }
};

OPWRIGHT_TEST(StructureTest)

} // namespace opwright::test

#include "structure_test.moc"
