#include "build/build.h"
#include "core/files.h"
#include "tests/support/test.h"

#include <QFile>

namespace opwright::test {

class BuildCacheTest : public QObject
{
    Q_OBJECT

    /// With next to no stand-ins, so that each compiler setting costs little.
    static build::BuildSpec specOf(const Scratch& scratch, const std::string& text,
                                   const std::string& name = "op/main.cpp")
    {
        return {.standins = {.folders = {"standin/protocol/"},
                             .prelude = "stdint.h",
                             .runtimeFolders = {}},
                .sources = {scratch.write(name, text + "\nint main() { return VALUE; }\n")}};
    }

    /// The exit code of the built program, or -1.
    static int valueOf(const build::BuildSpec& spec)
    {
        const build::Build built = build::buildProgram(spec, {}).value();
        return built.errors.empty() ? runProcess({built.program}).value().exitCode : -1;
    }

private Q_SLOTS:
    void seesAHeaderThatWasLookedFor()
    {
        const Scratch scratch;
        build::BuildSpec spec = specOf(scratch, R"(#include "key.h"
#if __has_include("more.h")
#define VALUE KEY + 10
#else
#define VALUE KEY
#endif)");
        spec.includeFolders = {scratch.path("inc")};
        scratch.write("inc/key.h", "#define KEY 1");
        QCOMPARE(valueOf(spec), 1);
        scratch.write("op/key.h", "#define KEY 2");
        QCOMPARE(valueOf(spec), 2);
        scratch.write("inc/more.h", "");
        QCOMPARE(valueOf(spec), 12);
    }

    /// The second build of each pair finds the record that the first has left.
    void seesChangesToWhatWasRecorded()
    {
        const Scratch scratch;
        build::BuildSpec spec = specOf(scratch, "#include \"deep/key.h\"");
        spec.includeFolders = {scratch.path("first"), scratch.path("second")};
        for (const auto& [file, value] : {std::pair{"second/deep/key.h", 1},
                                          {"second/deep/key.h", 2},
                                          {"first/deep/key.h", 3},
                                          {"op/deep/key.h", 4}}) {
            scratch.write(file, formatted("#define VALUE {}", value));
            QCOMPARE(valueOf(spec), value);
            QCOMPARE(valueOf(spec), value);
        }
        QVERIFY(QFile::remove(QString::fromStdString(scratch.path("op/deep/key.h"))));
        QCOMPARE(valueOf(spec), 3);
    }

    void seesSystemHeaders_data()
    {
        QTest::addColumn<QByteArray>("variable");
        QTest::addColumn<QByteArray>("lead");
        QTest::newRow("option") << QByteArray("CXX") << QByteArray("g++ -isystem ");
        QTest::newRow("c++ path") << QByteArray("CPLUS_INCLUDE_PATH") << QByteArray();
        QTest::newRow("c path") << QByteArray("CPATH") << QByteArray();
    }
    void seesSystemHeaders()
    {
        QFETCH(QByteArray, variable);
        QFETCH(QByteArray, lead);
        const Scratch scratch;
        const build::BuildSpec spec = specOf(scratch, "#include <value.h>");
        const auto valueWith = [&](const char* folder) {
            const ScopedVariable chosen(variable, lead.toStdString() + scratch.path(folder));
            return valueOf(spec);
        };
        scratch.write("a/value.h", "#define VALUE 1");
        scratch.write("b/value.h", "#define VALUE 3");
        QCOMPARE(valueWith("a"), 1);
        scratch.write("a/value.h", "#define VALUE 2");
        QCOMPARE(valueWith("a"), 2);
        QCOMPARE(valueWith("b"), 3);
    }

    void seesAHeaderThatThePrecompiledOneRead()
    {
        const Scratch scratch;
        const build::BuildSpec spec = specOf(scratch, "#ifndef VALUE\n#define VALUE 1\n#endif");
        scratch.write("inc/other.h", "");
        const ScopedVariable path("CPATH", scratch.path("inc"));
        QCOMPARE(valueOf(spec), 1);
        scratch.write("inc/stdint.h", "#define VALUE 2");
        QCOMPARE(valueOf(spec), 2);
        scratch.write("inc/stdint.h", "#define VALUE 33");
        QCOMPARE(valueOf(spec), 33);
    }

    void takesAnyFolderName()
    {
        const Scratch scratch;
        const std::string folder = "a\nb \"c\\ 行/";
        const build::BuildSpec spec = specOf(scratch, "#include \"a.h\"", folder + "main.cpp");
        scratch.write(folder + "a.h", "#pragma GCC system_header\n#include \"b.h\"");
        const std::string header = scratch.write(folder + "b.h", "#define VALUE 1");
        QCOMPARE(valueOf(spec), 1);
        scratch.write(folder + "b.h", "#define VALUE 2");
        QCOMPARE(valueOf(spec), 2);
        QCOMPARE(std::ranges::count(build::buildProgram(spec, {}).value().files, header), 1);
    }

    void seesAnObjectThatCxxLinks()
    {
        const Scratch scratch;
        const build::BuildSpec spec = specOf(scratch, "extern int VALUE;");
        const ScopedVariable compiler("CXX", "g++ -Wl," + scratch.path("value.o"));
        for (const int value : {1, 2}) {
            scratch.write("value.cpp", formatted("int VALUE = {};", value));
            QVERIFY(runProcess({"g++", "-c", "value.cpp"}, {scratch.path()}).value().succeeded());
            QCOMPARE(valueOf(spec), value);
        }
    }

    void addsTheSourcesThatDefineWhatIsMissing()
    {
        const Scratch scratch;
        build::BuildSpec spec = specOf(scratch, R"(
namespace shared { struct Base { virtual int get(); }; int twice(int); }
#define VALUE shared::twice(shared::Base().get()))");
        scratch.write("src/a_caller.cpp", "int f() { return twice(2); } broken");
        scratch.write("src/base.cpp", R"(extern const int limit;
namespace shared { struct Base { virtual int get(); };
int Base::get() { return limit; } })");
        scratch.write("src/deep/limit.cpp", "extern const int limit;\nconst int limit = 21;");
        scratch.write("src/twice.cpp", "namespace shared {\nint twice(int n)\n{ return 2 * n; } }");
        QCOMPARE(valueOf(spec), -1);
        spec.suppliers = {scratch.path("src")};
        QCOMPARE(valueOf(spec), 42);
    }

    void leavesOutAnExtraThatFails()
    {
        const Scratch scratch;
        build::BuildSpec spec =
            specOf(scratch, "#include <given.h>\nint value = GIVEN + ONE;\n#define VALUE value");
        spec.generated = {{"given.h", "#define GIVEN 4"}};
        spec.defines = {"ONE=1"};
        spec.extras = {scratch.write("extra.cpp", "extern int value; int now = value = 7;")};
        QCOMPARE(valueOf(spec), 7);
        for (const char* text : {"broken", "int absent(); int now = absent();"}) {
            scratch.write("extra.cpp", text);
            QCOMPARE(valueOf(spec), 5);
            QCOMPARE(build::buildProgram(spec, {}).value().extraErrors.size(), 1U);
        }
    }
};

OPWRIGHT_TEST(BuildCacheTest)

} // namespace opwright::test

#include "cache_test.moc"
