#include "app/gui/appearance.h"
#include "core/soc.h"
#include "model/common/strings.h"
#include "tests/support/test.h"
#include "views/project/page_names.h"

#include <QFile>
#include <QRegularExpression>
#include <QXmlStreamReader>

namespace opwright::test {

class TranslationTest : public QObject
{
    Q_OBJECT

    /// The arguments that a text uses, sorted. `{}` counts as the next one.
    static QStringList placeholders(const QString& text, bool fmtStyle)
    {
        static const QRegularExpression fmtField(QStringLiteral("\\{\\{|\\}\\}|\\{(\\d*)\\}"));
        static const QRegularExpression qtField(QStringLiteral("%L?(\\d+|n)"));
        QStringList found;
        int next = 0;
        for (const auto& match : (fmtStyle ? fmtField : qtField).globalMatch(text)) {
            if (match.hasCaptured(1))
                found << (match.captured(1).isEmpty() ? QString::number(next++)
                                                      : match.captured(1));
        }
        found.sort();
        found.removeDuplicates();
        return found;
    }

    static bool isPattern(const QString& text)
    {
        try {
            formatted(fmt::runtime(text.toStdString()), 0, 1, 2, 3, 4, 5, 6, 7, 8, 9);
            return true;
        } catch (const fmt::format_error&) {
            return false;
        }
    }

private Q_SLOTS:
    void everyEntryIsFinishedAndKeepsItsPlaceholders()
    {
        QFile file(model::toQString(projectFile("resources/translations/opwright_zh_CN.ts")));
        QVERIFY(file.open(QIODevice::ReadOnly));
        QXmlStreamReader xml(&file);
        bool fmtStyle = false;
        QString source;
        int entries = 0;
        while (!xml.atEnd()) {
            if (xml.readNext() != QXmlStreamReader::StartElement)
                continue;
            if (xml.name() == u"name") {
                fmtStyle = xml.readElementText() == u"Message";
            } else if (xml.name() == u"source") {
                source = xml.readElementText();
            } else if (xml.name() == u"translation") {
                QVERIFY2(!xml.attributes().hasAttribute(QStringLiteral("type")),
                         qPrintable(source));
                const QString text = xml.readElementText(QXmlStreamReader::IncludeChildElements);
                QVERIFY2(placeholders(text, fmtStyle) == placeholders(source, fmtStyle),
                         qPrintable(source));
                // The texts of commands and rules are no patterns, and may hold any braces.
                QVERIFY2(!fmtStyle || !isPattern(source) || isPattern(text), qPrintable(source));
                ++entries;
            }
        }
        QVERIFY(!xml.hasError() && entries > 0);
    }

    void theWindowAndTheEngineSpeakChinese()
    {
        gui::applyLanguage(QStringLiteral("zh_CN"));
        QCOMPARE(views::pageTitle(model::PageId::Learn), u"学习");
        const Message message = findSoc("Ascend910B9").error().message;
        QVERIFY(model::toQString(message).contains(u"未知"));
        VERIFY_CONTAINS(message.text(), "unknown SoC");
    }
};
OPWRIGHT_TEST(TranslationTest)

} // namespace opwright::test

#include "translation_test.moc"
