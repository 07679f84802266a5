#include "core/atomic_write.h"
#include "core/files.h"
#include "core/walk.h"
#include "tests/support/test.h"

#include <filesystem>

namespace opwright::test {

namespace fs = std::filesystem;

class FilesTest : public QObject
{
    Q_OBJECT

    static std::vector<std::string> filesIn(const Scratch& scratch)
    {
        std::vector<std::string> files =
            walkFolder(scratch.path(), [](auto) { return true; }).files;
        for (std::string& file : files)
            file.erase(0, scratch.path().size() + 1);
        return files;
    }

private Q_SLOTS:
    void namesWhyAFileIsNotRead()
    {
        const Scratch scratch;
        QCOMPARE(readFile(scratch.path("none")).error().kind, Error::Kind::Io);
        VERIFY_CONTAINS(readFile(scratch.path()).error().message.text(), "directory");
        VERIFY_CONTAINS(readSource(scratch.write("wide", "\xFF\xFE[")).error().message.text(),
                        "UTF-16");
        fs::resize_file(scratch.write("huge", ""), std::uintmax_t{8} << 30U);
        VERIFY_CONTAINS(readFile(scratch.path("huge")).error().message.text(), "limit");
        VERIFY_CONTAINS(readFile("/dev/zero", 100'000).error().message.text(), "limit");
    }

    void replacesThroughALinkAndKeepsTheMode()
    {
        const Scratch scratch;
        const std::string file = scratch.write("算子 a.json", "old");
        fs::permissions(file, fs::perms(0640));
        fs::create_symlink("算子 a.json", scratch.path("link"));
        QVERIFY(writeFile(scratch.path("link"), "new"));
        QCOMPARE(scratch.read("算子 a.json"), "new");
        QVERIFY(fs::is_symlink(scratch.path("link")));
        QCOMPARE(fs::status(file).permissions(), fs::perms(0640));
    }

    void oneFailureChangesNoFile_data()
    {
        QTest::addColumn<QByteArray>("second");
        QTest::addColumn<QByteArray>("cause");
        QTest::newRow("no folder") << QByteArray("none/b") << QByteArray("No such file");
        QTest::newRow("read-only") << QByteArray("locked") << QByteArray("read-only");
        QTest::newRow("full") << QByteArray("/dev/full") << QByteArray("No space left");
    }
    void oneFailureChangesNoFile()
    {
        QFETCH(QByteArray, second);
        QFETCH(QByteArray, cause);
        const Scratch scratch;
        fs::permissions(scratch.write("locked", "kept"), fs::perms(0444));
        const std::vector<OutputFile> files{
            {scratch.write("a", "old"), "new"},
            {fs::path(scratch.path()) / second.toStdString(), "new"}};
        VERIFY_CONTAINS(writeFiles(files).error().message.text(), cause.toStdString());
        QCOMPARE(scratch.read("a"), "old");
        QCOMPARE(scratch.read("locked"), "kept");
        QCOMPARE(filesIn(scratch), (std::vector<std::string>{"a", "locked"}));
    }

    void walksEachFolderOnceUnderItsOwnName()
    {
        const Scratch scratch;
        const Scratch outside;
        scratch.write("z/file", "");
        scratch.write(".git/config", "");
        outside.write("far", "");
        fs::create_directory_symlink(scratch.path(), scratch.path("z/loop"));
        fs::create_directory_symlink("z", scratch.path("alias"));
        fs::create_directory_symlink(outside.path(), scratch.path("out"));
        fs::create_symlink("nowhere", scratch.path("dangling"));
        QCOMPARE(filesIn(scratch), (std::vector<std::string>{"out/far", "z/file"}));
        QCOMPARE(walkFolder(scratch.path("none"), [](auto) { return true; }).errors.size(), 1U);
    }
};
OPWRIGHT_TEST(FilesTest)

} // namespace opwright::test

#include "files_test.moc"
