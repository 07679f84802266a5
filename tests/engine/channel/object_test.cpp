#include "channel/object_verdict.h"
#include "tests/support/kernel_object.h"
#include "tests/support/test.h"

#include <random>

namespace opwright::test {

class ObjectChannelTest : public QObject
{
    Q_OBJECT

    static Result<channel::Verdict> judge(const std::string& bytes,
                                          channel::Method method = channel::Method::Auto)
    {
        return channel::judgeObject(makeSource("k.o", bytes), method);
    }
    static std::string refusal(const std::string& bytes)
    {
        const Result<channel::Verdict> verdict = judge(bytes);
        return verdict ? "accepted" : verdict.error().message.text();
    }
    static std::string summary(const channel::Verdict& verdict)
    {
        return formatted("{} {} {}", channelName(verdict.channel), basisName(verdict.basis),
                         verdict.launchText());
    }
    /// `records` are 16-bit words.
    static std::string recorded(const std::vector<std::uint64_t>& records, std::uint64_t word = 0)
    {
        return KernelObject{
            {{".text", littleEndian({word})}, {".ascend.meta.k", littleEndian(records, 2)}}}
            .bytes();
    }

private Q_SLOTS:
    void classifiesEachRowOfTheTable_data()
    {
        QTest::addColumn<uint>("word");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char* name, uint word, const char* expected) {
            QTest::newRow(name) << word << QString::fromUtf8(expected);
        };
        row("matrix", 0xF0001234, "cube opcodes AIC_ONLY");
        row("fixpipe", 0xC0001234, "cube opcodes AIC_ONLY");
        row("vector", 0x80410000, "vec opcodes AIV_ONLY");
        row("vector", 0x90400000, "vec opcodes AIV_ONLY");
        row("vectorMask", 0x8040FFFF, "vec opcodes AIV_ONLY");
        row("vectorMove", 0x6B800000, "vec opcodes AIV_ONLY");
        row("cubeMove", 0x6B7FFFFF, "cube opcodes AIC_ONLY");
        row("vectorMove", 0x70800000, "vec opcodes AIV_ONLY");
        row("vectorMove", 0x7100008F, "vec opcodes AIV_ONLY");
        row("cubeMove", 0x71000018, "cube opcodes AIC_ONLY");
        row("hardwareSync", 0x41EC0001, "vec opcodes MIX_AIV_1_0");
        row("hardwareSync", 0x41F70000, "vec opcodes MIX_AIV_1_0");
        row("scalar", 0x41F80000, "vec opcodes AIV_ONLY");
        row("scalar", 0x000000F0, "vec opcodes AIV_ONLY");
    }
    void classifiesEachRowOfTheTable()
    {
        QFETCH(uint, word);
        QFETCH(QString, expected);
        const auto verdict = judge(KernelObject{{{".text", littleEndian({word, word})}}}.bytes());
        QCOMPARE(summary(verdict.value()), expected.toStdString());
        for (const channel::OpcodeClassInfo& info : channel::opcodeClasses())
            QCOMPARE(verdict->opcodes->of(info.opcodeClass),
                     info.key == QTest::currentDataTag() ? 2U : 0U);
    }

    void readsEveryCodeSectionAndNoData()
    {
        KernelObject object{
            {{".text", littleEndian({0x80000000})}, {".data", littleEndian({0xF0000000})}}};
        QCOMPARE(summary(judge(object.bytes()).value()), "vec opcodes AIV_ONLY");
        object.sections[1].first = ".text.inner";
        QCOMPARE(summary(judge(object.bytes()).value()), "mix opcodes MIX_AIC_1_2");
    }

    void prefersRecords()
    {
        const auto of = [](const std::vector<std::uint64_t>& records) {
            return summary(judge(recorded(records)).value());
        };
        QCOMPARE(of({1, 4, 2, 0}), "cube metadata AIC_ONLY");
        QCOMPARE(of({4, 2, 9, 1, 4, 3, 0, 0}), "vec metadata AIV_ONLY");
        QCOMPARE(of({1, 4, 4, 0, 3, 4, 1, 2}), "mix metadata MIX_AIC_1_2");
        QCOMPARE(of({1, 4, 4, 0, 3, 4, 1, 0}), "cube metadata MIX_AIC_1_0");
        QCOMPARE(of({1, 4, 5, 0, 3, 4, 0, 1}), "vec metadata MIX_AIV_1_0");
        QCOMPARE(of({1, 4, 1, 0}), "vec opcodes AIV_ONLY");
    }

    void warnsWhereRecordsAndCodeDisagree()
    {
        const std::string bytes = recorded({1, 4, 3, 0}, 0xF0000000);
        QCOMPARE(judge(bytes).value().diagnostics.at(0).rule, "records-disagree");
        QCOMPARE(summary(judge(bytes, channel::Method::Opcodes).value()), "cube opcodes AIC_ONLY");
    }

    void refusesOtherChipsAndMachines()
    {
        VERIFY_CONTAINS(refusal(KernelObject{.machine = 62}.bytes()), "x86-64");
        VERIFY_CONTAINS(refusal(KernelObject{.flags = 0x950000}.bytes()), "310B");
        VERIFY_CONTAINS(refusal(KernelObject{.flags = 0x120000}.bytes()), "0x120000");
        VERIFY_CONTAINS(refusal(KernelObject{}.bytes().replace(4, 1, "\1")), "64-bit");
    }

    void refusesEveryTruncation()
    {
        const std::string bytes = recorded({1, 4, 3, 0});
        for (std::size_t size = 4; size < bytes.size(); ++size)
            VERIFY_CONTAINS(refusal(bytes.substr(0, size)), "truncated");
    }

    void refusesInconsistentFiles()
    {
        const auto withCodeField = [](std::size_t field, const std::string& value) {
            std::string bytes = recorded({1, 4, 3, 0});
            return bytes.replace(bytes.size() - 3 * 64 + field, value.size(), value);
        };
        VERIFY_CONTAINS(refusal(withCodeField(0, littleEndian({9999}))), "table of names");
        VERIFY_CONTAINS(refusal(withCodeField(24, littleEndian({~0ULL}, 8))), "ends after");
        VERIFY_CONTAINS(refusal(withCodeField(32, littleEndian({3}))), "within an instruction");
        VERIFY_CONTAINS(refusal(withCodeField(24, littleEndian({0, 352}, 8))), "overlap");
        VERIFY_CONTAINS(refusal(recorded({1, 40, 3, 0})), "is truncated");
        VERIFY_CONTAINS(refusal(recorded({1, 2, 3})), "is truncated");
        VERIFY_CONTAINS(refusal(KernelObject{}.bytes()), "no instructions");
    }

    void explainsOrRefusesAnyDamage()
    {
        std::mt19937 random(6);
        for (int round = 0; round < 3000; ++round) {
            std::string bytes = recorded({1, 4, 4, 0, 3, 4, 1, 2});
            for (int change = 0; change < 3; ++change)
                bytes[random() % bytes.size()] = static_cast<char>(random());
            const Result<channel::Verdict> verdict = judge(bytes);
            QVERIFY(!(verdict ? verdict->reason : verdict.error().message).empty());
        }
    }
};

OPWRIGHT_TEST(ObjectChannelTest)

} // namespace opwright::test

#include "object_test.moc"
