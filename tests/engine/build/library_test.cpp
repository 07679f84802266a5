#include "core/json.h"
#include "core/text.h"
#include "tests/support/test.h"

namespace opwright::test {

/// The libraries here are the test's own, in the arrangement of the vendor's.
class LibraryTest : public QObject
{
    Q_OBJECT

    static ProcessOutcome tileIn(const Scratch& scratch, const std::vector<std::string>& libraries)
    {
        std::vector<std::string> arguments{"tile", "tree/math/op", "--cases", "cases.jsonl"};
        for (const std::string& library : libraries)
            arguments.insert(arguments.end(), {"--library", library});
        scratch.write("cases.jsonl", R"({"inputs": [{"shape": [8], "dtype": "float32"}]})");
        return runCli(arguments, scratch.path());
    }

    static void writeOperator(const Scratch& scratch, const std::string& include,
                              const std::string& key)
    {
        scratch.write("tree/common/inc/shared.h", "");
        scratch.write("tree/math/op/op_host/op.cpp",
                      formatted("#include <{}>\n#include <register/op_impl_registry.h>\n"
                                "static ge::graphStatus Tile(gert::TilingContext* context) {{\n"
                                "    context->SetBlockDim(1);\n"
                                "    return context->SetTilingKey({});\n"
                                "}}\nIMPL_OP_OPTILING(Op).Tiling(Tile);\n",
                                include, key));
    }

private Q_SLOTS:
    void buildsWithOpbase()
    {
        const Scratch scratch;
        writeOperator(scratch, "atvoss/split/split_tiling.h", "Split::parts(20)");
        scratch.write("base/pkg_inc/op_common/atvoss/split/split_tiling.h",
                      "struct Split { static int parts(int); };");
        scratch.write(
            "base/src/op_common/atvoss/split/split.cpp",
            "#include \"atvoss/split/split_tiling.h\"\nint Split::parts(int n) { return n / 4; }");
        scratch.write("base/src/op_common/atvoss/other.cpp", "not needed, and no C++");
        const ProcessOutcome without = tileIn(scratch, {});
        VERIFY_CONTAINS(without.err, "checkout of opbase with --library [needs-sdk]");

        const ProcessOutcome with = tileIn(scratch, {"base"});
        QCOMPARE(parseJson(with.out).value()["tilingKey"], 5);
        VERIFY_CONTAINS(with.err, "built with opbase from " + scratch.path("base"));

        for (const std::vector<std::string>& git :
             {std::vector<std::string>{"git", "init", "-q"},
              {"git", "-c", "user.name=a", "-c", "user.email=a@b", "commit", "-qm.",
               "--allow-empty"}})
            QVERIFY(runProcess(git, {scratch.path("base")}).value().succeeded());
        scratch.write("tree/cmake/third_party/opbase.cmake", "set(OPBASE_TAG_ID 0123456789abcdef)");
        scratch.write("tree/.opwright.json", R"({"version": 1, "libraries": ["../base"]})");
        VERIFY_CONTAINS(tileIn(scratch, {}).err, "this tree asks for commit 012345678");
    }

    void buildsWithAscDevkit()
    {
        const Scratch scratch;
        writeOperator(scratch, "tiling/tiling_api.h", "AscendC::GetCosMaxMinTmpSize(3)");
        scratch.write("kit/include/adv_api/tiling_api.h", "#include \"math/cos_tiling.h\"");
        scratch.write("kit/include/adv_api/math/cos_tiling.h",
                      "namespace AscendC { int GetCosMaxMinTmpSize(int); }");
        scratch.write("kit/include/adv_api/math/cos_tilingdata.h",
                      "BEGIN_TILING_DATA_DEF(CosTiling) TILING_DATA_FIELD_DEF(uint32_t, a);\n"
                      "TILING_DATA_FIELD_DEF(uint64_t, b); END_TILING_DATA_DEF;");
        scratch.write("kit/impl/adv_api/tiling/math/cos.cpp",
                      "#include \"kernel_tiling/kernel_tiling.h\"\n"
                      "#include \"lib/math/cos_tiling.h\"\n"
                      "int AscendC::GetCosMaxMinTmpSize(int n) {\n"
                      "    ASCENDC_HOST_ASSERT(n > 0, return 0, \"%d is too small\", n);\n"
                      "    return n * sizeof(tiling::CosTiling);\n"
                      "}\n");
        const ProcessOutcome with = tileIn(scratch, {"kit"});
        QVERIFY2(with.succeeded(), with.err.c_str());
        QCOMPARE(parseJson(with.out).value()["tilingKey"], 3 * 16);
    }
};

OPWRIGHT_TEST(LibraryTest)

} // namespace opwright::test

#include "library_test.moc"
