#include "model/common/strings.h"
#include "model/ini/ini_document.h"
#include "tests/support/gui.h"
#include "tests/support/test.h"

namespace opwright::test {

class IniDocumentTest : public QObject
{
    Q_OBJECT

    struct Opened
    {
        explicit Opened(std::string_view text)
            : document(workspace.documents()
                           .open(model::toQString(scratch.write("a.ini", text)))
                           .value(),
                       workspace.activity())
        {
        }
        std::string bytes() const { return std::string(document.text().source()->bytes()); }

        Scratch scratch;
        model::Workspace workspace;
        model::IniDocument document;
    };

private Q_SLOTS:
    void safeFixesAreOneStepToUndo()
    {
        const std::string text = "[A]\nopInfo.opKernelLib=tfkernel\nopInfo.flagAsync=no\n";
        Opened ini(text);
        QVERIFY(settle(ini.workspace) && ini.document.hasSafeFixes());
        ini.document.applySafeFixes();
        QVERIFY(settle(ini.workspace) && !ini.document.hasSafeFixes());
        QCOMPARE(ini.bytes(), "[A]\nopInfo.opKernelLib=TFKernel\nopInfo.flagAsync=False\n");
        ini.document.text().text()->undo();
        QCOMPARE(ini.bytes(), text);
    }

    void refusesANameThatIsTakenOrNoType()
    {
        Opened ini("[A]\nopFile.value=a\n");
        QVERIFY(settle(ini.workspace));
        QVERIFY(!ini.document.appendOperator(QStringLiteral("My Op")));
        QVERIFY(!ini.document.appendOperator(QStringLiteral("A")));
        QCOMPARE(ini.document.appendOperator(QStringLiteral("MyOp")).value(), 4);
        VERIFY_CONTAINS(ini.bytes(), "=a\n\n[MyOp]\nopFile.value=my_op\n");
    }

    void completesOnlyKeysThatAreNotSet()
    {
        Opened ini("[A]\nopInfo.opKernelLib=TFKernel\ninput0.name=x\n\n");
        QVERIFY(settle(ini.workspace));
        QCOMPARE(ini.document.complete(4, QStringLiteral("input0.")).choices,
                 (std::vector<std::string>{"input0.type=", "input0.format="}));
    }

    void theHelpOfAKeyIsTranslated()
    {
        const Message help =
            ini::describeKey("opInfo.computeCost=100", ini::builtInVocabulary(ini::Dialect::Aicpu));
        QCOMPARE(help.text([](std::string_view pattern) {
            return std::string(pattern == "Reserved; write 100." ? "保留" : pattern);
        }),
                 "opInfo.computeCost: 保留");
    }
};

OPWRIGHT_TEST(IniDocumentTest)

} // namespace opwright::test

#include "ini_document_test.moc"
