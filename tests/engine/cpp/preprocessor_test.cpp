#include "cpp/expression.h"
#include "cpp/preprocessor.h"
#include "tests/support/test.h"

namespace opwright::test {

class PreprocessorTest : public QObject
{
    Q_OBJECT

    static std::string tokensText(const cpp::Unit& unit)
    {
        std::string text;
        for (const cpp::Token& token : unit.tokens)
            text.append(text.empty() ? "" : " ")
                .append(token.uncertain ? "?" : "")
                .append(token.text);
        return text;
    }

    static std::string expanded(const std::string& text, const cpp::Options& options = {})
    {
        return tokensText(cpp::preprocess(makeSource("/nowhere/a.h", text), options));
    }

private Q_SLOTS:
    void expands_data()
    {
        QTest::addColumn<QByteArray>("source");
        QTest::addColumn<QByteArray>("words");
        const auto row = [](const char* name, const char* source, const char* words) {
            QTest::newRow(name) << QByteArray(source) << QByteArray(words);
        };
        row("comments", "a /* b */ c // d \\\n e\nf", "a c f");
        row("comment in a string", "\"// x\" '\"' y", "\"// x\" '\"' y");
        row("raw string", "R\"x(\n#if 0\n)\")x\" y", "R\"x(\n#if 0\n)\")x\" y");
        row("open quote", "#if 0\ndon't\n#endif\na", "a");
        row("BOM, CRLF and CR", "\xEF\xBB\xBF#define A \\\r\n 1\r#if A\r\nA\r\n#endif", "1");
        row("wide spaces", "int\xE3\x80\x80x\xC2\xA0y", "int x y");
        row("punctuators", "a::b->c>>=1'000 1e+5...", "a :: b -> c >>= 1'000 1e+5...");
        row("elif", "#if 0\na\n#elif defined(B) || 2 > 1\nb\n#else\nc\n#endif", "b");
        row("nested dead", "#if 0\n#if 1\na\n#else\nb\n#endif\n#endif\nc", "c");
        row("wide arithmetic", "#if 1 << 40 > 0 && -1 > 0u\na\n#endif", "a");
        row("undef", "#define A 1\nA\n#undef A\nA", "1 A");
        row("self reference", "#define A A B\n#define B A\nA", "A A");
        row("arguments", "#define F(x, y) y x\nF((1, 2), F(3, 4)) F", "4 3 ( 1 , 2 ) F");
        row("late call", "#define F(x) x\n#define G F\nG(1)", "1");
        row("paste", "#define N 1\n#define C(a, b) a##b\nC(N, 2) C(, N) C(x, )", "N2 1 x");
        row("stringize", "#define S(x) #x\nS(a  \"b\")", "\"a \\\"b\\\"\"");
        row("variadic", "#define V(a, ...) f(a, ##__VA_ARGS__)\nV(1) V(1, 2, 3)",
            "f ( 1 ) f ( 1 , 2 , 3 )");
        row("conditional in a call", "#define F(x) [x]\nF(\n#if 1\na\n#else\nb\n#endif\n)",
            "[ a ]");
    }
    void expands()
    {
        QFETCH(QByteArray, source);
        QFETCH(QByteArray, words);
        QCOMPARE(QByteArray::fromStdString(expanded(source.toStdString())), words);
    }

    void keepsBranchesThatMayBeLive()
    {
        const cpp::Options open{.defines = {"K=2"},
                                .unknownMacros = cpp::UnknownMacros::KeepBranches};
        QCOMPARE(expanded("#if X == 1\na\n#elif 0\nb\n#else\nc\n#endif\nd", open), "?a ?c d");
        QCOMPARE(expanded("#if X && K == 1\na\n#elif X || K\nb\n#else\nc\n#endif", open), "b");
        QCOMPARE(expanded("#ifdef X\n#define Y 0\n#endif\n#if Y\na\n#endif", open), "?a");
        QCOMPARE(expanded("#ifndef G\n#define G\na\n#endif", open), "a");
    }

    void expandedTokensPointAtTheUse()
    {
        const Source source = makeSource("/a.h", "#define F(x) 1 x\nF(y)");
        const cpp::Unit unit = cpp::preprocess(source);
        QCOMPARE(source->slice(unit.tokens[0].range()), "F(y)");
        QCOMPARE(source->slice(unit.tokens[1].range()), "y");
    }

    void followsIncludes()
    {
        const Scratch scratch;
        scratch.write("op/near.h", "#pragma once\nnear\n#include \"../op/main.h\"");
        scratch.write("inc/near.h", "wrong");
        scratch.write("inc/lib/far.h", "#ifndef FAR\n#define FAR\nfar\n#endif");
        const Source main =
            makeSource(scratch.path("op/main.h"),
                       "#include \"near.h\"\n#include \"near.h\"\n#include <lib/far.h>\n"
                       "#include <lib/far.h>\n#include \"gone.h\"\nmain");
        const cpp::Unit unit = cpp::preprocess(main, {.includeFolders = {scratch.path("inc")}});
        QCOMPARE(tokensText(unit), "near far main");
        QCOMPARE(unit.missingIncludes.size(), 1U);
        QCOMPARE(unit.missingIncludes[0].name, "gone.h");
    }

    void evaluates_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QByteArray>("value");
        for (const auto& [text, value] : std::initializer_list<std::pair<const char*, const char*>>{
                 {"2 + 3 * 4 - 6 / 4", "13"},
                 {"0x10 | 010 | 0b1", "25"},
                 {"~0U", "4294967295"},
                 {"-7 % 4", "-3"},
                 {"-1 < 1U", "0"},
                 {"1 ? 2 : 1 / 0", "2"},
                 {"'a'", "97"},
                 {"1LL << 40", "1099511627776"},
                 {"1 << 40", ""},
                 {"2147483647 + 1", ""},
                 {"1 / 0", ""},
                 {"1.5", ""},
                 {"1 +", ""},
                 {"(1", ""}})
            QTest::newRow(text) << QByteArray(text) << QByteArray(value);
    }
    void evaluates()
    {
        QFETCH(QByteArray, text);
        QFETCH(QByteArray, value);
        const auto result = cpp::Evaluator().evaluate(cpp::lex(text.constData()));
        QCOMPARE(result ? QByteArray::number(qlonglong{result->value}) : QByteArray(), value);
    }

    void refusesWhatIsPastALimit()
    {
        std::string doubling = "#define A0 x x\n";
        for (int i = 1; i < 40; ++i)
            doubling += formatted("#define A{} A{} A{}\n", i, i - 1, i - 1);
        for (const std::string& text :
             {doubling + "A39", "#if " + std::string(200'000, '(') + "1\n#endif"}) {
            const cpp::Unit unit = cpp::preprocess(makeSource("/a.h", text));
            QVERIFY(hasErrors(unit.diagnostics));
            QCOMPARE(unit.diagnostics.front().rule, "cpp-limit");
        }
    }
};

OPWRIGHT_TEST(PreprocessorTest)

} // namespace opwright::test

#include "preprocessor_test.moc"
