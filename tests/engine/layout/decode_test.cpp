#include "layout/bytes/byte_text.h"
#include "layout/bytes/decode.h"
#include "tests/engine/layout/layout_fixture.h"
#include "tests/engine/layout/struct_maker.h"
#include "tests/support/test.h"

namespace opwright::test {

class ByteDecodingTest : public QObject
{
    Q_OBJECT

    using ByteForm = layout::ByteForm;

    static std::string fieldsText(const std::vector<layout::Slot>& slotList,
                                  const layout::Bytes& bytes)
    {
        std::string text;
        for (const layout::Slot& slot : slotList)
            text += formatted("{}={};", slot.name, layout::valuesText(valuesOf(slot, bytes)));
        return text;
    }

    const std::vector<layout::Slot> m_slots =
        slotsOf(*structIn("struct I { int16_t v[2]; }; struct T { int32_t n; float f; I i[2]; };"))
            .value();

private Q_SLOTS:
    void readsEveryForm_data()
    {
        QTest::addColumn<QByteArray>("input");
        QTest::addColumn<QByteArray>("form");
        const auto row = [](const char* name, const QByteArray& input, const char* form) {
            QTest::newRow(name) << input << QByteArray(form);
        };
        // -2, 1.5 (0x3FC00000) and the shorts 1, 2, 3, 4.
        row("int64", "4593671624212873214 1125912791875585 ", "int64");
        row("a test's statement",
            "string expectTilingData = \"4593671624212873214 \"\r\n \"1125912791875585 \";",
            "int64");
        row("comments",
            "// string old = \"1 2 \";\nstring expect = /* \"3 \" */ \"4593671624212873214 \"\n"
            "#if 0\n\"5 \"\n#endif\n\"1125912791875585 \"; // was \"7\"",
            "int64");
        row("int32", "-2, 1069547520, 131073, 262147", "int32");
        row("BOM and wide commas", "\xEF\xBB\xBF-2，1069547520，131073，262147\r\n\r\n", "int32");
        row("log",
            "[INFO] 12:00 [AIC_INFO] tiling_data:0xfe 0xff 0xff 0xff 0x00 0x00\n0xc0 0x3f 0x01 "
            "0x00\n"
            "[INFO] other 7\n[INFO] [AIC_INFO] tiling_data:0x02 0x00 0x03 0x00 0x4 0x0\n",
            "log");
        row("log with CR",
            "[AIC_INFO] tiling_data:0xfe 0xff 0xff 0xff 0x00 0x00 0xc0 0x3f\r"
            "[AIC_INFO] tiling_data:0x01 0x00 0x02 0x00 0x03 0x00 0x04 0x00\r",
            "log");
        row("hex", "FEFFFFFF0000c03f\n0100020003000400", "hex");
        row("binary", QByteArray::fromHex("feffffff0000c03f0100020003000400"), "binary");
    }
    void readsEveryForm()
    {
        QFETCH(QByteArray, input);
        QFETCH(QByteArray, form);
        const layout::Reading reading = layout::readBytes(input.toStdString(), 16).value();
        QCOMPARE(formName(reading.form), form.toStdString());
        QVERIFY(reading.remarks.empty());
        QCOMPARE(fieldsText(m_slots, {reading.bytes}), "n=-2;f=1.5;i[0].v=1, 2;i[1].v=3, 4;");
    }

    void refusesTwoStringsOfNumbers()
    {
        QVERIFY(!layout::readBytes("string a = \"1 \"; string b = \"2 \";", 16));
    }

    void readsAndWritesBitFields()
    {
        const auto fields =
            slotsOf(*structIn("struct T { int16_t a : 3; uint16_t b : 9; };")).value();
        layout::Bytes bytes{"\x0E\x08"};
        QCOMPARE(fieldsText(fields, bytes), "a=-2;b=257;");
        QVERIFY(layout::assign(fields, "b=3", bytes));
        QCOMPARE(bytes.data, std::string("\x1E\x00", 2));
        QVERIFY(!layout::assign(fields, "a=4", bytes));
    }

    void saysWhatDoesNotFit()
    {
        const layout::Reading odd = layout::readBytes("1 2 3", 40).value();
        QVERIFY(odd.doubtful);
        QCOMPARE(odd.alternatives, std::vector{ByteForm::Int32});
        QVERIFY(!layout::readBytes("1 2 3", 40, ByteForm::Int32)->doubtful);
        QCOMPARE(layout::readBytes("1000000000000000", 8)->alternatives,
                 std::vector{ByteForm::Hex});
        VERIFY_CONTAINS(layout::readBytes("7 ", 12)->remarks.at(0).text(), "last 4 bytes");
        VERIFY_CONTAINS(layout::readBytes("1 two", 8).error().message.text(), "'two'");
        QVERIFY(!layout::readBytes("99999999999", 4, ByteForm::Int32));
        QVERIFY(!layout::readBytes(" \n", 4));
    }

    void honoursTheStart()
    {
        QCOMPARE(fieldsText(m_slots, {std::string("\2\0\3\0", 4), 10}),
                 "n=?;f=?;i[0].v=?, 2;i[1].v=3, ?;");
        QCOMPARE(fieldsText({m_slots[0]}, {std::string("xx\7\0\0\0", 6), -2}), "n=7;");
    }

    void refusesValuesThatDoNotFit()
    {
        layout::Bytes bytes{std::string(16, '\0')};
        for (const char* edit : {"n=2147483648", "n=1.5", "f=1e39", "i[0].v=1 2 3", "i[0].v=1 x",
                                 "i[0].v[2]=1", "x=1", "n"})
            QVERIFY2(!assign(m_slots, edit, bytes), edit);
        QCOMPARE(bytes.data, std::string(16, '\0'));
        QVERIFY(assign(m_slots, "i[1].v[1]=-1", bytes));
        QCOMPARE(differingElements(m_slots[3], bytes, {std::string(16, '\0')}),
                 std::vector<std::uint64_t>{1});
    }

    void convertsSmallFloats()
    {
        const layout::Scalar half{layout::Encoding::Float, 2};
        const layout::Scalar brain{layout::Encoding::BFloat, 2};
        QCOMPARE(layout::toDouble(readScalar(half, "\xFF\x7B")), 65504.0);
        QCOMPARE(layout::toDouble(readScalar(brain, "\xC0\xBF")), -1.5);
        QCOMPARE(scalarBytes(half, "0.1").value(), "\x66\x2E");
        QVERIFY(!scalarBytes(half, "65520"));
        for (unsigned bits = 0; bits <= 0x7C00; ++bits) {
            const std::string bytes{static_cast<char>(bits), static_cast<char>(bits >> 8U)};
            QCOMPARE(scalarBytes(half, layout::numberText(readScalar(half, bytes))).value(), bytes);
        }
    }

    void decodingInvertsEncoding()
    {
        StructMaker maker(7);
        for (const std::string& text : {maker.macroStructs(30), maker.plainStructs(30)}) {
            for (int i = 0; i < 30; ++i) {
                const layout::StructPtr target = structIn(text, formatted("S{}", i));
                const std::vector<layout::Slot> slotList = slotsOf(*target).value();
                layout::Bytes bytes{std::string(*target->extent.host.size, '\0')};
                std::string expected;
                for (const layout::Slot& slot : slotList) {
                    const std::string values = randomValues(slot, maker);
                    QVERIFY(assign(slot, values, bytes));
                    expected += formatted("{}={};", slot.name, values);
                }
                for (const ByteForm form : layout::allByteForms) {
                    const auto read =
                        layout::readBytes(writeBytes(bytes.data, form), bytes.data.size(), form);
                    QCOMPARE(fieldsText(slotList, {read.value().bytes}), expected);
                }
            }
        }
    }

private:
    static std::string randomValues(const layout::Slot& slot, StructMaker& maker)
    {
        std::string text;
        for (std::uint64_t i = 0; i < slot.count; ++i) {
            const layout::Encoding encoding = slot.scalar.encoding;
            const bool negative = encoding != layout::Encoding::Unsigned
                && encoding != layout::Encoding::Bool && maker.below(2) == 0;
            const std::int64_t magnitude =
                1 + (std::int64_t{maker.below(127)} << (8 * slot.scalar.size - 8));
            text.append(i == 0 ? "" : ", ").append(negative ? "-" : "");
            text += encoding == layout::Encoding::Float ? formatted("{}.7", maker.below(1000))
                                                        : std::to_string(magnitude);
        }
        return text;
    }
};

OPWRIGHT_TEST(ByteDecodingTest)

} // namespace opwright::test

#include "decode_test.moc"
