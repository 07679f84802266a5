#include "header/generator.h"
#include "tests/engine/layout/struct_maker.h"
#include "tests/support/test.h"

namespace opwright::test {

/// Random structs, whose sizes and offsets g++ must confirm.
class CompilerPropertyTest : public QObject
{
    Q_OBJECT

    static std::vector<layout::StructPtr> structsOf(const std::string& text)
    {
        auto structs = layout::Library({}).read(makeSource("/nowhere/a.h", text)).structs;
        std::erase_if(structs, [](const layout::StructPtr& each) { return each->name[0] != 'S'; });
        return structs;
    }

    static void confirm(const std::string& definitions,
                        const std::vector<layout::StructPtr>& structs, layout::Rule rule)
    {
        std::string program = "#include <stddef.h>\n#include <stdint.h>\n" + definitions;
        for (const layout::StructPtr& each : structs) {
            QVERIFY2(each->complete(), each->name.c_str());
            program += formatted("static_assert(sizeof({0}) == {1} && alignof({0}) == {2});\n",
                                 each->name, *each->extent[rule].size, each->extent[rule].align);
            for (const layout::Field& field : each->fields) {
                if (field.bitWidth)
                    continue;
                program += formatted(
                    "static_assert(offsetof({0}, {1}) == {2} && sizeof({0}::{1}) == {3});\n",
                    each->name, field.name, *field.extent[rule].offset, *field.extent[rule].size);
            }
        }
        QCOMPARE(compilerComplaints(program), "");
    }

private Q_SLOTS:
    void initTestCase_data()
    {
        QTest::addColumn<unsigned>("seed");
        for (const unsigned seed : {1U, 2U, 3U, 4U})
            QTest::addRow("seed %u", seed) << seed;
    }

    void plainStructs()
    {
        QFETCH_GLOBAL(unsigned, seed);
        const std::string text = StructMaker(seed).plainStructs(200);
        const std::vector<layout::StructPtr> structs = structsOf(text);
        QCOMPARE(structs.size(), 200U);
        confirm(text, structs, layout::Rule::Packed);
    }

    void unionsAndBitFields()
    {
        QFETCH_GLOBAL(unsigned, seed);
        const std::string text = StructMaker(seed).overlappingStructs(200);
        const std::vector<layout::StructPtr> structs = structsOf(text);
        QCOMPARE(structs.size(), 200U);
        confirm(text, structs, layout::Rule::Packed);
    }

    void macroStructs()
    {
        QFETCH_GLOBAL(unsigned, seed);
        const std::string text = StructMaker(seed).macroStructs(100);
        const std::vector<layout::StructPtr> structs = structsOf(text);
        QCOMPARE(structs.size(), 100U);
        const auto macros = [](std::string_view attribute) {
            return formatted(
                "#define BEGIN_TILING_DATA_DEF(name) struct {} name {{\n"
                "#define TILING_DATA_FIELD_DEF(type, name) type name;\n"
                "#define TILING_DATA_FIELD_DEF_STRUCT(type, name) type name;\n"
                "#define TILING_DATA_FIELD_DEF_ARR(type, count, name) type name[count];\n"
                "#define END_TILING_DATA_DEF }};\n",
                attribute);
        };
        confirm(macros("") + text, structs, layout::Rule::Packed);
        // The host's rule is the compiler's, with every struct aligned to 8.
        confirm(macros("alignas(8)") + text, structs, layout::Rule::Host);
        confirm(header::generate(structs).text + "using namespace AscendC::tiling;\n", structs,
                layout::Rule::Packed);
    }
};

OPWRIGHT_TEST(CompilerPropertyTest)

} // namespace opwright::test

#include "compiler_property_test.moc"
