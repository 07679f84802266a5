#include "tests/support/test.h"

#include <filesystem>

namespace opwright::test {

/// Files on which the vendor's scripts fail.
class BrokenIniFilesTest : public QObject
{
    Q_OBJECT

    const std::string m_port = "[Add]\ninput0.name=x\ninput0.paramType=required\n";

private Q_SLOTS:
    void failCheckAndConversion_data()
    {
        QTest::addColumn<QByteArray>("text");
        const auto row = [](const char* name, const std::string& text) {
            QTest::newRow(name) << QByteArray::fromStdString(text);
        };
        row("attribute without a value", m_port + "attr.list=axis\nattr_axis.type=int\n");
        row("format", m_port + "input0.dtype=float16\ninput0.format=NHCW\n");
        row("dtype", m_port + "input0.dtype=flaot16\ninput0.format=ND\n");
        row("flag", m_port + "dynamicFormat.flag=maybe\n");
        row("short list",
            m_port
                + "input0.dtype=float16,float\ninput0.format=ND,ND\n"
                  "input0.unknownshape_format=ND\n");
        row("only ports", "[Add]\ninput0.name=x\ninput0.dtype=float16\ninput0.format=ND\n");
        std::string wide = "\xFF\xFE";
        for (const char c : m_port)
            wide.append({c, '\0'});
        row("UTF-16", wide);
    }
    void failCheckAndConversion()
    {
        QFETCH(QByteArray, text);
        const Scratch scratch;
        scratch.write("add.ini", text.toStdString());
        for (const char* path : {"add.ini", "."})
            QCOMPARE(runCli({"ini", "check", path}, scratch.path()).exitCode, 1);
        QCOMPARE(runCli({"ini", "json", "add.ini", "add.json"}, scratch.path()).exitCode, 1);
        QVERIFY(!scratch.exists("add.json"));
    }

    void aNulByteIsFound()
    {
        const Scratch scratch;
        scratch.write("a.ini",
                      "[A]\nopInfo.opKernelLib=TFKernel\ninput0.name=x" + std::string(1, '\0'));
        VERIFY_CONTAINS(runCli({"ini", "check", "a.ini"}, scratch.path()).out,
                        "[invisible-character]");
    }

    void aFixReachesEveryHardLink()
    {
        const Scratch scratch;
        const std::string path = scratch.write("a.ini", "[A]\nopInfo.opkernellib=TFKernel\n");
        std::filesystem::create_hard_link(path, scratch.path("link"));
        runCli({"ini", "check", path, "--fix"});
        QCOMPARE(scratch.read("link"), "[A]\nopInfo.opKernelLib=TFKernel\n");
    }
};
OPWRIGHT_TEST(BrokenIniFilesTest)

} // namespace opwright::test

#include "broken_files_test.moc"
