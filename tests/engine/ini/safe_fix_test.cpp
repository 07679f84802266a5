#include "core/text.h"
#include "ini/assistance.h"
#include "ini/fixes.h"
#include "ini/json_writer.h"
#include "tests/support/test.h"

#include <random>

namespace opwright::test {

/// A safe fix never changes what a file means.
class SafeFixTest : public QObject
{
    Q_OBJECT

    static ini::Fixed checked(const std::string& text, ini::Dialect dialect, ini::FixLevel level)
    {
        return ini::checkAndFix(makeSource("a.ini", text), dialect, *ini::defaultConfig(), level)
            .value();
    }

    static std::string jsonOf(const ini::File& file)
    {
        return ini::operatorsJson(std::array{&file.operators.at(0)});
    }

    /// The words outside comment lines, in lower case and in their order.
    static std::string liveWords(std::string_view text)
    {
        std::string words;
        for (const std::string_view line : wordsOf(text, "\r\n")) {
            if (trimmed(line).starts_with('#') || trimmed(line).starts_with(';'))
                continue;
            std::ranges::copy_if(lowered(line), std::back_inserter(words), isNameCharacter);
        }
        return words;
    }

    /// The place of one of the characters `sign` in `text`.
    std::size_t anyPlaceOf(char sign, const std::string& text)
    {
        const std::size_t place = text.find(sign, m_random() % text.size());
        return place == std::string::npos ? text.find(sign) : place;
    }

    std::mt19937 m_random{5};

private Q_SLOTS:
    void aFileWithTypingSlipsBecomesTheCleanOne()
    {
        const std::vector<std::pair<char, std::string>> slips = {
            {'=', " = "}, {'=', "＝"}, {',', "，"}, {',', ", "}, {'\n', " \n"}, {'\n', "\n\n"}};
        std::size_t cleaned = 0;
        for (int round = 0; round < 1000; ++round) {
            const ini::Dialect dialect =
                round % 2 == 0 ? ini::Dialect::Aicpu : ini::Dialect::AiCore;
            const std::string clean = ini::operatorTemplate("A", dialect);
            std::string text = clean;
            for (auto count = 1 + m_random() % 2; count > 0; --count) {
                const auto& [sign, slip] = slips[m_random() % slips.size()];
                text.replace(anyPlaceOf(sign, text), 1, slip);
            }
            const ini::Fixed fixed = checked(text, dialect, ini::FixLevel::Safe);
            if (fixed.applied == 0 || !fixed.diagnostics.empty())
                continue;
            ++cleaned;
            QCOMPARE(jsonOf(fixed.file), jsonOf(checked(clean, dialect, ini::FixLevel::None).file));
        }
        QVERIFY(cleaned > 300);
    }

    void noWordIsLostAndNoErrorAdded()
    {
        const std::vector<std::string> endings = {
            " ;DT_INT32",
            " #DT_INT8",
            " ;int32",
            " ",
            "\n  input0.name=twice",
            "\nopInfo.Engine=E\ninput1.name=%(opInfo.Engine)s",
            "\nopInfo.flagasync=True",
            "\ninput2.name=a #b"};
        std::size_t applied = 0;
        for (int round = 0; round < 2000; ++round) {
            const ini::Dialect dialect =
                round % 2 == 0 ? ini::Dialect::Aicpu : ini::Dialect::AiCore;
            std::string text = ini::operatorTemplate("A", dialect);
            // After a list, where such an ending can be meant as a part of the value.
            for (auto count = 1 + m_random() % 3; count > 0; --count)
                text.insert(text.find('\n', anyPlaceOf(',', text)),
                            endings[m_random() % endings.size()]);
            const ini::Fixed before = checked(text, dialect, ini::FixLevel::None);
            const ini::Fixed after = checked(text, dialect, ini::FixLevel::Safe);
            applied += after.applied;
            QVERIFY2(liveWords(after.file.source->bytes()) == liveWords(text), text.c_str());
            QVERIFY2(countOf(after.diagnostics, Severity::Error)
                         <= countOf(before.diagnostics, Severity::Error),
                     text.c_str());
        }
        QVERIFY(applied > 200);
    }

    void aKeyThatAValueRefersToKeepsItsName()
    {
        const std::string text = "[A]\nopInfo.opKernelLib=AICPUKernel\nopInfo.Engine=DNN_VM_AICPU\n"
                                 "input0.name=%(opInfo.Engine)s\n";
        QCOMPARE(std::string(
                     checked(text, ini::Dialect::Aicpu, ini::FixLevel::Safe).file.source->bytes()),
                 text);
    }
};
OPWRIGHT_TEST(SafeFixTest)

} // namespace opwright::test

#include "safe_fix_test.moc"
