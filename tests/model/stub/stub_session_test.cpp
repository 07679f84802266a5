#include "model/common/strings.h"
#include "model/stub/evidence_model.h"
#include "model/stub/stub_session.h"
#include "tests/support/gui.h"
#include "tests/support/test.h"

#include <QAbstractItemModelTester>

namespace opwright::test {

class StubSessionTest : public QObject
{
    Q_OBJECT

    struct Project
    {
        QString write(std::string_view name, std::string_view text) const
        {
            return model::toQString(folder.write(name, text));
        }
        bool open()
        {
            workspace.setRoot(model::toQString(folder.path()));
            return settle(workspace);
        }

        Scratch folder;
        model::Workspace workspace;
        model::StubSession session{workspace};
    };

    static std::string rowText(const QAbstractItemModel& table, int row)
    {
        QStringList cells;
        for (int column = 0; column < table.columnCount(); ++column)
            cells.append(table.index(row, column).data().toString());
        return cells.join(u'|').toStdString();
    }

private Q_SLOTS:
    void listsTheKernelsAndOpensTheFirst()
    {
        Project project;
        const QAbstractItemModelTester tester(&project.session.table());
        const QString first = project.write("a/k.cpp", "__global__ __cube__ void a(int x) {}");
        project.write("b/k.cpp", "__global__ void b(int x) { Add(x); }");
        project.write("host.cpp", "int main() {}");
        QVERIFY(project.open());

        const model::KernelTable& table = project.session.table();
        QCOMPARE(table.rowCount(), 2);
        QCOMPARE(rowText(table, 0), "a/k.cpp|CUBE (1)|declared|AIC_ONLY");
        QCOMPARE(rowText(table, 1), "b/k.cpp|VEC (2)|API use|");
        QCOMPARE(project.session.kernel().path(), first);
        QCOMPARE(project.session.form().request().name, "a");
    }

    void aKernelThatCannotBeScannedIsAProblem()
    {
        Project project;
        project.write("a.cpp", "__global__ void a(int x) {}");
        project.write("b.cpp", std::string("__global__ void b(int x) {}") + '\0');
        QVERIFY(project.open());
        QCOMPARE(rowText(project.session.table(), 1), "b.cpp|error||");
        QCOMPARE(project.workspace.problems().count(Severity::Error), 1);
    }

    void opensTheEntryAtAPlace()
    {
        Project project;
        const QString path = project.write(
            "k.cpp", "__global__ void a(int x) {}\n__global__ void b(int x, int y)\n{\n}\n");
        project.session.open({path, {3, 1}});
        QVERIFY(settle(project.workspace));
        QCOMPARE(project.session.form().request().name, "b");
        QCOMPARE(project.session.form().request().arguments, 2);
    }

    void keepsWhatWasTypedUntilTheSignatureChanges()
    {
        Project project;
        project.write("k.cpp", "__global__ void k(int x) {}");
        QVERIFY(project.open());
        model::StubForm& form = project.session.form();
        form.setRequest({.name = "mine"});

        project.write("k.cpp", "__global__ void k(int x) { Add(x); }");
        project.session.kernel().reload();
        QVERIFY(settle(project.workspace));
        QCOMPARE(form.request().name, "mine");

        project.write("k.cpp", "__global__ void k(int x, int y) {}");
        QTRY_COMPARE(form.request().arguments, 2);
        QCOMPARE(form.request().name, "k");
    }

    void evidenceEndsWithTheMissingIncludes()
    {
        Project project;
        project.write("k.cpp", "#include \"gone.h\"\n__global__ void k(int x) { Add(x); Add(x); }");
        QVERIFY(project.open());
        model::EvidenceModel evidence;
        const QAbstractItemModelTester tester(&evidence);
        evidence.setVerdict(&project.session.kernel().verdict().value().value());
        QCOMPARE(evidence.rowCount(), 2);
        QCOMPARE(rowText(evidence, 0), "vector|calls Add|2|k.cpp:2");
        VERIFY_CONTAINS(rowText(evidence, 1), "gone.h was not found");
    }
};

OPWRIGHT_TEST(StubSessionTest)

} // namespace opwright::test

#include "stub_session_test.moc"
