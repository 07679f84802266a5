#include "scaffold/new_operator.h"

#include "core/text.h"
#include "tests/support/test.h"

namespace opwright::test {

class NewOperatorTest : public QObject
{
    Q_OBJECT

    /// `new` with arguments that spaces part, into the folder `op`.
    static ProcessOutcome make(const Scratch& scratch, const std::string& arguments)
    {
        std::vector<std::string> command{"new"};
        for (const std::string_view word : wordsOf(arguments, " "))
            command.emplace_back(word);
        command.insert(command.begin() + 2, scratch.path("op"));
        return runCli(command);
    }

private Q_SLOTS:
    void passesCheckAndProbe_data()
    {
        QTest::addColumn<QString>("kernel");
        QTest::newRow(
            "AddV2 --input a:float16,float32 --input b:half,float --output y:float16,fp32")
            << "add_v2";
        QTest::newRow("abs --input x:bfloat16,int64 --input min:bool --output mask:bool "
                      "--output wide:float32,int8")
            << "abs";
    }
    void passesCheckAndProbe()
    {
        QFETCH(const QString, kernel);
        const Scratch scratch;
        QCOMPARE(make(scratch, QTest::currentDataTag()).exitCode, 0);
        QVERIFY(scratch.exists("op/op_kernel/" + kernel.toStdString() + ".cpp"));
        for (const char* command : {"check", "probe"}) {
            const ProcessOutcome run = runCli({command, scratch.path("op"), "--strict"});
            QVERIFY2(run.exitCode == 0, (run.out + run.err).c_str());
        }
    }

    void refusesWhatWouldNotBuild_data()
    {
        QTest::addColumn<QString>("reason");
        const auto row = [](const char* arguments, const char* reason) {
            QTest::newRow(arguments) << reason;
        };
        row("../Up --input x:float16 --output y:float16", "cannot name an operator");
        row("Xor --input x:int16 --output y:int16", "would be called 'xor'");
        row("A --input tiling:float16 --output y:float16", "cannot name a port");
        row("A --input x;y:float16 --output y:float16", "cannot name a port");
        row("A --input x:float16 --output X:float16", "too similar");
        row("A --input x --output y:float16", "such as x:float16");
        row("A --input x:int4 --output y:float16", "cannot be created with int4");
        row("A --input x:half,float,int8 --output y:half,float", "pair up by position");
        row("A --input x:half --output y:half,float", "two combinations");
        row("A --input x:half --output y:half --soc ascend310p", "use one of ascend910b");
    }
    void refusesWhatWouldNotBuild()
    {
        QFETCH(const QString, reason);
        const Scratch scratch;
        const ProcessOutcome run = make(scratch, QTest::currentDataTag());
        QCOMPARE(run.exitCode, 2);
        VERIFY_CONTAINS(run.err, reason.toStdString());
        QVERIFY(!scratch.exists("op"));
    }

    void replacesNothing()
    {
        const Scratch scratch;
        scratch.write("op/CMakeLists.txt", "mine");
        QCOMPARE(make(scratch, "A --input x:half --output y:half").exitCode, 2);
        QCOMPARE(scratch.read("op/CMakeLists.txt"), "mine");
        QVERIFY(!scratch.exists("op/op_host"));
    }
};

OPWRIGHT_TEST(NewOperatorTest)

} // namespace opwright::test

#include "new_operator_test.moc"
