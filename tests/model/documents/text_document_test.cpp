#include "model/common/strings.h"
#include "model/documents/document_set.h"
#include "tests/support/test.h"

#include <random>

namespace opwright::test {

class TextDocumentTest : public QObject
{
    Q_OBJECT

    using Notice = model::TextDocument::Notice;

private Q_SLOTS:
    void openThenSaveIsTheIdentity()
    {
        const std::vector<std::string> pieces = {
            "[A]",     "a.b=c", "\n",     "\r\n",   "\r",
            " ",       "\t",    "\u00A0", "\uFEFF", "\u2028",
            "\u2029",  "中",    "😀",     "\uFFFC", std::string(1, '\0'),
            "\xD6\xD0"};
        const Scratch scratch;
        std::mt19937 random(5);
        for (int round = 0; round < 300; ++round) {
            std::string bytes;
            for (auto count = random() % 16; count > 0; --count)
                bytes += pieces[random() % pieces.size()];
            model::DocumentSet documents;
            const auto document = documents.open(model::toQString(scratch.write("a.ini", bytes)));
            QVERIFY(document && (*document)->writeCopy(model::toQString(scratch.path("b.ini"))));
            QCOMPARE(scratch.read("b.ini"), bytes);
        }
    }

    void editsInAChosenEncoding()
    {
        if (!model::textEncodings().contains(u"GB18030"))
            QSKIP("this Qt lacks GB18030");
        const Scratch scratch;
        model::DocumentSet documents;
        const auto document =
            documents.open(model::toQString(scratch.write("a.ini", "# \xD6\xD0\r\n"))).value();
        QVERIFY(document->notice() == Notice::Undecodable && document->isReadOnly());
        QVERIFY(document->reopen(QStringLiteral("GB18030")));
        QCOMPARE(document->text()->toPlainText(), QStringLiteral("# 中\n"));
        document->replaceBytes("# \xD6\xD0\r\n[A]\r\n");
        QVERIFY(document->save());
        QCOMPARE(scratch.read("a.ini"), "# \xD6\xD0\r\n[A]\r\n");

        document->convertToUtf8();
        QVERIFY(document->isModified() && document->save());
        QCOMPARE(scratch.read("a.ini"), "# \xE4\xB8\xAD\r\n[A]\r\n");
    }
};
OPWRIGHT_TEST(TextDocumentTest)

} // namespace opwright::test

#include "text_document_test.moc"
