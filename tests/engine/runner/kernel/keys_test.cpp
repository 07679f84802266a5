#include "core/text.h"
#include "cpp/lexer.h"
#include "runner/kernel/source/keys.h"
#include "tests/support/test.h"

namespace opwright::test {

class KernelKeysTest : public QObject
{
    Q_OBJECT

    /// The template arguments that `key` selects in `text`, or the finding's rule and message.
    static std::string selected(const std::string& text, std::uint64_t key)
    {
        const Source source = makeSource("/kernel.cpp", text);
        const std::vector<cpp::Token> tokens = cpp::lex(source->bytes(), &source);
        const auto selection = runner::selectKernel(tokens, stub::findEntries(tokens).at(0), key);
        if (!selection)
            return selection.error().rule + ": " + selection.error().message.text();
        return selection->templateArguments + selection->tilingStruct
            + (selection->launchesCubeCores ? " cube" : "");
    }

private Q_SLOTS:
    void unpacksTemplateArgumentsFromTheLowestBit()
    {
        // The values of mode are 10, 11, 12 and 20.
        const std::string text =
            "ASCENDC_TPL_ARGS_DECL(Op, ASCENDC_TPL_UINT_DECL(mode, 3, 2, 1, 10, 12, 20),"
            "  ASCENDC_TPL_BOOL_DECL(wide, 0, 1), ASCENDC_TPL_DATATYPE_DECL(T, 0, 27),);"
            "ASCENDC_TPL_SEL(ASCENDC_TPL_ARGS_SEL(ASCENDC_TPL_UINT_SEL(mode, 1, 20),"
            "  ASCENDC_TPL_BOOL_SEL(wide, true), ASCENDC_TPL_TILING_STRUCT_SEL(Wide<1, 2>)),"
            "  ASCENDC_TPL_ARGS_SEL(ASCENDC_TPL_UINT_SEL(mode, 0, 1, 10, 11)));"
            "template <int mode, bool wide, typename T> __global__ void op(GM_ADDR x) {}";
        QCOMPARE(selected(text, 1), "<11, 0, STANDIN_TYPE_0>");
        QCOMPARE(selected(text, 3 + 8 + 27 * 16), "<20, 1, STANDIN_TYPE_27>Wide<1, 2>");
        VERIFY_CONTAINS(selected(text, 3),
                        "no-kernel-for-key: the tiling key 3 selects no kernel: "
                        "it means mode=20, wide=0, T=0");
        VERIFY_CONTAINS(selected(text, 4), "its bits for mode hold 4");
        VERIFY_CONTAINS(selected(text, 16), "its bits for T hold 1");
        VERIFY_CONTAINS(selected(text, 4096), "more bits");
        VERIFY_CONTAINS(selected(withReplaced(text, "12, 20", "12, unknown"), 0), "kernel-not-run");
    }

    void aBranchMustNameTheKey()
    {
        const auto branching = [](std::uint64_t key) {
            return selected(formatted("__global__ void op(GM_ADDR x) {{ KERNEL_TASK_TYPE(7, "
                                      "KERNEL_TYPE_MIX_AIC_1_2); if ({0} == (1)) a(); "
                                      "else if ({0} == (5UL, 7)) b(); else c(); }}",
                                      runner::markedKey(key)),
                            key);
        };
        QCOMPARE(branching(5), "");
        QCOMPARE(branching(7), " cube");
        QCOMPARE(branching(0),
                 "no-kernel-for-key: the tiling key is 0, but the kernel has "
                 "branches only for 1, 5, 7");
    }
};

OPWRIGHT_TEST(KernelKeysTest)

} // namespace opwright::test

#include "keys_test.moc"
