#include "layout/revision.h"
#include "tests/engine/layout/layout_fixture.h"
#include "tests/support/test.h"

#include <filesystem>

namespace opwright::test {

class StructScanTest : public QObject
{
    Q_OBJECT

    using Rule = layout::Rule;

    static layout::Scan scanOf(const Scratch& scratch)
    {
        return layout::scan({.searchPaths = {scratch.path()}}).value();
    }

private Q_SLOTS:
    void takesTheNearestTypeAndChoosesHeadersByContent()
    {
        const Scratch scratch;
        scratch.write(
            "a/host/x.h",
            "#include \"common/sizes.h\"\nstruct ATilingData { Part p; char c[COUNT]; };");
        scratch.write("a/kernel/part.h", "struct Part { short s; };");
        scratch.write("b/part.h", "struct Part { long s; }; struct BTilingData;");
        scratch.write("inc/common/sizes.h", "#define COUNT 4");
        std::filesystem::create_directory_symlink(scratch.path(), scratch.path("a/loop"));
        const layout::Scan scan = scanOf(scratch);
        QCOMPARE(scan.structs.size(), 1U);
        QCOMPARE(layoutText(*scan.structs[0], Rule::Host), "6/2 p:0:2 c:2:4");

        scratch.write("a/other/part.h", "struct Part { int s; };");
        VERIFY_CONTAINS(scanOf(scratch).diagnostics.at(0).message.text(), "define it differently");
    }

    void findsAnIncludeFromTheTopOfTheTree()
    {
        const Scratch scratch;
        scratch.write("b/host/part.h", "struct Part { short s; };");
        const std::string path =
            scratch.write("a/host/t.h", "#include \"b/host/part.h\"\nstruct T { Part p; };");
        QCOMPARE(layoutText(*layout::layOutStruct(path, "T").value(), Rule::Host), "2/2 p:0:2");
    }

    void twoPathsOfOneHeaderLeaveNoDoubt()
    {
        const Scratch scratch;
        scratch.write("b/op_kernel/part.h", "struct Part { short s; };");
        const auto isCompleteWith = [&](const std::string& forKernel) {
            const std::string path =
                scratch.write("a/op_kernel/t.h",
                              "#ifdef __CCE_AICORE__\n#include \"" + forKernel
                                  + "\"\n#else\n#include "
                                    "\"../../b/op_kernel/part.h\"\n#endif\nstruct T { Part p; };");
            return layout::layOutStruct(path, "T").has_value();
        };
        QVERIFY(isCompleteWith("../b/part.h"));
        QVERIFY(!isCompleteWith("../b/arch35/part.h"));
    }

    void findsStaleCopiesAndClashes()
    {
        const Scratch scratch;
        scratch.write("a/op_host/a_tiling.h", "struct ATilingData { int n; long m; };");
        scratch.write("a/tests/good_tiling.h", "struct ATilingData { int n; long m; };");
        scratch.write("a/tests/stale_tiling.h",
                      "#pragma pack(1)\nstruct ATilingData { int n;\nlong m; };");
        scratch.write("b/op_host/b_tiling.h", "struct ATilingData { int n; };");
        const Diagnostics found = scanOf(scratch).diagnostics;
        QCOMPARE(found.size(), 2U);
        QCOMPARE(found[0].rule, "layout-test-copy");
        QCOMPARE(found[0].begin().line, 3);
        VERIFY_CONTAINS(found[0].message.text(),
                        "ATilingData.m is at 4 in this unit test's copy, but at 8");
        QCOMPARE(found[1].rule, "layout-name-clash");
    }

    void namesClashOnlyOnOneChip()
    {
        const Scratch scratch;
        scratch.write("a/op_kernel/arch32/a_tiling.h", "struct ATilingData { int n; };");
        scratch.write("a/op_kernel/arch35/a_tiling.h", "struct ATilingData { long n; };");
        QVERIFY(scanOf(scratch).diagnostics.empty());
        scratch.write("a/op_kernel/arch35/b_tiling.h", "struct ATilingData { char n; };");
        QCOMPARE(scanOf(scratch).diagnostics.at(0).rule, "layout-name-clash");
    }

    void takesATestsTypeLastUnlessATestAsks()
    {
        const Scratch scratch;
        scratch.write("a/a_tiling.h", "struct A { Part p; };");
        scratch.write("a/tests/b_tiling.h", "struct B { Part p; };");
        scratch.write("a/tests/part.h", "struct Part { char c; };");
        scratch.write("far/away/part.h", "struct Part { long l; };");
        const layout::Scan scan = scanOf(scratch);
        QCOMPARE(layoutText(*scan.structs.at(0), Rule::Host), "8/8 p:0:8");
        QCOMPARE(layoutText(*scan.structs.at(1), Rule::Host), "1/1 p:0:1");
    }

    void aGeneratedTwinAndATemplateAreNoFaults()
    {
        const Scratch scratch;
        scratch.write(
            "a_tiling.h",
            "BEGIN_TILING_DATA_DEF(ATilingData) TILING_DATA_FIELD_DEF(int, a) END_TILING_DATA_DEF");
        scratch.write(
            "kernel_tiling.h",
            "struct ATilingData { int a; };\ntemplate <int N> struct BTilingData { int b[N]; };");
        const Diagnostics found = scanOf(scratch).diagnostics;
        QCOMPARE(found.size(), 1U);
        QCOMPARE(found[0].severity, Severity::Note);
    }

    void picksAStructFromAFolder()
    {
        const Scratch scratch;
        scratch.write("a/op_host/a_tiling.h", "struct ATilingData { Part p; };");
        scratch.write("a/op_kernel/part.h", "struct Part { long l; };");
        scratch.write("a/tests/a_tiling.h", "struct ATilingData { int p; };");
        scratch.write("b/b_tiling.h", "struct ATilingData { char p; };");
        const auto picked = [&](const std::string& folder, const std::string& name) {
            const Result<layout::StructPtr> found =
                layout::layOutStruct(scratch.path(folder), name);
            return found ? layoutText(**found, Rule::Host) : found.error().message.text();
        };
        QCOMPARE(picked("a", "ATilingData"), "8/8 p:0:8");
        QCOMPARE(picked("a/tests/", "ATilingData"), "4/4 p:0:4");
        VERIFY_CONTAINS(picked(".", "ATilingData"), "and another at");
        VERIFY_CONTAINS(picked("a", "ATilingDate"), "did you mean 'ATilingData'");
    }

    void anEditedHeaderMakesItsCopyStale()
    {
        const Scratch scratch;
        const std::string host =
            scratch.write("op_host/a_tiling.h", "struct ATilingData { int n; };");
        const std::string copy =
            scratch.write("tests/a_tiling.h", "struct ATilingData { int n; };");
        const layout::Revision revision =
            revise(scanOf(scratch),
                   layout::Library({}).read(makeSource(host, "struct ATilingData { long n; };")));
        QCOMPARE(revision.structs.size(), 2U);
        QVERIFY(revision.file.diagnostics.empty());
        QCOMPARE(revision.otherFaults.at(0).file(), copy);
    }
};

OPWRIGHT_TEST(StructScanTest)

} // namespace opwright::test

#include "struct_scan_test.moc"
