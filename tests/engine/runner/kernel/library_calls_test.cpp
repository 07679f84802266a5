#include "tests/support/played_kernel.h"

namespace opwright::test {
namespace {

const char* const softmaxKernel =
    "#include \"kernel_operator.h\"\n"
    "extern \"C\" __global__ void play(GM_ADDR x, GM_ADDR y, GM_ADDR workspace, GM_ADDR tiling)\n"
    "{\n"
    "    AscendC::TPipe pipe;\n"
    "    AscendC::TBuf<> rows;\n"
    "    pipe.InitBuffer(rows, 256);\n"
    "    AscendC::SoftMax(rows.Get<float>(), 65);\n"
    "}\n";

} // namespace

class LibraryCallsTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void saysWhichCheckoutIsNeeded()
    {
        const auto messageOf = [](const std::string& kernel) -> std::string {
            return PlayedKernel(kernel)
                .trace({PlayedKernel::caseOf(0)})
                .at(0)["hazards"]
                .at(0)
                .at("message");
        };
        VERIFY_CONTAINS(messageOf(softmaxKernel), "needs a checkout of asc-devkit");
        VERIFY_CONTAINS(messageOf(formatted("#include \"atvoss/util/dag.h\"\n{}", softmaxKernel)),
                        "needs a checkout of opbase");
    }

    void runsTheCheckoutsCallOnTheStandins()
    {
        const Scratch kit;
        kit.write("impl/adv_api/tiling/none.cpp", "");
        kit.write("impl/basic_api/utils/kernel_utils_struct_norm_sort.h", "");
        kit.write(
            "include/basic_api/kernel_tensor.h",
            "// For the device.\r\n#ifndef OWN_TENSOR\r\n#error for the device\r\n#endif\r\n");
        kit.write("include/adv_api/activation/softmax_tilingdata.h",
                  "BEGIN_TILING_DATA_DEF(SoftMaxTiling) TILING_DATA_FIELD_DEF(uint32_t, a);\n"
                  "END_TILING_DATA_DEF;");
        kit.write("include/adv_api/activation/softmax.h",
                  "#include \"../../basic_api/kernel_tensor.h\"\n"
                  "namespace AscendC { void SoftMax(LocalTensor<float> rows, int count) {\n"
                  "    LocalTensor<float> spare;\n"
                  "    PopStackBuffer<float, TPosition::LCM>(spare);\n"
                  "    Duplicate(spare, 1.0f, count);\n"
                  "    Exp(rows, spare, count);\n"
                  "} }\n");
        const Json result = PlayedKernel(softmaxKernel)
                                .trace({PlayedKernel::caseOf(0)}, "--library=" + kit.path())
                                .at(0);
        QCOMPARE(result["kernel"]["ubBytes"], 256);
        VERIFY_CONTAINS(compactJson(result["hazards"]), "writes bytes 0 to 259 of rows");
    }
};

OPWRIGHT_TEST(LibraryCallsTest)

} // namespace opwright::test

#include "library_calls_test.moc"
