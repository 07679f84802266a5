// Calls as a program written against release 1.0 makes them. They must keep compiling as they are.

#include "channel/infer.h"
#include "core/diagnostic_text.h"
#include "core/files.h"
#include "core/soc.h"
#include "core/version.h"
#include "header/generator.h"
#include "ini/conversion.h"
#include "ini/tree_check.h"
#include "layout/bytes/byte_text.h"
#include "layout/bytes/decode.h"
#include "layout/compare.h"
#include "layout/scan.h"
#include "stub/generator.h"
#include "tests/support/test.h"
#include "tiling/cross/function.h"
#include "tiling/sweep/sweep.h"

namespace opwright::test {

class PublicApiTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void checksAndConvertsIniFiles()
    {
        const Scratch scratch;
        const std::string path =
            scratch.write("a.ini", "[A]\nopInfo.opKernelLib=AICPUKernel\ninput0.type=DT_FLAOT\n");
        const ini::TreeReport report = ini::checkPaths({scratch.path()});
        QCOMPARE(report.checked, 1U);
        VERIFY_CONTAINS(renderText(report.diagnostics.at(0)), "a.ini:3:13: warning");

        const Source source = readSource(path).value();
        ini::ConfigFinder configs;
        VERIFY_CONTAINS(ini::convert({&source, 1}, configs)->main.json, R"("type":"DT_FLAOT")");
    }

    void laysOutAndDecodesStructs()
    {
        const Scratch scratch;
        const std::string path = scratch.write("a_tilingdata.h", R"(BEGIN_TILING_DATA_DEF(T)
            TILING_DATA_FIELD_DEF(uint32_t, rows); END_TILING_DATA_DEF;)");
        VERIFY_CONTAINS(header::generateFor(scratch.path(), {"*.h"})->text, "uint32_t rows = 0;");
        QCOMPARE(layout::scan({.searchPaths = {path}})->structs.size(), 1U);

        // The host rounds the four bytes up to eight.
        const layout::StructPtr found = layout::layOutStruct(path, "T").value();
        QVERIFY(!layout::compare({found.get(), layout::Rule::Packed}, {found.get()}).identical);
        const layout::Bytes bytes{layout::readBytes("48 ", 8, layout::ByteForm::Int64)->bytes};
        QCOMPARE(layout::valuesText(layout::valuesOf(layout::slotsOf(*found)->at(0), bytes)), "48");
    }

    void writesStubsAndInfersChannels()
    {
        VERIFY_CONTAINS(stub::generateStub({.name = "add", .arguments = 2})->code, "add_percore");
        const Source kernel =
            makeSource("k.cpp", "__global__ void k() { AscendC::Mmad(c, a, b); }");
        const channel::ChannelRequest request{.soc = findSoc("ascend910b").value(),
                                              .method = channel::Method::Api};
        QVERIFY(channel::inferChannel(kernel, request)->verdict.channel == channel::Channel::Cube);
    }

    void tilesAndSweeps()
    {
        // Each of the rows is one tile, and gets a core.
        const tiling::Request request = tiling::cross::requestFor({8, 3, 1024}, 1, Dtype::Float32);
        QVERIFY(tiling::cross::function()->plan(request, {})->blockDim == 8U);
        const tiling::SweepSpec spec{
            request, {{{tiling::Knob::Kind::Extent, 0}, 1, 3}}, {}, {"tiles"}};
        QCOMPARE(tiling::runSweep(tiling::cross::function(), spec)->series.at(0).values.at(0),
                 (std::vector<double>{1, 2, 3}));
    }

    void hasTheMajorVersionThatCMakeAsksFor() { QVERIFY(version().starts_with("1.")); }
};
OPWRIGHT_TEST(PublicApiTest)

} // namespace opwright::test

#include "public_api_test.moc"
