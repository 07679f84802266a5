#include "model/common/settings.h"
#include "model/project/example_project.h"
#include "model/project/preferences.h"
#include "model/project/problem_filter.h"
#include "model/project/project_model.h"
#include "model/project/symbol_search.h"
#include "tests/support/gui.h"
#include "tests/support/test.h"

#include "core/atomic_write.h"
#include "core/files.h"

#include <QAbstractItemModelTester>

namespace opwright::test {

using model::PageId;

class ProjectModelTest : public QObject
{
    Q_OBJECT

    static std::string outline(const QAbstractItemModel& tree, const QModelIndex& parent = {})
    {
        std::string text;
        for (int row = 0; row < tree.rowCount(parent); ++row) {
            const QModelIndex index = tree.index(row, 0, parent);
            text += (row > 0 ? " " : "") + index.data().toString().toStdString();
            if (tree.hasChildren(index))
                text += '(' + outline(tree, index) + ')';
        }
        return text;
    }

    static Diagnostic finding(Severity severity, const std::string& text, const char* path)
    {
        return {"rule", severity, Message::verbatim(text), makeSource(path, "\nx"), Range{1, 2}};
    }

private Q_SLOTS:
    void groupsFilesByOperator()
    {
        const Scratch scratch;
        scratch.write("math/add/op_host/add_tiling.cpp", "IMPL_OP_OPTILING(Add).Tiling(f);");
        scratch.write("math/add/op_host/add_def.cpp", "OP_ADD(Add);");
        scratch.write("math/add/op_host/config/910b/add.ini", "[Add]");
        scratch.write("math/add/op_host/config/310p/add.ini", "[Add]");
        scratch.write("math/add/op_kernel/add.cpp", "__global__ __aicore__ void add() {}");
        scratch.write("math/add/op_kernel/data.h", "struct AddTilingData\n{ int n; };");
        scratch.write("math/add/op_kernel/user.h", "class K { AddTilingData tiling; };");
        scratch.write("math/add/tests/ut/op_kernel/data.h", "struct AddTilingData { int n; };");
        scratch.write("math/add/tests/ut/op_kernel/test.cpp", "__global__ void add();");
        scratch.write("math/add/build_out/autogen/add.ini", "[Add]");
        scratch.write("top.ini", "");

        model::Workspace workspace;
        model::ProjectModel project(workspace);
        const QAbstractItemModelTester tester(&project);
        workspace.setRoot(QString::fromStdString(scratch.path()));
        QVERIFY(settle(workspace));
        QCOMPARE(outline(project),
                 "top.ini math(add(Definition(add_def.cpp) Op-info(add.ini (310p) add.ini (910b)) "
                 "Tiling(add_tiling.cpp) Kernel(add.cpp data.h user.h) Tests(data.h test.cpp)))");
        QCOMPARE(project.symbols().size(), 10);
        workspace.documents()
            .open(QString::fromStdString(scratch.path("top.ini")))
            .value()
            ->replaceBytes("[A]");
        QCOMPARE(project.index(0, 0).data().toString(), u"top.ini*");
    }

    void listsEachFindingOnceWithTheCurrentFilesFirst()
    {
        model::ProblemsModel problems;
        model::ProblemFilter filter(problems);
        const QAbstractItemModelTester tester(&problems);
        const QAbstractItemModelTester filterTester(&filter);
        problems.setRoot(QStringLiteral("/p"));
        const Diagnostic first = finding(Severity::Warning, "first", "/p/a.ini");
        problems.setProblems(PageId::Layout, {finding(Severity::Note, "pad", "/p/c.h")});
        problems.setProblems(PageId::Ini, {finding(Severity::Error, "old", "/p/b.ini")});
        problems.setProblems(PageId::Files, {first});
        problems.setProblems(PageId::Ini, {finding(Severity::Error, "new", "/p/b.ini"), first});
        QCOMPARE(outline(problems), "first new pad");
        QCOMPARE(problems.index(0, model::ProblemsModel::PlaceColumn).data().toString(),
                 u"a.ini:2");
        filter.setCurrentFile(QStringLiteral("/p/c.h"));
        QCOMPARE(outline(filter), "pad first new");
        filter.setShown(Severity::Warning, false);
        QCOMPARE(outline(filter), "pad new");
        filter.setCurrentFileOnly(true);
        QCOMPARE(outline(filter), "pad");
        problems.setProblems(PageId::Ini, {});
        QCOMPARE(outline(problems), "first pad");
    }

    void ranksSymbols()
    {
        QList<model::Symbol> symbols;
        for (const char* name : {"a_d_d", "MatAdd", "AddBias", "Add", "Mul"})
            symbols.append({QString::fromLatin1(name)});
        QStringList names;
        for (const model::Symbol& symbol : model::searchSymbols(symbols, QStringLiteral("add"), 9))
            names.append(symbol.name);
        QCOMPARE(names.join(u' '), u"Add AddBias MatAdd a_d_d");
    }

    void keepsEditsToTheExample()
    {
        QVERIFY(model::installExample(model::ExampleEdits::Keep));
        const std::string name = "/add_bias/op_kernel/add_bias.cpp";
        const std::string file = model::exampleFolder().toStdString() + name;
        QVERIFY(writeFile(file, "mine"));
        QVERIFY(model::installExample(model::ExampleEdits::Keep));
        QCOMPARE(readFile(file).value(), "mine");
        QVERIFY(model::installExample(model::ExampleEdits::Drop));
        QCOMPARE(readFile(file).value(),
                 readFile(projectFile("resources/examples" + name)).value());
    }

    /// Version 1 as it was released. Later versions must go on reading it.
    void readsVersionOneSettings()
    {
        QVERIFY(writeFile(
            [] {
                model::Settings settings;
                settings.sync();
                return settings.fileName().toStdString();
            }(),
            "[General]\nfontSize=13\nlanguage=zh_CN\nrecentProjects=/b, "
            "/a\ntheme=dark\nversion=1\n"));
        model::Preferences preferences = model::Preferences::load();
        QCOMPARE(preferences.theme, u"dark");
        QCOMPARE(preferences.language, u"zh_CN");
        QCOMPARE(preferences.fontSize, 13);
        preferences.addRecentProject(QStringLiteral("/a"));
        QCOMPARE(preferences.recentProjects.join(u' '), u"/a /b");
    }
};
OPWRIGHT_TEST(ProjectModelTest)

} // namespace opwright::test

#include "project_model_test.moc"
