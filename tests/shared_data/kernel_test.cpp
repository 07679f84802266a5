#include "core/files.h"
#include "core/text.h"
#include "tests/support/test.h"

#include <QJsonDocument>
#include <QJsonObject>

namespace opwright::test {

class StubVectorsTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void matchesTheVendorsStubs()
    {
        const std::string path = sharedData("stub/vectors.jsonl");
        if (path.empty())
            QSKIP("OPWRIGHT_SHARED_DATA is not set");
        const std::string lines = readFile(path).value();
        for (const std::string_view line : split(trimmed(lines), '\n')) {
            const QVariantMap vector =
                QJsonDocument::fromJson(QByteArray::fromStdString(std::string(line)))
                    .object()
                    .toVariantMap();
            std::vector<std::string> arguments{"stub"};
            for (const char* key : {"kind", "name", "args", "type", "blocks"}) {
                if (const QVariant value = vector.value(QString::fromUtf8(key)); value.isValid())
                    arguments.push_back(value.toString().toStdString());
            }
            QCOMPARE(runCli(arguments).out,
                     vector[QStringLiteral("code")].toString().toStdString());
        }
    }
};

OPWRIGHT_TEST(StubVectorsTest)

} // namespace opwright::test

#include "kernel_test.moc"
