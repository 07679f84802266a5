#include "model/layout/byte_grid.h"
#include "model/layout/decode_model.h"
#include "model/layout/field_tree_model.h"
#include "model/layout/layout_diff_model.h"
#include "model/layout/layout_session.h"
#include "tests/engine/layout/layout_fixture.h"
#include "tests/support/gui.h"
#include "tests/support/test.h"

#include <QAbstractItemModelTester>

namespace opwright::test {

class LayoutModelsTest : public QObject
{
    Q_OBJECT

    const layout::StructPtr m_nested =
        structIn("BEGIN_TILING_DATA_DEF(I) TILING_DATA_FIELD_DEF(int32_t, x) END_TILING_DATA_DEF "
                 "BEGIN_TILING_DATA_DEF(T) TILING_DATA_FIELD_DEF(int32_t, a) "
                 "TILING_DATA_FIELD_DEF_STRUCT(I, i) END_TILING_DATA_DEF");

private Q_SLOTS:
    void fieldTreeNestsAndShowsPadding()
    {
        model::FieldTreeModel fields;
        const QAbstractItemModelTester tester(&fields);
        fields.setStruct(m_nested);
        QCOMPARE(fields.rowCount(), 3);
        QCOMPARE(fields.firstMoved(), QStringLiteral("i"));
        const QModelIndex inner = fields.indexOfKey(QStringLiteral("i.x"));
        QCOMPARE(inner.parent().row(), 2);
        QCOMPARE(inner.siblingAtColumn(model::FieldTreeModel::PackedColumn).data().toString(),
                 QStringLiteral("4"));
        QCOMPARE(inner.siblingAtColumn(model::FieldTreeModel::OffsetColumn).data().toString(),
                 QStringLiteral("8"));
        fields.setStruct(nullptr);
        QCOMPARE(fields.rowCount(), 0);
    }

    void byteGridFoldsLongArrays()
    {
        const model::ByteGrid grid(*structIn("struct T { int a; long big[2500]; char z; };"),
                                   layout::Rule::Host, 8);
        const std::vector<Range> lines{
            {0, 8}, {8, 16}, {16, 20000}, {20000, 20008}, {20008, 20016}};
        QVERIFY(grid.lines() == lines);
        QCOMPARE(grid.blocksIn({20008, 20016}).size(), 2U);
        QCOMPARE(grid.lineOf(9000), 2);
    }

    void comparisonNamesTheFirstMovedField()
    {
        model::LayoutDiffModel comparison;
        const QAbstractItemModelTester tester(&comparison);
        comparison.follow(m_nested, model::StructCatalog());
        QCOMPARE(comparison.firstMoved().data().toString(), QStringLiteral("i"));
        VERIFY_CONTAINS(comparison.summary().toStdString(), "8 and 16 bytes");
    }

    void editedValuesRewriteTheBytes()
    {
        model::DecodeModel decoded;
        const QAbstractItemModelTester tester(&decoded);
        decoded.setStruct(m_nested);
        decoded.setActual(QStringLiteral("1 0 2 0"));
        decoded.setExpected(QStringLiteral("1 3 "));
        const QModelIndex value = decoded.index(1, model::DecodeModel::ValueColumn);
        QVERIFY(value.data(model::DecodeModel::DiffersRole).toBool());
        QVERIFY(!decoded.setData(value, QStringLiteral("x"), Qt::EditRole));
        QVERIFY(decoded.setData(value, QStringLiteral("3"), Qt::EditRole));
        QCOMPARE(decoded.actual(), QStringLiteral("1 0 3 0 "));
        QVERIFY(!value.data(model::DecodeModel::DiffersRole).toBool());
    }

    void sessionKeepsIncompleteStructsOfOtherFilesOutOfProblems()
    {
        const Scratch scratch;
        scratch.write("a_tiling.h", "struct ATilingData { int a; };");
        scratch.write("b_tiling.h", "struct BTilingData { Unknown b; };");
        model::Workspace workspace;
        model::LayoutSession session(workspace);
        const QAbstractItemModelTester tester(&session.catalog());
        workspace.setRoot(QString::fromStdString(scratch.path()));
        QVERIFY(settle(workspace));
        QCOMPARE(session.catalog().rowCount(), 2);
        QCOMPARE(session.selection().current()->name, "ATilingData");
        QCOMPARE(workspace.problems().rowCount(), 0);
        QVERIFY(session.open({QString::fromStdString(scratch.path("b_tiling.h"))}));
        QVERIFY(settle(workspace));
        QCOMPARE(workspace.problems().count(Severity::Warning), 1);
    }
};

OPWRIGHT_TEST(LayoutModelsTest)

} // namespace opwright::test

#include "layout_models_test.moc"
