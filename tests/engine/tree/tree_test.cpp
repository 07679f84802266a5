#include "core/files.h"
#include "core/text.h"
#include "tests/support/test.h"
#include "tree/includes.h"
#include "tree/operators.h"
#include "tree/snapshot.h"

#include <filesystem>

namespace opwright::test {

class TreeTest : public QObject
{
    Q_OBJECT

    static void git(const std::string& folder, std::vector<std::string> arguments)
    {
        arguments.insert(arguments.begin(), "git");
        QVERIFY(runProcess(std::move(arguments), {folder}).value().succeeded());
    }

    static std::string iniFilesIn(const std::string& root)
    {
        const tree::Tree found = tree::walk(root);
        std::string names;
        for (const std::string& path :
             found.filesNamed([](std::string_view name) { return name.ends_with(".ini"); }))
            names += path.substr(found.root.size() + 1) + ' ';
        return names;
    }

private Q_SLOTS:
    void leavesOutBuildProductsUnlessNamed()
    {
        const Scratch scratch;
        for (const char* name :
             {"a.ini", "build_out/b.ini", "out/c.ini", "out/kept.ini", "sub/d.ini", "sub/e.tmp.ini",
              "clone/f.ini", "clone/g.ini", "fetched/h.ini"})
            scratch.write(std::string("top/") + name, "");
        scratch.write("elsewhere/i.ini", "");
        std::filesystem::create_directory_symlink(scratch.path("elsewhere"),
                                                  scratch.path("top/link"));
        scratch.write("top/.gitignore", "/out/\n*.tmp.ini\n/fetched/\n");
        scratch.write("top/clone/.gitignore", "g.ini\n");
        const std::string top = scratch.path("top");
        QCOMPARE(iniFilesIn(top + "/sub"), "d.ini e.tmp.ini ");

        for (const char* folder : {"", "/clone", "/fetched"})
            git(top + folder, {"init", "-q"});
        QCOMPARE(iniFilesIn(top + "/out"), "c.ini kept.ini ");
        git(top, {"add", "-f", "out/kept.ini"});
        QCOMPARE(iniFilesIn(top + '/'), "a.ini clone/f.ini link/i.ini out/kept.ini sub/d.ini ");
        QCOMPARE(iniFilesIn(top + "/sub"), "d.ini ");
        QCOMPARE(iniFilesIn(top + "/build_out"), "b.ini ");
    }

    void runsNoProgramOfTheRepository()
    {
        const Scratch scratch;
        scratch.write("a.ini", "");
        git(scratch.path(), {"init", "-q"});
        git(scratch.path(), {"add", "a.ini"});
        git(scratch.path(), {"config", "core.fsmonitor", "touch " + scratch.path("ran") + ';'});
        scratch.write("b.ini", "");
        QCOMPARE(iniFilesIn(scratch.path()), "a.ini b.ini ");
        QVERIFY(!scratch.exists("ran"));
    }

    void anyPathInsideAnOperatorNamesIt()
    {
        using enum tree::Part;
        const Scratch scratch;
        const std::vector<std::pair<std::string, tree::Part>> files = {
            {"op_graph/add_proto.h", Definition},
            {"op_host/add_def.cpp", Definition},
            {"op_host/add_infershape.cpp", Definition},
            {"op_host/config/ascend910b/add_binary.json", OpInfo},
            {"op_host/config/add.ini", OpInfo},
            {"op_host/arch35/add_tiling.cpp", Tiling},
            {"op_kernel/arch35/add.h", Kernel},
            {"tests/ut/op_host/test_add_tiling.cpp", Tests},
            {"tests/ut/op_kernel/add_tiling.h", Tests},
            {"README.md", Other},
            {"op_host/op_api/add.cpp", Other},
            {"scripts/run.sh", Other}};
        for (const auto& [name, part] : files)
            scratch.write("math/add/" + name, "");
        const std::string folder = scratch.path("math/add");
        for (const auto& [name, part] : files) {
            const std::string path = folder + '/' + name;
            QCOMPARE(tree::operatorFolderOf(path), folder);
            QCOMPARE(tree::operatorFolderOf(std::string(folderOf(path)) + '/'), folder);
            QCOMPARE(tree::partOf(path, folder), part);
            QCOMPARE(tree::operatorsAt(path).value().at(0).files.size(), files.size());
        }
        QVERIFY(!tree::findOperatorFolder(scratch.path("math")));
        QVERIFY(!tree::findOperatorFolder(folder + "/absent"));
    }

    void groupsLooseFilesByTheirFolder()
    {
        const Scratch scratch;
        scratch.write("a/op_kernel/a.cpp", "");
        scratch.write("a/second/b.cpp", "IMPL_OP_OPTILING(B)");
        scratch.write("info/c.ini", "");
        scratch.write("info/notes.txt", "");
        scratch.write("tools/main.cpp", "int main() {}");
        std::string found;
        const std::vector<tree::Operator> operators = tree::operatorsAt(scratch.path()).value();
        for (const tree::Operator& each : operators)
            found += formatted("{}:{}{} ", fileNameOf(each.folder), each.files.size(),
                               each.loose ? " loose" : "");
        QCOMPARE(found, "a:1 second:1 info:1 loose ");
        QCOMPARE(tree::operatorFolderOf(scratch.path("a/second/b.cpp")), scratch.path("a/second"));
    }

    void findsIncludesAsTheBuildDoes()
    {
        const Scratch scratch;
        const std::string kernel = scratch.write("t/math/add/op_kernel/arch35/add.h", "");
        const std::string host = scratch.write("t/math/add/op_host/add.cpp", "");
        const std::string own = scratch.write("t/math/add/op_kernel/add_data.h", "");
        const std::string other = scratch.write("t/index/sort/op_kernel/sort.h", "");
        const std::string shared = scratch.write("t/common/include/shared/limits.h", "");
        const std::string flat = scratch.write("t/common/inc/kernel_utils.h", "");
        tree::IncludeSearch search;
        QCOMPARE(search.find("add_data.h", kernel), own);
        QCOMPARE(search.find("add_data.h", host), own);
        QCOMPARE(search.find("../../sort/sort.h", kernel), other);
        QCOMPARE(search.find("../inc/kernel_utils.h", kernel), flat);
        QCOMPARE(search.find("shared/limits.h", host), shared);
        QCOMPARE(search.find("sort.h", kernel), "");
    }

    void unsavedTextLiesOverTheDisk()
    {
        const Scratch scratch;
        const std::string path = scratch.write("a.h", "saved");
        const std::string link = scratch.path("link.h");
        std::filesystem::create_symlink(path, link);
        tree::Snapshot snapshot;
        snapshot.overlay(makeSource(link, "typed"));
        QCOMPARE(snapshot.read(path).value()->bytes(), "typed");
        QCOMPARE(snapshot.read(path).value()->path(), path);
        QCOMPARE(snapshot.read(scratch.write("b.h", "other")).value()->bytes(), "other");
        cpp::FileCache cache;
        snapshot.seed(cache);
        QCOMPARE(cache.open(path).value()->source()->bytes(), "typed");
    }
};

OPWRIGHT_TEST(TreeTest)

} // namespace opwright::test

#include "tree_test.moc"
