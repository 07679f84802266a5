#include "core/atomic_write.h"
#include "model/common/settings.h"
#include "model/common/strings.h"
#include "model/common/text_document.h"
#include "tests/support/test.h"

#include <QCryptographicHash>
#include <QDir>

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
            const auto document =
                model::TextDocument::open(model::toQString(scratch.write("a.ini", bytes)));
            QVERIFY(document && (*document)->saveAs(model::toQString(scratch.path("b.ini"))));
            QCOMPARE(scratch.read("b.ini"), bytes);
        }
    }

    void editsInAChosenEncoding()
    {
        if (!model::textEncodings().contains(u"GB18030"))
            QSKIP("this Qt lacks GB18030");
        const Scratch scratch;
        const auto document =
            model::TextDocument::open(model::toQString(scratch.write("a.ini", "# \xD6\xD0\r\n")))
                .value();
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

    void recoversTheDraftThatAKilledProcessLeaves()
    {
        const Scratch scratch;
        const QString path = model::toQString(scratch.write("a.ini", "old\n"));
        auto document = model::TextDocument::open(path).value();
        document->replaceBytes("new\n");
        const auto drafts = [] {
            return QDir(model::dataPath(QStringLiteral("recovery")))
                .entryInfoList({QStringLiteral("*.json")});
        };
        QTRY_COMPARE(drafts().size(), 1);

        // Closing removes the draft, which a kill would not.
        const QString draft = drafts().first().filePath();
        const QString kept = model::toQString(scratch.path("draft"));
        QVERIFY(QFile::copy(draft, kept));
        document.reset();
        QVERIFY(QFile::copy(kept, draft));

        QCOMPARE(model::TextRecovery::abandonedPaths(), QStringList{path});
        document = model::TextDocument::open(path).value();
        QVERIFY(document->notice() == Notice::Recovered && document->isModified());
        QCOMPARE(document->text()->toPlainText(), QStringLiteral("new\n"));
        QCOMPARE(scratch.read("a.ini"), "old\n");
    }

    /// Version 1 as it was released. Later versions must go on reading it.
    void readsAVersionOneDraft()
    {
        const Scratch scratch;
        const std::string path = scratch.write("a.ini", "old\n");
        const std::string folder = model::dataPath(QStringLiteral("recovery")).toStdString();
        const QByteArray name = QCryptographicHash::hash(path, QCryptographicHash::Sha256).toHex();
        QVERIFY(makeFolders(folder));
        QVERIFY(writeFile(
            formatted("{}/{}.json", folder, name.toStdString()),
            formatted(R"({{"version":1,"path":"{}","encoding":"ISO-8859-1","bytes":"6Qo="}})",
                      path)));
        const auto document = model::TextDocument::open(model::toQString(path)).value();
        QCOMPARE(document->text()->toPlainText(), QStringLiteral("é\n"));
    }
};
OPWRIGHT_TEST(TextDocumentTest)

} // namespace opwright::test

#include "text_document_test.moc"
