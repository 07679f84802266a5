#include "core/format.h"
#include "tests/support/test.h"

#include <filesystem>

namespace opwright::test {

class SharedLayoutTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void awkwardHeadersCompileWithTheIntendedFields()
    {
        const std::string folder = sharedData("header/awkward");
        if (folder.empty())
            QSKIP("OPWRIGHT_SHARED_DATA is not set");
        // The size of T and the offset of its field `a`, where they are not 4 and 0.
        const std::map<std::string, std::pair<int, int>> expected{{"comma_in_len", {8, 0}},
                                                                  {"leading_comment", {16, 8}},
                                                                  {"named_const", {16, 0}},
                                                                  {"two_on_line", {8, 0}}};
        int checked = 0;
        for (const auto& entry : std::filesystem::directory_iterator(folder)) {
            const Scratch scratch;
            const std::string name = entry.path().filename();
            QVERIFY2(runCli({"header", entry.path(), scratch.path("out.h")}).succeeded(),
                     name.c_str());
            const auto [size, offset] =
                expected.contains(name) ? expected.at(name) : std::pair(4, 0);
            const std::string program =
                formatted("#include <stddef.h>\n#include <stdint.h>\n"
                          "#include \"out.h\"\nusing AscendC::tiling::T;\n"
                          "static_assert(sizeof(T) == {} && offsetof(T, a) == {}, \"{}\");\n",
                          size, offset, name);
            QCOMPARE(compilerComplaints(program, scratch.path()), "");
            ++checked;
        }
        QVERIFY(checked > 0);
    }
};

OPWRIGHT_TEST(SharedLayoutTest)

} // namespace opwright::test

#include "layout_test.moc"
