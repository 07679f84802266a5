#include "tests/support/kernel_object.h"
#include "tests/support/test.h"

#include <csignal>
#include <filesystem>

namespace opwright::test {

class KernelCommandsTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void writesSarifWithoutWhatIsTurnedOff()
    {
        const Scratch folder;
        folder.write("k.cpp", "__global__ __vector__ void k(GM_ADDR x) { Mmad(x); }");
        const auto warns = [&](const char* path) {
            const std::string log =
                runCli({"channel", path, "--format", "sarif"}, folder.path()).out;
            return log.find("\"ruleId\": \"cube-in-vector-kernel\"") != std::string::npos;
        };
        QVERIFY(warns("k.cpp") && warns("."));
        folder.write(".opwright.json", R"({"version": 1, "disable": ["cube-in-vector-kernel"]})");
        QVERIFY(!warns("k.cpp") && !warns("."));
        QCOMPARE(runCli({"channel", "k.cpp"}, folder.path()).exitCode, 0);
    }

    void takesAnyPathInAnOperator()
    {
        const Scratch op;
        op.write("op_kernel/k.cpp", "__global__ void k(GM_ADDR x) { Mmad(x); }");
        op.write("op_host/k_def.cpp", "OP_ADD(K);");
        op.write("README.md", "# K");
        for (const char* path : {"op_host/k_def.cpp", "README.md", "op_host", "op_host/", "."}) {
            VERIFY_CONTAINS(runCli({"channel", path}, op.path()).out, "cube");
            QCOMPARE(runCli({"stub", "from", path}, op.path()).out,
                     runCli({"stub", "batch", "k", "1", "uint8_t"}).out);
        }
    }

    void writesTheStubOfAChosenEntry()
    {
        const Scratch folder;
        const std::string code = "__global__ void a(int x) {}\n"
                                 "__global__ void b(GM_ADDR x, GM_ADDR y, GM_ADDR tiling) {}";
        const std::string kernel = folder.write("k.cpp", code);
        VERIFY_CONTAINS(runCli({"stub", "from", kernel}).err, "a, b");
        QVERIFY(runCli({"stub", "from", kernel, "--entry", "b", "-o", folder.path("b.cce")})
                    .succeeded());
        QCOMPARE(folder.read("b.cce"), runCli({"stub", "batch", "b", "2", "uint8_t"}).out);
        QCOMPARE(runCli({"stub", "from", kernel, "--entry", "b", "-o", kernel}).exitCode, 2);
        QCOMPARE(folder.read("k.cpp"), code);
    }

    void keepsAKernelWhoseEntryIsInAnInclude()
    {
        const Scratch folder;
        folder.write("k.h", "__global__ void k(int x) {}");
        const std::string kernel = folder.write("k.cpp", "#include \"k.h\"");
        QCOMPARE(runCli({"stub", "from", kernel, "-o", kernel}).exitCode, 2);
        QCOMPARE(folder.read("k.cpp"), "#include \"k.h\"");
    }

    void namesEveryRefusedField()
    {
        const ProcessOutcome outcome = runCli({"stub", "batch", "2k", "0", "half*"});
        QCOMPARE(outcome.exitCode, 2);
        for (const char* reason : {"not an identifier", "at least one argument", "is a pointer"})
            VERIFY_CONTAINS(outcome.err, reason);
    }

    void refusesAnIncludeFolderThatIsNotThere()
    {
        const Scratch folder;
        folder.write("k.cpp", "__global__ void k(int x) {}");
        QCOMPARE(runCli({"channel", "k.cpp", "-I", "gone"}, folder.path()).exitCode, 2);
        QCOMPARE(runCli({"stub", "list", "k.cpp", "-I", "gone"}, folder.path()).exitCode, 2);
    }

    void cleansUpWhenEndedDuringACompile()
    {
        const Scratch folder;
        const std::string compiler =
            folder.write("bin/ccec", "#!/bin/sh\nls \"$TMPDIR\" >seen\nkill $PPID\nsleep 600\n");
        std::filesystem::permissions(compiler, std::filesystem::perms::owner_all);
        std::filesystem::create_directory(folder.path("tmp"));
        folder.write("k.cpp", "__global__ void k(int x) {}");

        const ScopedVariable path("PATH", folder.path("bin") + ':' + environmentVariable("PATH"));
        const ScopedVariable temp("TMPDIR", folder.path("tmp"));
        QCOMPARE(runCli({"channel", "k.cpp"}, folder.path()).signal, SIGTERM);
        QVERIFY(!folder.read("seen").empty());
        QVERIFY(std::filesystem::is_empty(folder.path("tmp")));
    }

    void refusesAndWarns()
    {
        QCOMPARE(runCli({"stub", "batch", "k", "three", "half"}).exitCode, 2);
        const ProcessOutcome many = runCli({"stub", "multicore", "k", "1", "half", "48"});
        QVERIFY(many.succeeded());
        VERIFY_CONTAINS(many.err, "32 blocks");
    }

    void reportsAChannelAsJson()
    {
        const Scratch folder;
        const std::string kernel = folder.write("k.cpp", "#if A + B\nMmad(a);\n#endif\nAdd(a);");
        const std::string json = runCli({"channel", kernel, "--method", "api", "--format", "json",
                                         "--", "-DA=0", "-D", "B=0"})
                                     .out;
        for (const char* field : {"\"channel\": \"vec\"", "\"code\": 2", "\"line\": 4"})
            VERIFY_CONTAINS(json, field);
    }

    void tabulatesAFolder()
    {
        const Scratch folder;
        VERIFY_CONTAINS(runCli({"channel", folder.path()}).out, "No kernel was found");
        folder.write("k.cpp", "__global__ __cube__ void k(int x) {}");
        folder.write("test.cpp", "__global__ void k(int x);");
        folder.write("k.o", KernelObject{{{".text", littleEndian({0x80000000})}}}.bytes());
        const std::string host = folder.write("host.o", KernelObject{.machine = 62}.bytes());
        VERIFY_CONTAINS(runCli({"channel", folder.path()}).out, "1 vec, 1 cube, 0 mix");
        QCOMPARE(runCli({"channel", host}).exitCode, 1);
        QCOMPARE(runCli({"channel", folder.path("none.cpp")}).exitCode, 2);
    }
};

OPWRIGHT_TEST(KernelCommandsTest)

} // namespace opwright::test

#include "kernel_commands_test.moc"
