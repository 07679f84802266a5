#include "tests/support/test.h"
#include "tiling/platform.h"

namespace opwright::test {

class PlatformTest : public QObject
{
    Q_OBJECT

    static Result<Soc> read(std::string_view from = "#", std::string_view to = "#")
    {
        const std::string text =
            "\xEF\xBB\xBF# 平台\r\n[version]\r\nSoC_version=Mine\r\n"
            "Short_SoC_version=Ascend910B\r\n[SoCInfo]\r\nai_core_cnt=10\r\n"
            "cube_core_cnt=10\r\nvector_core_cnt = 20\r\n"
            "core_type_list=CubeCore,VectorCore\r\n[VectorCoreSpec]\r\nub_size=1\r\n"
            "[AICoreSpec]\r\nub_size=131072\r\nubblock_size=16\r\n";
        return tiling::readPlatform(makeSource("chip.ini", withReplaced(text, from, to)));
    }

private Q_SLOTS:
    void givesWhatATilingFunctionIsTold()
    {
        QVERIFY((read().value() == Soc{"Mine", "ascend910b", 20, 10, 130816, 16, 0, 0, 20}));
        QCOMPARE(read("Ascend910B", "Ascend310P")->ubBytes, 131072U);
        QCOMPARE(read("CubeCore,", "AICore,")->cores, 10U);
    }

    void namesWhatIsWrong()
    {
        VERIFY_CONTAINS(read("[version]", "[Add]").error().message.text(), "not a platform file");
        VERIFY_CONTAINS(read("131072", "lots").error().message.text(),
                        "chip.ini:13: AICoreSpec.ub_size");
        VERIFY_CONTAINS(read("vector_core_cnt", "other").error().message.text(),
                        "vector_core_cnt is missing");
    }
};

OPWRIGHT_TEST(PlatformTest)

} // namespace opwright::test

#include "platform_test.moc"
