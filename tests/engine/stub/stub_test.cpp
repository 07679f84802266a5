#include "channel/kernel_source.h"
#include "stub/generator.h"
#include "stub/names.h"
#include "tests/support/test.h"

namespace opwright::test {

class StubEngineTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void findsEverySignatureForm_data()
    {
        QTest::addColumn<QByteArray>("expected");
        const auto row = [](const char* code, const char* expected) {
            QTest::newRow(code) << QByteArray(expected);
        };
        row("extern \"C\" __global__ __aicore__ void k(GM_ADDR x,\nGM_ADDR tiling) {}", "k/1 ");
        row("template <int a, class B = C<1, 2>>\n__global__ __aicore__ void\nk(GM_ADDR x) {}",
            "k/1 ");
        row("__vector__ __global__ void k(__gm__ uint8_t* x, Pair<int, int> p) {}", "k/2 ");
        row("__global__ __mix__(1, 2) void a(int x) {} __global__ __cube__ void b() {}",
            "a/1 b/0 ");
        row("__global__ void k(int x); __global__ void k(int y) {}", "k/1 ");
        row("#define ENTRY __global__ __aicore__\nENTRY void k(int x) {}", "k/1 ");
        row("#ifdef T\n__global__ void k(\n#else\ntemplate <int m> __global__ void k(\n#endif\n"
            "int x, int y) {}",
            "k/2 ");
        row("// __global__ void k(int x) {}\n__aicore__ void helper(int x) {}", "");
    }
    void findsEverySignatureForm()
    {
        QFETCH(QByteArray, expected);
        const auto kernel =
            channel::readKernelSource(makeSource("k.cpp", QTest::currentDataTag()), {});
        std::string found;
        for (const stub::KernelEntry& entry : kernel.value().entries)
            found += formatted("{}/{} ", entry.name, entry.stubArguments());
        QCOMPARE(found, expected.toStdString());
    }

    void tellsTypeNames()
    {
        for (const char* type : {"half", "long unsigned int", "const A::B<int, 2>", "struct P"})
            QVERIFY2(stub::isTypeName(type), type);
        for (const char* type : {"", "3", "a b", "int;", "for", "long char", "A<", "int<2>", "A::"})
            QVERIFY2(!stub::isTypeName(type), type);
    }

    void refusesAtTheField()
    {
        using enum stub::Field;
        const auto multicore = stub::StubKind::Multicore;
        const std::vector<std::pair<stub::StubRequest, stub::Field>> cases{
            {{.name = "2k"}, Name},
            {{.name = "class"}, Name},
            {{.name = "k", .arguments = 0}, Arguments},
            {{.name = "k", .arguments = 257}, Arguments},
            {{.name = "k", .type = "half*"}, Type},
            {{.kind = multicore, .name = "k", .blocks = 0}, Blocks},
            {{.kind = multicore, .name = "k", .blocks = 1025}, Blocks}};
        for (const auto& [request, field] : cases) {
            QCOMPARE(stub::checkRequest(request).at(0).field, field);
            QVERIFY(!stub::generateStub(request));
        }
        QVERIFY(stub::checkRequest({.kind = multicore, .name = "k", .blocks = 32}).empty());
        QCOMPARE(stub::checkRequest({.kind = multicore, .name = "k", .blocks = 33}).at(0).severity,
                 Severity::Warning);
    }

    void knowsWhereEachBlockLies()
    {
        const stub::Stub stub =
            stub::generateStub({stub::StubKind::Multicore, "k", 2, "half", 3}).value();
        const Range line = stub.blocks.at(2).caseLine;
        QCOMPARE(stub.code.substr(line.begin, line.size()),
                 "        case 2: k_blk02 ( arg0, arg1 ); break;");
        QCOMPARE(stub.blockAt(stub.code.rfind("NOP")).value(), 2U);
        QVERIFY(!stub.blockAt(stub.code.find("switch")));
    }

    void passesACompiler()
    {
        const std::string builtIns =
            "#include <stdint.h>\n"
            "#define __aicore__\n#define __global__\n#define __gm__\n#define block_idx 0\n";
        for (const stub::StubKind kind : {stub::StubKind::Batch, stub::StubKind::Multicore}) {
            const std::string code =
                stub::generateStub({kind, "k", 35, "unsigned char", 101})->code;
            QCOMPARE(compilerComplaints(builtIns + code), "");
        }
    }
};

OPWRIGHT_TEST(StubEngineTest)

} // namespace opwright::test

#include "stub_test.moc"
