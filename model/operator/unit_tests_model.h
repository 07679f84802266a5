#pragma once

#include "model/common/table_model.h"
#include "model/operator/operator_model.h"
#include "runner/diff/expectation.h"
#include "runner/unit_tests/test_cases.h"

namespace opwright::model {

/// The cases of the open operator's own tiling tests, each held against the current build. They
/// are read when a view first shows them.
class UnitTestsModel : public TableModel
{
    Q_OBJECT

public:
    enum Column : std::uint8_t { ResultColumn, TestColumn, CaseColumn };

    struct Test
    {
        runner::TestCase recorded;
        std::vector<runner::ExpectedField> expectations;
        /// Why the case could not be put to the tiling function.
        Message obstacle;

        bool passes() const;
    };

    UnitTestsModel(Activity& activity, const OperatorModel& operators, Explorer& explorer,
                   QObject* parent = nullptr);

    void setActive(bool active);
    /// Makes the test's case the explorer's.
    void load(int row);
    const Test& test(int row) const { return m_found.tests[static_cast<std::size_t>(row)]; }
    /// The row whose case is the explorer's; -1 for none.
    int loadedRow() const;
    /// The tests that gave no case.
    const Diagnostics& unread() const { return m_found.unread; }
    const QString& summary() const { return m_summary; }
    /// The explorer's case as a test that expects its present result.
    Result<std::string> caseAsTest() const;

    QVariant data(const QModelIndex& index, int role) const override;

Q_SIGNALS:
    void changed();

private:
    struct Found
    {
        std::vector<Test> tests;
        Diagnostics unread;
    };

    static Result<Found> find(runner::OperatorFunctionPtr function, const QStringList& types,
                              const Progress& progress);
    std::size_t rows() const override { return m_found.tests.size(); }
    void follow();
    void show(Found found, QString summary);

    const OperatorModel& m_operators;
    Explorer& m_explorer;
    bool m_active = false;
    /// The build that the tests are, or are being, held against.
    runner::OperatorFunctionPtr m_function;
    Found m_found;
    int m_chosenRow = -1;
    QString m_summary;
    Job m_job;
};

} // namespace opwright::model
