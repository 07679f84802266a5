#include "core/json.h"
#include "core/text.h"
#include "tests/support/test.h"
#include "tree/libraries.h"
#include "tree/surroundings.h"

namespace opwright::test {

class SurroundingsTest : public QObject
{
    Q_OBJECT

    static std::string below(const std::string& top, const std::vector<std::string>& paths)
    {
        std::string text;
        for (const std::string& path : paths)
            text += path.substr(top.size()) + ' ';
        return text;
    }

private Q_SLOTS:
    void followsDependenciesAcrossGroups()
    {
        const Scratch scratch;
        for (const char* name : {"common/include/a.h", "common/src/a.cpp", "utils/inc/b.h",
                                 "math/other/op_host/c.h", "index/last/op_host/c.h"})
            scratch.write(name, "");
        scratch.write("math/add/op_host/CMakeLists.txt",
                      "\xEF\xBB\xBF# DEPENDENCIES other\r\nadd_sources(OPTYPE add\r\n"
                      "  DEPENDENCIES sort # 注释\r\n  absent TILING_DIR other)\r\n");
        scratch.write("index/sort/op_host/CMakeLists.txt", "f(DEPENDENCIES add last)");
        const tree::Surroundings around = tree::surroundingsOf(scratch.path("math/add"));
        QCOMPARE(around.top, scratch.path());
        QCOMPARE(below(around.top, around.includeFolders),
                 "/math/add/op_host /math/add /math  /common/include /utils/inc "
                 "/index/sort/op_host /index/last/op_host ");
        QCOMPARE(below(around.top, around.sourceFolders),
                 "/index/sort/op_host /index/last/op_host /common/src /common/include /utils/inc ");
    }

    void readsCmakeTextAsCmakeWould()
    {
        const Scratch scratch;
        for (const char* name : {"common/inc/a.h", "extra/b.h", "add/op_host/mine/c.h", "ut/d.h"})
            scratch.write(name, "");
        scratch.write("CMakeLists.txt", R"cmake(option(OPEN "An open build (the default)" ON)
option(DEBUG "Slow")
set(TOP ${CMAKE_CURRENT_SOURCE_DIR})
execute_process(COMMAND touch ${TOP}/ran)
add_compile_definitions(NOT_FOR_ONE_OPERATOR))cmake");
        scratch.write("cmake/targets.cmake",
                      R"cmake(set(OP_TILING_INCLUDE ${TOP}/extra ${SDK}/include /usr/include)
if(NOT TARGET ${NAME}_tiling_obj)
  TARGET_COMPILE_DEFINITIONS(${NAME}_tiling_obj PRIVATE MODULE="OP_TILING" "PLAIN"
    KIND=$<IF:$<BOOL:${OPEN}>,"[Custom]",""> $<$<BOOL:${DEBUG}>:SLOW> $<$<BOOL:${UNKNOWN}>:MAYBE>)
endif()
target_compile_definitions(${NAME}_infer_obj PRIVATE INFER)
target_include_directories(tiling_ut PRIVATE ${TOP}/ut))cmake");
        scratch.write("add/op_host/CMakeLists.txt", R"cmake(include_directories(mine)
if (DEBUG)
  add_definitions(-DBRANCH=1)
elseif (OPEN)
  add_definitions(-DBRANCH=2 -Wall)
else ()
  add_definitions(-DELSE)
endif ()
if (A STREQUAL B)
  add_definitions(-DEQUAL)
else ()
  add_definitions(-DUNEQUAL)
endif ())cmake");
        const tree::Surroundings around = tree::surroundingsOf(scratch.path("add"));
        QCOMPARE(joined(around.defines, " "),
                 R"(MODULE="OP_TILING" PLAIN KIND="[Custom]" BRANCH=2)");
        QCOMPARE(below(around.top, around.includeFolders),
                 "/add/op_host /add  /common/inc /extra /add/op_host/mine ");
        QVERIFY(!scratch.exists("ran"));
    }

    void prefersCompileCommands()
    {
        const Scratch scratch;
        scratch.write("common/inc/a.h", "");
        scratch.write("my headers/a.h", "");
        scratch.write("add/op_host/CMakeLists.txt", "add_definitions(-DFROM_TEXT)");
        const auto entry = [&](const char* file, const char* command) {
            return Json{{"directory", scratch.path("build")}, {"file", file}, {"command", command}};
        };
        scratch.write(
            "build/compile_commands.json",
            jsonText(
                {entry("../add/op_host/add_infershape.cpp", "c++ -DINFER"),
                 entry("../add/op_host/add_tiling.cpp",
                       R"(c++ -D A=1 -DB=\"b\" -I/usr/include -isystem "../my headers" -c)")}));
        const tree::Surroundings around = tree::surroundingsOf(scratch.path("add"));
        QCOMPARE(joined(around.defines, " "), R"(A=1 B="b")");
        QCOMPARE(below(around.top, around.includeFolders),
                 "/add/op_host /add  /common/inc /my headers ");
    }

    void findsALibraryWhereTheBuildLeavesIt()
    {
        const Scratch scratch;
        scratch.write("tree/third_party/opbase/src/op_common/atvoss/a.cpp", "");
        scratch.write("mine/src/op_common/atvoss/a.cpp", "");
        scratch.write("kit/impl/adv_api/tiling/a.cpp", "");
        const auto found = [&](const std::vector<std::string>& named) {
            std::vector<std::string> folders;
            const auto libraries = tree::librariesFor(named, scratch.path("tree")).value();
            std::ranges::transform(libraries, std::back_inserter(folders), &tree::Library::folder);
            return below(scratch.path(), folders);
        };
        QCOMPARE(found({scratch.path("kit")}), "/kit /tree/third_party/opbase ");
        QCOMPARE(found({scratch.path("mine")}), "/mine ");
        QCOMPARE(tree::libraryAt(scratch.path("tree")).error().kind, Error::Kind::Usage);
    }
};

OPWRIGHT_TEST(SurroundingsTest)

} // namespace opwright::test

#include "surroundings_test.moc"
