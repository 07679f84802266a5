#include "core/text.h"
#include "kernel/listed_tiles.h"
#include "tests/support/test.h"
#include "tiling/cross/case_table.h"
#include "tiling/cross/hazards.h"
#include "tiling/cross/simulator.h"
#include "tiling/cross/suggestion.h"
#include "tiling/cross/trace.h"

#include <random>
#include <set>

namespace opwright::test {

namespace cross = tiling::cross;

class CrossTest : public QObject
{
    Q_OBJECT

    static Result<cross::Tiling> tiled(std::string_view shape, std::int64_t dim, Dtype dtype,
                                       std::int64_t ub = 196608, std::int64_t block = 32)
    {
        return cross::tile({parseShape(shape).value(), dim, dtype, ub, 48, block});
    }

    /// With an axis of 3, and small enough to visit every element.
    static cross::Tiling randomTiling(std::mt19937& random)
    {
        const auto upTo = [&](std::uint32_t most) {
            return static_cast<std::int64_t>(random() % most + 1);
        };
        const bool grouped = upTo(3) == 1;
        const Shape shape{upTo(grouped ? 3000 : 12), 3, grouped ? 1 : upTo(500)};
        return cross::tile({shape, 1, cross::dtypes[random() % 6],
                            upTo(upTo(2) == 1 ? 2000 : 40000), upTo(70), 16 * upTo(2)})
            .value();
    }

    /// By adding up every core's tiles, where the engine has a formula.
    static std::int64_t countedWork(const cross::Tiling& plan, std::int64_t costOfTile)
    {
        std::int64_t most = 0;
        for (std::int64_t core = 0; core < plan.cores; ++core) {
            const cross::Run tiles = tilesOfCore(plan, core);
            std::int64_t work = 0;
            for (std::int64_t index = tiles.first; index < tiles.end(); ++index)
                work += tileAt(plan, index).length + costOfTile;
            most = std::max(most, work);
        }
        return most;
    }

    static std::vector<std::vector<kernel::TileRegions>> listedTilesOf(const cross::Tiling& t)
    {
        const auto bytes = [&](std::int64_t n) {
            return static_cast<std::uint64_t>(n * t.elementBytes);
        };
        std::vector<std::vector<kernel::TileRegions>> cores(static_cast<std::size_t>(t.blockDim));
        for (std::int64_t core = 0; core < t.blockDim; ++core) {
            const cross::Run own = tilesOfCore(t, core);
            for (std::int64_t index = own.first; index < own.end(); ++index) {
                kernel::TileRegions& tile = cores[static_cast<std::size_t>(core)].emplace_back();
                for (const cross::Run& run : elementsOf(t, tileAt(t, index)))
                    tile.push_back({2, true, bytes(run.first), bytes(run.count)});
            }
        }
        return cores;
    }

    /// The offsets of all bytes that are written.
    static std::set<std::uint64_t> bytesIn(const std::vector<kernel::Region>& regions)
    {
        std::set<std::uint64_t> offsets;
        for (const kernel::Region& region : regions) {
            for (std::uint64_t byte = 0; region.write && byte < region.rows * region.bytes; ++byte)
                offsets.insert(region.offset + byte / region.bytes * region.stride
                               + byte % region.bytes);
        }
        return offsets;
    }

private Q_SLOTS:
    void tiles_data()
    {
        QTest::addColumn<QString>("shape");
        QTest::addColumn<QString>("dtype");
        // intervalNum, loopTimes, tileDataNum, tiles, blockDim, key, UB bytes, limiter, hazards
        QTest::addColumn<QString>("expected");
        const auto row = [](const char* shape, const char* dtype, const char* expected) {
            QTest::addRow("%s %s", shape, dtype) << shape << dtype << expected;
        };
        row("8x3x100000", "float16", "100000 8 3264 248 48 3 221952 ub ub-overflow");
        row("8x3x100000", "float32", "100000 8 2584 312 48 0 196384 ub");
        row("48x3x1024", "int32", "1024 48 1024 48 48 1 77824 row-length");
        row("48x3x1024", "int8", "1024 48 1024 48 48 2 18432 row-length scalar-path");
        row("49x3x1024", "int16", "1024 49 1024 49 48 5 38912 row-length poor-balance");
        row("48x3x7", "float32", "7 48 7 48 48 0 608 row-length short-rows");
        row("48x3x9", "float32", "9 48 9 48 48 0 1216 row-length unaligned-rows");
        row("1000x3", "float32", "1 1000 1000 1 1 0 72000 vector-count idle-cores scalar-path");
        row("1000x3", "float16", "1 1000 21 48 48 3 768 per-core-cap scalar-path");
        row("1048512x3", "uint8", "1 1048512 10922 96 48 4 196608 ub scalar-path");
        row("1x64x2x64", "float16", "128 21 128 21 21 3 8704 row-length axis-not-3 idle-cores");
        row("1x2x8", "float32", "8 0 8 0 1 0 608 row-length axis-not-3 idle-cores");
        row("0x3x8", "int16", "0 0 0 0 1 0 0 none empty-tensor");
    }

    void tiles()
    {
        QFETCH(const QString, shape);
        QFETCH(const QString, dtype);
        QFETCH(const QString, expected);
        const cross::Tiling t =
            tiled(shape.toStdString(), 1, parseDtype(dtype.toStdString()).value()).value();
        std::string found =
            formatted("{} {} {} {} {} {} {} {}", t.intervalNum, t.loopTimes, t.tileDataNum, t.tiles,
                      t.blockDim, t.tilingKey, t.ubBytes, limiterName(t.limiter));
        for (const tiling::Hazard& hazard : hazardsOf(t)) {
            found += ' ' + hazard.finding.rule;
            QVERIFY(hazard.finding.message.text().find_first_of("0123456789") != std::string::npos);
            QVERIFY(!hazard.advice.empty());
        }
        QCOMPARE(QString::fromStdString(found), expected);
        QCOMPARE(t.workspace, t.elements == 0 ? 0 : 16777216);
    }

    void takesNegativeDimsAndTheChipsBlockSize()
    {
        QVERIFY(tiled("8x3x64", -2, Dtype::Int8).value()
                == tiled("8x3x64", 1, Dtype::Int8).value());
        // 2,048 blocks of 16 bytes, 107 for each of 19 buffers.
        QCOMPARE(tiled("3x9000", 0, Dtype::Float32, 32768, 16)->tileDataNum, 428);
    }

    void refusesWhatTheVendorFailsOn()
    {
        VERIFY_CONTAINS(tiled("2", 0, Dtype::Int8).error().message.text(), "divide by zero");
        VERIFY_CONTAINS(tiled("[]", 0, Dtype::Int8).error().message.text(), "divide by zero");
        VERIFY_CONTAINS(tiled("8x3", 2, Dtype::Int8).error().message.text(), "-2 to 1");
        VERIFY_CONTAINS(tiled("8x3", -3, Dtype::Int8).error().message.text(), "-2 to 1");
        VERIFY_CONTAINS(tiled("8x3", 1, Dtype::Int64).error().message.text(), "int64");
    }

    void handlesTheLargestTensors()
    {
        const cross::Tiling t = tiled("3x3074457345618258602", 0, Dtype::Float32).value();
        QCOMPARE(vectorsBefore(t, t.tiles), 3074457345618258602);
        VERIFY_CONTAINS(traceOf(t).whyNot.text(), "63 bits");
        QCOMPARE(hazardsOf(t).front().finding.rule, "unaligned-rows");
        QVERIFY(suggest(t)->fits());
        VERIFY_CONTAINS(simulate(t).error().message.text(), "at most 67,108,864");
    }

    void stepsShowTheNumbersAndTheLimiter()
    {
        std::vector<cross::Step> steps;
        const Shape shape{1000, 3};
        const cross::Tiling t =
            cross::tile({shape, 1, Dtype::Float16, 196608, 48, 32}, steps).value();
        QVERIFY(t == tiled("1000x3", 1, Dtype::Float16).value());
        const auto limiting = std::ranges::find(steps, t.limiter, &cross::Step::bound);
        QCOMPARE(limiting->working, "⌈1,000 ÷ 48⌉");
        QCOMPARE(limiting[1].working, "min(5,461, 1,000, 21)");
        QCOMPARE(limiting[1].result, 21);
    }

    void sendsEightyBytes()
    {
        const cross::Tiling t = tiled("8x3x100000", 1, Dtype::Float16).value();
        QCOMPARE(tiling::expectTilingData(tilingData(t)), "0 0 0 0 3264 0 0 0 100000 8 ");
        const std::vector<kernel::Buffer> buffers = traceOf(t).buffers;
        QCOMPARE(buffers.size(), 26U);
        QCOMPARE(buffers.back().offset + buffers.back().bytes, 221952U);
    }

    void tilesCoverEveryElementOnce()
    {
        std::mt19937 random(4);
        for (int round = 0; round < 300; ++round) {
            const cross::Tiling t = randomTiling(random);
            std::vector<int> visits(static_cast<std::size_t>(t.elements));
            for (std::int64_t index = 0; index < t.tiles; ++index) {
                for (const cross::Run& run : elementsOf(t, tileAt(t, index))) {
                    for (std::int64_t element = run.first; element < run.end(); ++element)
                        ++visits.at(static_cast<std::size_t>(element));
                }
            }
            QCOMPARE(std::ranges::count(visits, 1), t.elements);
            QCOMPARE(busiestCoreVectors(t), countedWork(t, 0));
            QVERIFY(simulate(t)->correct());
        }
    }

    /// The formulas against the same tiles, listed one by one as a kernel that ran would give them.
    void theTraceEqualsAListOfItsTiles()
    {
        std::mt19937 random(5);
        for (int round = 0; round < 40; ++round) {
            const cross::Tiling t = randomTiling(random);
            const kernel::Trace trace = traceOf(t);
            const kernel::ListedTiles listed(listedTilesOf(t), trace.tensors);
            QCOMPARE(trace.tiles->count(), listed.count());
            QCOMPARE(trace.tiles->fullElements(), listed.fullElements());
            QCOMPARE(trace.coverage(), 100);
            for (int probe = 0; probe < 3; ++probe) {
                const std::uint64_t tile = random() % listed.count();
                const std::uint64_t offset = random() % trace.tensors[2].bytes;
                const std::uint32_t core = random() % trace.chipCores;
                QCOMPARE(trace.tiles->elementsBefore(tile), listed.elementsBefore(tile));
                QCOMPARE(bytesIn(trace.tiles->regionsOf(tile)), bytesIn(listed.regionsOf(tile)));
                QCOMPARE(trace.tiles->pieceFrom(2, offset)->tile,
                         listed.pieceFrom(2, offset)->tile);
                QVERIFY(trace.tiles->ofCore(core) == listed.ofCore(core));
                QCOMPARE(bytesIn(trace.tiles->regionsOfCore(core)),
                         bytesIn(listed.regionsOfCore(core)));
            }
        }
    }

    void aSuggestionFitsAndCannotBeBettered()
    {
        std::mt19937 random(7);
        int hopeless = 0;
        for (int round = 0; round < 300; ++round) {
            const cross::Tiling vendor = randomTiling(random);
            const std::optional<cross::Tiling> suggested = suggest(vendor);
            QCOMPARE(suggested.has_value(), retiled(vendor, 1).fits());
            if (!suggested) {
                VERIFY_CONTAINS(suggestionText(vendor, suggested).text(), "No tile fits");
                ++hopeless;
                continue;
            }
            QVERIFY(suggested->ubBytes <= vendor.ub);
            QVERIFY(simulate(*suggested)->correct());
            const std::int64_t work = countedWork(*suggested, cross::tileStartCost);
            const std::int64_t unit = vendor.grouped() ? 1 : 32 / vendor.elementBytes;
            for (std::int64_t size = unit;
                 size <= vendor.rowLength() && retiled(vendor, size).fits(); size += unit)
                QVERIFY(work <= countedWork(retiled(vendor, size), cross::tileStartCost));
        }
        QVERIFY(hopeless > 0);
    }

    void theSimulatorNamesWhatIsNotWritten()
    {
        // 21 loops of 3 rows of 128 cover 8,064 of 8,192 elements.
        const cross::Simulation uncovered =
            simulate(tiled("1x64x2x64", 1, Dtype::Float16).value()).value();
        QCOMPARE(uncovered.unwritten, 128);
        QVERIFY(uncovered.faultyRuns == std::vector<cross::Run>({{8064, 128}}));
        QVERIFY(!simulate(tiled("6x4", 0, Dtype::Int8).value())->correct());

        cross::Tiling broken = tiled("2x3x64", 1, Dtype::Int32).value();
        broken.tiles = broken.blockDim = 1;
        VERIFY_CONTAINS(simulationText(simulate(broken).value()).text(), "192–383");
    }

    void readsCaseTablesAsSpreadsheetsSaveThem()
    {
        const auto read = [](std::string csv) {
            return cross::tileCaseTable(makeSource("cases.csv", std::move(csv)),
                                        findSoc("Ascend910B2").value());
        };
        const cross::CaseTable table =
            read("\xEF\xBB\xBF"
                 "Dtype, Shape ,dim,ub,note\r\n\r\n# 注释\r\n"
                 "half,\"8,3,100000\",1,192K,a\r\nint8,[4, 3],-1,,b\r\n,,,,\r\n");
        QVERIFY(table.diagnostics.empty());
        const std::string csv = caseTableCsv(table.cases);
        VERIFY_CONTAINS(
            csv, "\n8x3x100000,1,float16,196608,48,100000,8,3264,48,3,16777216,248,221952\n");
        VERIFY_CONTAINS(csv, "\n4x3,-1,int8,196352,48,1,4,4,1,2,16777216,1,192\n");

        const Diagnostics bad =
            read("shape,dim,dtype\n8,3,1,int8\n3,0,int8\n3,x,int8\n").diagnostics;
        QCOMPARE(bad.size(), 2U);
        QCOMPARE(bad[0].begin().line, 2);
        QCOMPARE(bad[1].begin().line, 4);
        QCOMPARE(read("shape;dim;dtype\n4,3;1;int8\n").cases.at(0).shape, Shape({4, 3}));
        VERIFY_CONTAINS(read("shape\tdim\n").diagnostics.at(0).message.text(), "no column 'dtype'");
        VERIFY_CONTAINS(read("").diagnostics.at(0).message.text(), "no header");
        VERIFY_CONTAINS(read("shape,dim,dtype\n3,0,\n").diagnostics.at(0).message.text(),
                        "'dtype' is empty");

        const std::string noted = "sep=;\nCases, week 3;;;\nnote;shape;dim;dtype\n"
                                  "\"two\nlines; \"\"x\"\"\";3;0;int8\n5\" (wide;4x3;1;int8\n";
        QVERIFY(read(noted).diagnostics.empty());
        QCOMPARE(read(noted).cases.at(1).shape, Shape({4, 3}));
        const Diagnostic unclosed = read(noted + "\"open;3;0;int8\nx;3;0;int8\n").diagnostics.at(0);
        VERIFY_CONTAINS(unclosed.message.text(), "never closed");
        QCOMPARE(unclosed.begin().line, 7);
    }
};

OPWRIGHT_TEST(CrossTest)

} // namespace opwright::test

#include "cross_test.moc"
